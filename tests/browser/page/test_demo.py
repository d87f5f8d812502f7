"""The game that plays itself during the wait, and Home's covers."""

import pytest
from playwright.sync_api import expect

from diarygames import new_game
from tools.browser.driving import go, reload, wait_until_playable

MOVING = """() => [...new Set(document.getAnimations().flatMap(({effect}) => effect.getKeyframes().flatMap(frame =>
    Object.keys(frame).filter(key => !["offset", "computedOffset", "easing", "composite"].includes(key))
        .map(key => `${effect.target instanceof HTMLElement ? "html" : "svg"} ${key}`))))].sort()"""
NOTE_DEMO = """new MutationObserver(() => { window.sawDemo ||= !!document.getElementById("demo") })
    .observe(document.documentElement || document, {subtree: true, attributeFilter: ["id"]})"""


def test_a_first_visit_shows_the_addresss_game_until_its_board_is_ready_and_a_later_visit_does_not(visit, server):
    server.held = "*.wasm.xz"
    page = visit("#/enclosures/learn", server=server, wait=False, script=NOTE_DEMO)
    demo = page.locator("#demo")
    expect(demo).to_contain_text("extend your line")
    expect(demo.get_by_role("progressbar")).to_be_visible()
    assert page.evaluate(MOVING) == ["html opacity", "html transform"]
    for name in ("Counterpoint", "Enclosures", "Counterpoint"):
        go(page, f"#/link/{new_game(name, 1).link()}")
        expect(demo.get_by_role("heading")).to_have_text(name)
    assert page.evaluate(MOVING) == ["html opacity", "html transform"]
    go(page, "#/enclosures/rules")
    expect(demo).to_have_count(0)

    go(page, "#/enclosures/new?players=human,human")
    server.release()
    wait_until_playable(page)
    expect(page.locator("#board")).to_be_visible()
    assert page.evaluate("sawDemo") and demo.count() == page.locator(".demo:visible").count() == 0
    reload(page)
    assert not page.evaluate("window.sawDemo")


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_covers_move_once_and_nothing_moves_where_motion_is_reduced(visit, server, reduced_motion):
    server.held = "*.wasm.xz"
    page = visit(server=server, wait=False, reduced_motion=reduced_motion)
    expect(page.locator(".cover .playing")).to_have_count(0 if reduced_motion else 2)
    page.evaluate("document.getAnimations().forEach(each => each.finish())")
    expect(page.locator(".cover svg:visible")).to_have_count(2)
    go(page, "#/counterpoint")
    expect(page.locator("#demo")).to_be_visible()
    assert bool(page.evaluate(MOVING)) != reduced_motion
    go(page, "#/")
    assert page.evaluate(MOVING) == []
    server.release()
