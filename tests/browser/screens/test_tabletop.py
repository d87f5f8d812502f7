"""What only a browser can show of a game round a table: the turned panels, the clocks and the wake lock."""

from playwright.sync_api import expect

from tests.browser.support.acting import listed, pause, scrolls, start, tap
from tools.browser.driving import go, reload

WAKE_LOCK = """
window.locks = [];
Object.defineProperty(navigator, "wakeLock", {value: {request: async () => {
    const lock = {released: false, release: async () => { lock.released = true; }};
    locks.push(lock);
    return lock;
}}});
"""
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    if (hidden) for (const lock of locks) lock.released = true;
    document.dispatchEvent(new Event("visibilitychange"));
}"""
HELD = "count => locks.filter(lock => !lock.released).length === count"


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_four_at_a_tablet_each_have_a_turned_panel_that_covers_nothing(phone):
    for width, height in ((820, 1180), (1180, 820), (768, 1024), (1024, 768)):
        phone.set_viewport_size({"width": width, "height": height})
        start(phone, "counterpoint", players="human,human,human,human", mode="four", timecontrol="60%2B0")
        seats = phone.locator("#seats > li").all()
        assert [seat.evaluate("seat => getComputedStyle(seat).rotate") for seat in seats] == [
            "none",
            "90deg",
            "180deg",
            "-90deg",
        ]
        boxes = [each.bounding_box() for each in (*seats, *map(phone.locator, ("#board", ".tools", "#table .bar")))]
        assert not any(overlap(one, other) for at, one in enumerate(boxes) for other in boxes[:at])
        assert scrolls(phone) == (False, False) and boxes[4]["width"] > 480


def test_the_far_player_confirms_at_their_own_edge(phone):
    start(phone, moves="c4-c8")
    tap(phone, "a6", "e6")
    pause(phone)
    button = phone.locator(".seat-confirm >> visible=true")
    assert button.bounding_box()["y"] < 60
    button.tap()
    assert listed(phone) == "c4-c8 a6-e6"


def test_a_clock_ticks_without_painting_stands_while_hidden_and_outlasts_a_reload(visit):
    page = visit(script=WAKE_LOCK, reduced_motion=True)
    start(page, moves="c4-c8", timecontrol="300%2B3")
    clock = page.locator('[data-clock="1"]')
    expect(clock).to_have_text("4:59")
    page.evaluate("""() => {
        window.painted = 0;
        for (const name of ["clearRect", "drawImage", "stroke", "fill"])
            CanvasRenderingContext2D.prototype[name] = () => painted++;
    }""")
    expect(clock).to_have_text("4:58")
    assert page.evaluate("painted") == 0
    page.wait_for_function(HELD, arg=1)
    page.evaluate(SET_HIDDEN, True)
    left = clock.text_content()
    page.wait_for_timeout(1500)
    assert clock.text_content() == left
    page.evaluate(SET_HIDDEN, False)
    page.wait_for_function(HELD, arg=1)
    clock.click()
    left = clock.text_content()
    page.wait_for_function(HELD, arg=0)
    reload(page)
    assert page.locator("[data-clock]").all_text_contents() == ["5:03", left]
    page.click("#resume")
    page.wait_for_function(HELD, arg=1)
    go(page, "#/")
    page.wait_for_function(HELD, arg=0)
