"""The page's work for each pointer event late in a long game, and what an idle board does."""

import argparse
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

import diarygames
from diarygames.records.game import Game
from tools.bench.page.timeline import SETTLE_MILLISECONDS, Work, recording
from tools.browser import browsers, driving
from tools.site.build import build
from tools.site.server import Server

MEASURED_MOVES = 20
ROUNDS = 3
ANIMATION_MILLISECONDS = 700
LAPTOP, PHONE = ("laptop", False, 1, 16), ("phone, CPU slowed 4x", True, 4, 33)
"""A name, whether it is touched, how much it is slowed, and its target in milliseconds."""
KINDS = ("point", "press", "choose", "play")
# The least that a page can do for a pointer: in JavaScript, mark a canvas as large as the board and change a word.
BARE_PAGE = """<meta name="viewport" content="width=device-width"><body style="margin: 0">
<canvas id="board" style="width: 96vmin; touch-action: none"></canvas><span id="word"></span><script>
board.width = board.height = board.clientWidth * devicePixelRatio;
board.onpointerdown = board.onpointerup = ({timeStamp}) => {
    word.textContent = Math.round(timeStamp);
    requestAnimationFrame(() => board.getContext("2d").fillRect(timeStamp % 300, 0, 9, 9));
};
</script>"""
# Counts every timer and frame callback that runs, and every message that Python's event loop sends itself.
COUNT_WAKEUPS = """
window.wakeups = 0;
for (const name of ["setTimeout", "setInterval", "requestAnimationFrame", "requestIdleCallback"]) {
    const schedule = window[name];
    window[name] = (callback, ...rest) => schedule((...values) => (wakeups++, callback(...values)), ...rest);
}
const {postMessage} = MessagePort.prototype;
MessagePort.prototype.postMessage = function (...message) { wakeups++; postMessage.apply(this, message) };
"""
NO_WORKER = "window.Worker = class { constructor() { throw new Error() } };"
# Several tasks can run between two timers, so the gaps and the browser's list of tasks over 50 ms both count.
WATCH_GAPS = """
const longTasks = [];
new PerformanceObserver(list => longTasks.push(...list.getEntries())).observe({type: "longtask"});
window.longTasksSince = time => longTasks.filter(task => task.startTime >= time).length;
window.longestGapUntil = async (selector) => {
    let longest = 0;
    for (let last = performance.now(); !document.querySelector(selector); last = performance.now()) {
        await new Promise(resolve => setTimeout(resolve));
        longest = Math.max(longest, performance.now() - last);
    }
    return longest;
};
"""


def long_game(name: str) -> Game:
    """The longest of some seeded games, up to 150 moves, whose players keep the most moves open, and like to score."""
    games = []
    for seed in range(60):
        game, chance = diarygames.new_game(name, seed=seed), Random(seed)
        while not game.result and len(game.moves) < 150:
            tried = chance.choices(sorted(game.state.legal_moves()), k=4)
            game = game.play(max(tried, key=lambda move: _appeal(game.play(move))))
        games.append(game)
    return max(games, key=lambda game: len(game.moves))


def _appeal(game: Game) -> tuple[int, int]:
    replies = game.state.legal_moves()
    return len(game.state.play(replies[0]).legal_moves()) if replies else -1, sum(game.state.scores)


def open_game(page: Page, game: Game, moves: int) -> None:
    driving.go(page, driving.address_of_new(game))
    for move in game.moves[:moves]:
        driving.type_move(page, str(move))
    page.wait_for_function("count => document.querySelectorAll('#moves li').length == count", arg=moves)


def press_and_lift(page: Page, *, touch: bool) -> tuple[Callable[[float, float], object], Callable[[], object]]:
    """The two halves of a tap or a click, which a hand makes in different frames."""
    if not touch:
        return lambda x, y: page.mouse.down(), page.mouse.up
    devtools = page.context.new_cdp_session(page)

    def send(kind: str, *points: dict[str, float]) -> None:
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    return lambda x, y: send("touchStart", {"x": x, "y": y}), lambda: send("touchEnd")


def time_events(page: Page, game: Game, *, touch: bool, slowdown: int) -> list[tuple[str, Work]]:
    """Play the game's last moves but one with the pointer. Gives each event's kind and its work."""
    first = len(game.moves) - 1 - MEASURED_MOVES
    open_game(page, game, first)
    page.wait_for_timeout(ANIMATION_MILLISECONDS)
    press, lift = press_and_lift(page, touch=touch)
    kinds = []
    with recording(page, slowdown) as stopwatch:
        for number, move in enumerate(game.moves[first:-1], first + 1):
            for point in (move.start, move.end, move.end):
                x, y = driving.board_point(page, str(point))
                if not touch:
                    stopwatch.time(partial(page.mouse.move, x, y))
                    kinds.append("point")
                stopwatch.time(partial(press, x, y))
                stopwatch.time(lift, ANIMATION_MILLISECONDS if point == move.end else SETTLE_MILLISECONDS)
                is_played = page.locator("#moves li").count() == number
                kinds += ["press", "play" if is_played else "choose"]
                if is_played:
                    break
            else:
                driving.type_move(page, str(move))  # Joining one's own ends takes a button.
    return list(zip(kinds, stopwatch.works, strict=True))


def time_bare_page(page: Page, *, touch: bool, slowdown: int) -> list[tuple[str, Work]]:
    page.set_content(BARE_PAGE)
    press, lift = press_and_lift(page, touch=touch)
    page.mouse.move(100, 100)
    halves: list[Callable[[], object]] = [partial(press, 100, 100), lift]
    with recording(page, slowdown) as stopwatch:
        for half in halves * MEASURED_MOVES:
            stopwatch.time(half)
    return [("either", work) for work in stopwatch.works]


def idle_wakeups(page: Page, seconds: float) -> int:
    """How often the page runs code in this long, once it has settled. It must have run COUNT_WAKEUPS."""
    page.wait_for_timeout(1500)
    before = page.evaluate("wakeups")
    page.wait_for_timeout(1000 * seconds)
    return int(page.evaluate("wakeups") - before)


def time_rounds(browser: Browser, url: str, *, touch: bool, slowdown: int) -> dict[str, list[tuple[str, Work]]]:
    """The events on the bare page and in each game. Every round is a first visit."""
    games = {name: long_game(name) for name in ("enclosures", "counterpoint")}
    found: dict[str, list[tuple[str, Work]]] = defaultdict(list)
    for _ in range(ROUNDS):
        with driving.new_context(browser, url, phone=touch) as context:
            page = context.new_page()
            found["bare page"] += time_bare_page(page, touch=touch, slowdown=slowdown)
            page.goto(url)
            driving.wait_until_playable(page)
            for name, game in games.items():
                found[f"{name}, {len(game.moves)} moves"] += time_events(page, game, touch=touch, slowdown=slowdown)
    return found


def report_events(browser: Browser, url: str, devices: list[tuple[str, bool, int, int]]) -> None:
    for device, touch, slowdown, target in devices:
        rounds = time_rounds(browser, url, touch=touch, slowdown=slowdown)
        for name, events in rounds.items():
            print(f"{name}, {device}: median and 95th percentile, target {target} ms")
            rows = {kind: [work.event for each, work in events if each == kind] for kind in KINDS}
            rows["every event"] = [work.event for _, work in events]
            after_moves = [work.later_frames for kind, work in events if kind == "play" and work.later_frames]
            rows["frame after play"] = [frames[0] for frames in after_moves]
            rows["later frames"] = [frame for frames in after_moves for frame in frames[1:]]
            for label, times in rows.items():
                if len(times) > 1:
                    print(f"  {label:16}{median(times):6.1f}{_slow(times):6.1f}   of {len(times)}", flush=True)
            if name != "bare page":
                ratio = _slow(rows["every event"]) / _slow([work.event for _, work in rounds["bare page"]])
                print(f"  {ratio:.1f} times the bare page{', or else a target of 1.8 times' if touch else ''}")


def _slow(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def report_idle(browser: Browser, url: str) -> None:
    with driving.new_context(browser, url, service_worker=True) as context:
        context.add_init_script(COUNT_WAKEUPS)
        page = context.new_page()
        page.goto(url + "#/enclosures/new?players=human,beginner")
        driving.wait_until_offline_ready(page)
        driving.type_move(page, "c4-c8")
        page.wait_for_selector("#moves li:nth-child(2)")
        print(f"An idle board, after the computer's reply: {idle_wakeups(page, 10)} timers and frames in 10 s")


def report_thinking(browser: Browser, url: str) -> None:
    for place, script in [("in the worker", ""), ("on the page", NO_WORKER)]:
        with driving.new_context(browser, url) as context:
            context.add_init_script(script + WATCH_GAPS)
            page = context.new_page()
            page.goto(url)
            driving.wait_until_playable(page)
            driving.wait_for_late_packs(page)
            driving.go(page, "#/enclosures/new?players=human,master")
            driving.type_move(page, "c4-c8")
            began = page.evaluate("performance.now()")
            gap = page.evaluate("longestGapUntil('#moves li:nth-child(2)')")
            long = page.evaluate("time => longTasksSince(time)", began)
            print(f"While Master thinks {place}: {long} tasks over 50 ms, and a timer waits at most {gap:.0f} ms")


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench pointer", description=__doc__)
    parser.add_argument("--gpu", action="store_true", help="draw the pixels off the main thread, on an emulated GPU")
    parser.add_argument("--phone", action="store_true", help="measure only the phone's events")
    args = parser.parse_args(argv)
    with Server(build()) as server, sync_playwright() as playwright:
        browser = browsers.launch(playwright, gpu=args.gpu)
        report_events(browser, server.url, [PHONE] if args.phone else [LAPTOP, PHONE])
        if not args.phone:
            report_idle(browser, server.url)
            report_thinking(browser, server.url)
