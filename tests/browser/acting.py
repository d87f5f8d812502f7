"""What a player does on the page, by real input events."""

import json

from tools.site.driving import board_point, go, type_move

# Red's row is one switch, e2-e4, from complete.
DEAL = "GBYPG/RRRRB/YGPBP/BGYYR/PYGBP"
MIDDLE_GAME = (
    "d6-i6 f4-f9 i6-i7 f9-g9 d6-d11 f4-h4 i7-c7 g9-g3 c7-c10 g3-g2 c10-h10 h4-h9 "
    "h10-h12 h9-l9 h12-e12 l9-l5 d11-i11 l5-i5 e12-e8 i5-d5 e8-a8 g2-c2 i11-k11 d5-d1"
)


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
    page.locator("#menu").get_by_text(item, exact=True).click()


def set_settings(page, **settings):
    page.evaluate(
        """text => {
            localStorage.setItem("diarygames:settings", text);
            dispatchEvent(new StorageEvent("storage", {key: "diarygames:settings"}));
        }""",
        json.dumps(settings),
    )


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
