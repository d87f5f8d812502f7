"""Serves the site while it is being edited: `./build.sh serve`. Loading the page rebuilds it if a source changed."""

import argparse
import contextlib
import subprocess
import sys
import tempfile
import threading
from http import HTTPStatus
from pathlib import Path

from tools.site.paths import ROOT
from tools.site.server import Handler, Server, read_folder

SOURCES = ["index.html", "pyscript.toml", "css/**/*", "py/**/*", "pwa/**/*", "screens/**/*", "tools/site/**/*"]
SOURCES += ["locale/*", "tools/messages/*"]
DEFAULT_PORT = 8000


class Rebuilding(Server):
    def __init__(self, host: str, port: int) -> None:
        super().__init__({}, host=host, port=port)
        self.headers["Cache-Control"] = "no-cache"
        self._lock = threading.Lock()
        self._built_from: dict[Path, int] = {}
        self._failure = b""

    def rebuild(self) -> bytes:
        """Build if a source has changed, and return the error if that failed."""
        with self._lock:
            sources = _modification_times()
            if sources != self._built_from:
                self._built_from = sources
                with tempfile.TemporaryDirectory() as folder:
                    # A new process, because making the page imports the package that is being edited.
                    command = [sys.executable, "-m", "tools.site.build", "--development", "--out", folder]
                    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
                    self._failure = done.stderr if done.returncode else b""
                    self.files = {**self.files, **read_folder(Path(folder))}
                sys.stderr.write(self._failure.decode())
            return self._failure

    def respond(self, handler: Handler, path: str) -> None:
        if path == "index.html" and (failure := self.rebuild()):
            handler.reply(
                HTTPStatus.INTERNAL_SERVER_ERROR, path, failure, {"Content-Type": "text/plain; charset=utf-8"}
            )
        else:
            super().respond(handler, path)


def _modification_times() -> dict[Path, int]:
    times = {}
    for path in (path for pattern in SOURCES for path in ROOT.glob(pattern)):
        # Editors make and remove files as they save.
        with contextlib.suppress(FileNotFoundError):
            if path.is_file() and path.suffix != ".pyc":
                times[path] = path.stat().st_mtime_ns
    return times


def _listen(host: str, port: int | None) -> Rebuilding:
    try:
        return Rebuilding(host, DEFAULT_PORT if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            sys.exit(f"Cannot serve on {host}, port {port}: {error}")
    return _listen(host, 0)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="./build.sh serve", description="Serve the site, rebuilding it as it changes."
    )
    parser.add_argument("--port", type=int, help=f"default: {DEFAULT_PORT}, or a free one if that is taken")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a phone on the same network in")
    options = parser.parse_args()
    server = _listen(options.host, options.port)
    print("Building...", flush=True)
    server.rebuild()
    print(f"Serving Diary Games at {server.url} (Ctrl+C stops it)", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
