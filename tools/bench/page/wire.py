"""A server that counts what it sends and can send it slowly, and a visit to it that is timed by the page."""

import threading
import time
from collections.abc import Mapping
from typing import NamedTuple

from playwright.sync_api import Page

from tools.site.server import Handler, Server, encode

CHUNK = 16_384
PLAYABLE = """() => new Promise((resolve, reject) => {
    new PerformanceObserver(list => list.getEntriesByName("playable").forEach(mark => resolve(mark.startTime)))
        .observe({type: "mark", buffered: true});
    setTimeout(reject, 120000, new Error("The page never became playable"));
})"""


class Sent(NamedTuple):
    path: str
    size: int
    asked_at: float


class Wire(Server):
    """All connections share `bits_per_second`. While `down`, every request is dropped."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        super().__init__(files, "/user/repo/")
        self.bits_per_second: float | None = None
        self.down = False
        self.sent: list[Sent] = []
        self._free_at = 0.0
        self._lock = threading.Lock()
        # Compress every file now, so that no timed visit waits for the server's gzip.
        for path, content in files.items():
            if not path.endswith(".map"):
                encode(path, content)

    def respond(self, handler: Handler, path: str) -> None:
        if self.down:
            handler.close_connection = True
        else:
            super().respond(handler, path)

    def send_body(self, handler: Handler, path: str, body: bytes) -> None:
        self.sent.append(Sent(path, len(body), time.time()))
        if self.bits_per_second is None:
            handler.wfile.write(body)
            return
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            with self._lock:
                # A little credit makes up for sleeps that overrun.
                due = self._free_at = (
                    max(self._free_at, time.monotonic() - 0.01) + 8 * len(chunk) / self.bits_per_second
                )
            time.sleep(max(0.0, due - time.monotonic()))
            handler.wfile.write(chunk)


def milliseconds_to_playable(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    return float(page.evaluate(PLAYABLE))
