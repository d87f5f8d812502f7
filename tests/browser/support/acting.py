"""What a player does on the page, by real input events."""

import json
from itertools import count

from diarygames.control.base.taps import MILLISECONDS
from tests.browser.support.saves import put
from tools.browser.driving import board_point, go, type_move


def start(page, game="enclosures", moves="", players="human,human", **options):
    go(page, f"#/{game}/new?players={players}" + "".join(f"&{key}={value}" for key, value in options.items()))
    for move in moves.split():
        type_move(page, move)


def click(page, *points):
    for point in points:
        page.mouse.click(*board_point(page, point))


def tap(page, *points):
    for point in points:
        page.touchscreen.tap(*board_point(page, point))


def listed(page):
    return " ".join(page.locator("#moves li").all_text_contents())


def scores(page):
    return page.locator("#seats .score > :first-child").all_text_contents()


def choose(page, item):
    """Press an item of the game's menu."""
    page.locator(".tools").get_by_role("button", name="More").click()
    page.locator("#menu").get_by_text(item, exact=True).press("Enter")


def share_as(page, form):
    """Press one of the share panel's other forms."""
    if not page.is_visible("#shared"):
        choose(page, "Share")
    page.locator("#shared-forms").get_by_text(form).press("Enter")


def pause(page):
    """As long as a person takes between two taps in one place that are not a double tap."""
    page.wait_for_timeout(MILLISECONDS)


def double_tap(page, selector):
    box = page.locator(selector).first.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


_CHANGES = count(100, 100)


def set_settings(page, **settings):
    put(page, {"settings": json.dumps({**settings, "changes": dict.fromkeys(settings, next(_CHANGES))})})


def settle(page):
    """Wait until what was asked for has been painted."""
    page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def pixel(page, point, right=0, up=0):
    """The colour on the canvas at a point, or some fraction of a step from it."""
    settle(page)
    return page.evaluate(
        """([col, row]) => {
            const board = document.querySelector("#board"), [x, y, step] = board.dataset.grid.split(" ").map(Number);
            const ratio = board.width / board.getBoundingClientRect().width;
            const copy = new OffscreenCanvas(1, 1).getContext("2d");
            copy.drawImage(board, -Math.floor((x + col * step) * ratio), -Math.floor((y - row * step) * ratio));
            return "#" + [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)]
                .map(part => part.toString(16).padStart(2, "0")).join("");
        }""",
        [ord(point[0]) - ord("a") + right, int(point[1:]) - 1 + up],
    )


def ink(page, name):
    return page.evaluate("name => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`)", name)


def scrolls(page):
    """Whether the page can scroll across, and whether it can scroll down."""
    return tuple(
        page.evaluate(
            """() => {
                const {scrollWidth, clientWidth, scrollHeight, clientHeight} = document.documentElement;
                return [scrollWidth > clientWidth, scrollHeight > clientHeight];
            }"""
        )
    )
