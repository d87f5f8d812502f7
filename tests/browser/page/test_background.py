"""Jobs in the worker, and on the page when the worker fails."""

from tests.browser.support.builds import build_with
from tools.browser.driving import run_python

JOBS = """
import js
from diarygames import IllegalMove

stopped = 0

def place():
    return "page" if hasattr(js, "document") else "worker"

def count(limit):
    yield from range(limit)
    return place()

def platform():
    yield
    return js.navigator.maxTouchPoints, hasattr(js.WebAssembly, "Suspending")

def refuse():
    yield
    raise IllegalMove("Not there.")

def forever():
    global stopped
    try:
        yield "started"
        while True:
            yield
    finally:
        stopped += 1

def times_stopped():
    yield
    return stopped

def hang():
    yield
    while place() == "worker":
        pass
    return place()

def crash():
    yield
    if place() == "worker":
        js.reportError(js.Error.new("Out of memory"))
        while True:
            yield
    return place()
"""
PRELUDE = """
import asyncio
from diarygames import IllegalMove
from __main__ import app
from diarygames.web.platform.packs import Pack, arrival
await arrival(Pack.REST)
from diarygames import probe
def run(name, *args, **options):
    return app.device.platform.run(getattr(probe, name), *args, **options)
"""
WHOLE_CONTRACT = """
progress = []
place = await run("count", 3, on_progress=progress.append)

try:
    await run("refuse")
except IllegalMove as error:
    refusal = str(error)

started = asyncio.Event()
task = asyncio.ensure_future(run("forever", on_progress=lambda _: started.set()))
await started.wait()
task.cancel()
await asyncio.wait([task])
result = place, progress, refusal, await run("times_stopped")
"""


NEW_WORKER = "from diarygames.web.screens import lazy\nlazy.worker.cache_clear()\n"
ON_THE_PAGE = ["page", [0, 1, 2], "Not there.", 1]


def test_jobs_run_in_the_worker_and_on_the_page_when_it_cannot_start_crashes_or_goes_silent(
    visit, server, problems, tmp_path
):
    problems.expect("Out of memory|Failed to load resource")
    server.files, server.missing = build_with(tmp_path, {"diarygames/probe.py": JOBS}), "assets/worker-*.js"
    page = visit(server=server, phone=True)
    assert run_python(page, PRELUDE + WHOLE_CONTRACT) == ON_THE_PAGE

    server.missing = ""
    assert run_python(page, PRELUDE + NEW_WORKER + WHOLE_CONTRACT) == ["worker", *ON_THE_PAGE[1:]]
    touch_points = page.evaluate("navigator.maxTouchPoints")
    assert run_python(page, PRELUDE + "result = await run('platform')") == [touch_points, False]
    assert run_python(page, PRELUDE + "result = await run('crash')") == "page"

    assert run_python(page, PRELUDE + NEW_WORKER + "result = await run('count', 0)") == "worker"
    page.evaluate("() => { const set = setInterval; window.setInterval = (tick, ms) => set(tick, ms / 20) }")
    assert run_python(page, PRELUDE + "result = await run('hang')") == "page"
