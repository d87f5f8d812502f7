"""No control moves under a finger that may be pressing it again and again."""

import pytest

from tests.browser.support.acting import settle
from tests.browser.support.screens import reach

# Presses each control that repeats, and lists those that move, or whose place another control takes.
PRESS_EACH = """async () => {
    const within = document.querySelector("dialog[open]") ?? document, faults = new Set();
    for (const control of within.querySelectorAll("[data-repeats]")) {
        control.scrollIntoView({block: "center"});
        const before = control.getBoundingClientRect(), name = control.outerHTML.slice(0, 120);
        for (let press = 0; press < 3 && control.checkVisibility({visibilityProperty: true}); press++) {
            control.click();
            await new Promise(requestAnimationFrame);
            const after = control.getBoundingClientRect();
            if (after.width > 0 && ["left", "right", "top"].some(side => Math.abs(after[side] - before[side]) > 1)) {
                faults.add(`Moved: ${name}`);
            }
            const under = document.elementFromPoint(before.x + before.width / 2, before.y + before.height / 2);
            if (after.width === 0 && under?.closest("button, a")) faults.add(`Replaced: ${name}`);
        }
    }
    return [...faults];
}"""
SCREENS = ["the end", "a lesson for three", "a puzzle", "a mistake in review", "a study's moves", "a set-up", "details"]


@pytest.mark.parametrize("window", [(360, 640), (1280, 720)], ids=["phone", "laptop"])
@pytest.mark.parametrize("name", SCREENS)
def test_a_control_that_repeats_holds_still(page, name, window):
    page.set_viewport_size({"width": window[0], "height": window[1]})
    reach(page, name)
    settle(page)
    assert page.evaluate(PRESS_EACH) == []
