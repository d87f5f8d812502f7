"""A static server that behaves like GitHub Pages: a sub-path, gzip by file type, ETags and a ten-minute cache."""

import gzip
import hashlib
import threading
from collections.abc import Mapping
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from typing import Any, Self
from urllib.parse import urlsplit

# Files of these types are sent gzipped. Anything else (archives, images, fonts) is sent as it is.
COMPRESSED = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
TYPES = COMPRESSED | {".png": "image/png", ".woff2": "font/woff2"}


def read_folder(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@lru_cache(maxsize=256)
def encode(path: str, content: bytes) -> tuple[bytes, dict[str, str]]:
    """A file as it is sent, and its headers."""
    suffix = PurePosixPath(path).suffix
    headers = {
        "Content-Type": TYPES.get(suffix, "application/octet-stream"),
        "ETag": f'"{hashlib.sha256(content).hexdigest()[:16]}"',
    }
    if suffix in COMPRESSED:
        return gzip.compress(content, 6, mtime=0), headers | {"Content-Encoding": "gzip"}
    return content, headers


class Server(ThreadingHTTPServer):
    """Serves `files` under `prefix`. As a context manager, it does so on a thread."""

    request_queue_size = 64

    def __init__(self, files: Mapping[str, bytes], prefix: str = "/", host: str = "127.0.0.1", port: int = 0) -> None:
        super().__init__((host, port), Handler)
        self.files = files
        self.prefix = prefix
        self.headers = {"Cache-Control": "max-age=600"}
        self.url = f"http://{host}:{self.server_port}{prefix}"

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def respond(self, handler: "Handler", path: str) -> None:
        if path not in self.files:
            handler.reply(HTTPStatus.NOT_FOUND, path, b"Not found", {"Content-Type": "text/plain"})
            return
        body, headers = encode(path, self.files[path])
        headers = headers | self.headers
        if handler.headers["If-None-Match"] == headers["ETag"]:
            handler.reply(HTTPStatus.NOT_MODIFIED, path, b"", headers)
        elif "gzip" in handler.headers.get("Accept-Encoding", ""):
            handler.reply(HTTPStatus.OK, path, body, headers)
        else:
            headers.pop("Content-Encoding", None)
            handler.reply(HTTPStatus.OK, path, self.files[path], headers)

    def send_body(self, handler: "Handler", path: str, body: bytes) -> None:
        handler.wfile.write(body)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        if path.startswith(self.server.prefix):
            path = path.removeprefix(self.server.prefix) or "index.html"
        self.server.respond(self, path)

    def reply(self, status: HTTPStatus, path: str, body: bytes, headers: Mapping[str, str]) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.server.send_body(self, path, body)

    def log_message(self, format: str, *args: Any) -> None:
        pass
