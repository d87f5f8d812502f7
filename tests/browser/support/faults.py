"""A server that fails in the ways that real ones do."""

import socket
import threading
from fnmatch import fnmatch
from http import HTTPStatus

from tools.site.server import Server

PREFIX = "/user/repo/"


class FaultyServer(Server):
    """Assign `files` to deploy another build. `cut`, `missing` and `held` are patterns of paths."""

    def __init__(self, files, prefix):
        super().__init__(files, prefix)
        self.down = False
        self.cut = self.missing = self.held = ""
        self.sent = []
        self._released = threading.Event()

    def release(self):
        self._released.set()

    def __exit__(self, *details):
        self.release()
        super().__exit__(*details)

    def respond(self, handler, path):
        if fnmatch(path, self.held):
            self._released.wait()
        if self.down:
            _hang_up(handler)
        elif fnmatch(path, self.missing):
            handler.reply(HTTPStatus.NOT_FOUND, path, b"", {})
        else:
            super().respond(handler, path)

    def send_body(self, handler, path, body):
        if body:
            self.sent.append(path)
        if fnmatch(path, self.cut):
            handler.wfile.write(body[: len(body) // 2])
            _hang_up(handler)
        else:
            handler.wfile.write(body)


def _hang_up(handler):
    handler.close_connection = True
    handler.connection.shutdown(socket.SHUT_RDWR)
