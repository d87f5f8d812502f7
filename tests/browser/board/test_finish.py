"""Motion, sound, the theme, and reading the boards without colour."""

import pytest
from playwright.sync_api import expect

from diarygames.control.board.synthesis import samples
from diarygames.drawing.board import Sound
from tests.browser.support.acting import choose, click, ink, listed, pixel, set_settings, settle, start, tap
from tests.playing import played
from tests.positions import DEAL, MIDDLE_GAME
from tools.browser.driving import type_move, wait_for_late_packs

# Stops the page's clock, so that an animation stays at its first frame for as long as a test looks at it.
FREEZE = "() => { const now = performance.now(); performance.now = () => now; }"
THAW = "() => { delete performance.now; }"
COUNT_NOTES = """() => {
    const sources = AudioBufferSourceNode.prototype, {start} = sources;
    window.notes = 0;
    sources.start = function (when) {
        notes += 1;
        [window.note, window.audio] = [this.buffer, this.context];
        start.call(this, when);
    };
    window.stopCounting = () => { sources.start = start; delete window.audio?.resume; };
}"""
WATCH_FONTS = """() => {
    const canvases = CanvasRenderingContext2D.prototype, {fillText} = canvases;
    let font;
    canvases.fillText = function (...given) { font = this.font; fillText.apply(this, given); };
    window.stopWatchingFonts = () => (canvases.fillText = fillText, font);
}"""
# A square patch of the board, as 16 x 16 greys.
GREYS = """([col, row, half]) => {
    const board = document.querySelector("#board"), [x, y, step] = board.dataset.grid.split(" ").map(Number);
    const copy = new OffscreenCanvas(16, 16).getContext("2d");
    const side = 2 * half * step;
    copy.drawImage(board, x + (col - half) * step, y - (row + half) * step, side, side, 0, 0, 16, 16);
    const {data} = copy.getImageData(0, 0, 16, 16);
    const grey = at => 0.21 * data[at] + 0.72 * data[at + 1] + 0.07 * data[at + 2];
    return Array.from({length: 256}, (_, at) => grey(4 * at));
}"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_line_draws_itself_without_holding_up_input_and_not_under_reduced_motion(page, motion):
    page.emulate_media(reduced_motion=motion)
    start(page, moves="c4-c8 a6-e6")
    page.evaluate(FREEZE)
    try:
        type_move(page, "c8-h8")
        assert (pixel(page, "g8", right=0.5) == ink(page, "green")) == (motion == "reduce")
        click(page, "a6", "a2")
        assert listed(page).endswith("c8-h8 a6-a2")
    finally:
        page.evaluate(THAW)


@pytest.mark.parametrize("seat", [2, None])
def test_points_fly_to_the_seat_that_gets_them_unless_motion_is_reduced(page, seat):
    page.emulate_media(reduced_motion="no-preference" if seat else "reduce")
    start(page, "counterpoint", players="human,human,human", deal=DEAL, mode="three")
    landings = page.evaluate(
        """() => {
            move.value = "e2-e4";
            move.form.requestSubmit();
            return [...document.querySelectorAll(".token")].map(token => {
                const [flight] = token.getAnimations();
                flight.currentTime = flight.effect.getComputedTiming().endTime - 1;
                const {x, y, width} = token.getBoundingClientRect();
                const under = document.elementFromPoint(x + width / 2, y + width / 2);
                return [...seats.children].indexOf(under.closest("li"));
            });
        }"""
    )
    assert landings == ([seat] if seat else [])


@pytest.mark.parametrize("skip", ["the board", "a seat", "a key", "time"])
def test_the_result_waits_for_the_count_which_a_tap_or_a_key_skips(page, skip):
    *moves, last = map(str, played(("enclosures", (("size", "8"),)), seed=1).moves)
    page.emulate_media(reduced_motion="no-preference")
    start(page, moves=" ".join(moves), size=8)
    page.evaluate(FREEZE)
    try:
        type_move(page, last)
        settle(page)
        expect(page.locator("#result")).to_be_hidden()
        expect(page.locator('.score[data-running="0"]')).to_have_count(2)
        {
            "the board": lambda: click(page, "a1"),
            "a seat": page.locator("#seats strong").first.click,
            "a key": lambda: page.keyboard.press("Shift"),
            "time": lambda: page.evaluate(
                "() => { const now = performance.now() + 3000; performance.now = () => now }"
            ),
        }[skip]()
        expect(page.locator("#result")).to_be_visible()
        expect(page.locator("[data-running]")).to_have_count(0)
    finally:
        page.evaluate(THAW)


def test_a_move_by_touch_vibrates_lightly_until_sounds_are_off(phone):
    phone.evaluate("() => { window.felt = []; navigator.vibrate = time => felt.push(time); }")
    try:
        start(phone, "counterpoint", deal=DEAL)
        tap(phone, "a1", "b1")
        set_settings(phone, sound=False)
        tap(phone, "a4", "a5")
        assert (listed(phone), phone.evaluate("() => felt")) == ("a1-b1 a4-a5", [8])
    finally:
        phone.evaluate("() => { delete navigator.vibrate; }")


def test_the_theme_follows_the_system(page):
    start(page)
    light = pixel(page, "b2", 0.5, 0.5)
    page.emulate_media(color_scheme="dark")
    assert light != pixel(page, "b2", 0.5, 0.5) == ink(page, "card")


@pytest.fixture
def listening(page):
    wait_for_late_packs(page)
    page.evaluate(COUNT_NOTES)
    start(page)
    click(page, "c4", "c8")
    page.wait_for_function("() => notes == 1")
    yield page
    page.evaluate("() => stopCounting()")


def test_a_move_sounds_until_the_switch_is_off_and_the_theme_setting_repaints_the_board(listening):
    page, light = listening, ink(listening, "card")
    assert page.evaluate("() => [...note.getChannelData(0)]") == pytest.approx(list(samples(Sound.PENCIL)))
    choose(page, "Settings")
    page.get_by_label("Sounds").uncheck()
    page.get_by_label("Dark").check()
    assert light != pixel(page, "b2", 0.5, 0.5) == ink(page, "card")
    page.keyboard.press("Escape")
    click(page, "a6", "e6")
    assert (listed(page), page.evaluate("() => notes")) == ("c4-c8 a6-e6", 1)
    set_settings(page, theme="light")
    choose(page, "Settings")
    expect(page.get_by_label("Light", exact=True)).to_be_checked()


def test_sounds_do_not_pile_up_while_audio_is_suspended(listening):
    page = listening
    # As on iOS in the background, asking does not wake it.
    page.evaluate("async () => { await audio.suspend(); audio.resume = () => new Promise(() => {}); }")
    for move in ("a6-e6", "c8-f8", "a6-a2"):
        type_move(page, move)
    page.evaluate("async () => { delete audio.resume; await audio.resume(); }")
    assert page.evaluate("() => notes") == 1
    type_move(page, "c4-f4")
    assert page.evaluate("() => notes") == 2


def pattern(page, col, row, half):
    """Which pixels of a patch are lighter than its middling grey: its shape, whatever its hue or shade."""
    greys = page.evaluate(GREYS, [col, row, half])
    middle = (max(greys) + min(greys)) / 2
    return [grey > middle for grey in greys]


def differ(one, other):
    return sum(a != b for a, b in zip(one, other, strict=True)) / len(one) > 0.08


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_lines_shading_and_chips_differ_in_shape_and_not_only_in_colour(page, theme):
    page.emulate_media(color_scheme=theme)
    start(page, moves=MIDDLE_GAME)
    settle(page)
    assert differ(pattern(page, 8.5, 10, 0.14), pattern(page, 9.5, 8, 0.14))
    assert differ(pattern(page, 5.5, 10.5, 0.35), pattern(page, 9.5, 5.5, 0.35))
    start(page, "counterpoint", deal="RYGBP/RYGBP/RYGBP/RYGBP/RYGBP")
    settle(page)
    chips = [pattern(page, col, 2, 0.21) for col in range(5)]
    assert not differ(chips[0], pattern(page, 0, 3, 0.21))
    assert all(differ(one, other) for at, one in enumerate(chips) for other in chips[:at])


@pytest.mark.parametrize("game", ["enclosures", "counterpoint"])
def test_the_coordinates_stay_small_on_a_large_board(page, game):
    start(page, game)
    page.evaluate(WATCH_FONTS)
    page.set_viewport_size({"width": 1920, "height": 1080})
    settle(page)
    assert page.evaluate("() => stopWatchingFonts()").startswith("15px")
