"""The page under a browser's translation, and with names that run from right to left."""

import re

from playwright.sync_api import expect

from tests.browser.support.acting import listed, scores, start
from tests.browser.support.saves import put, send
from tests.positions import DEAL
from tests.tables import entries, table
from tools.browser.driving import go, type_move

# As a browser's translation does, this replaces every text node with elements of its own, also those that come later.
# Our "language" is ours in capitals.
TRANSLATE = """() => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        const exempt = "font, script, script-py, textarea, [translate=no]";
        for (const node of nodes.filter(node => !node.parentElement.closest(exempt))) {
            const font = Object.assign(document.createElement("font"), {textContent: node.data.toUpperCase()});
            node.replaceWith(font);
        }
    };
    const observer = new MutationObserver(translate);
    observer.observe(document.body, {childList: true, subtree: true});
    translate();
}"""
LEFT_OF = """([selector, words]) => {
    const walker = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT), lefts = [];
    while (walker.nextNode()) {
        for (const word of words.filter(word => walker.currentNode.data.includes(word))) {
            const range = new Range(), at = walker.currentNode.data.indexOf(word);
            range.setStart(walker.currentNode, at);
            range.setEnd(walker.currentNode, at + word.length);
            lefts.push([range.getBoundingClientRect().left, word]);
        }
    }
    return lefts.sort((one, other) => one[0] - other[0]).map(each => each[1]);
}"""


def test_a_translated_page_plays_on_and_keeps_moves_and_names_as_they_are(visit):
    page = visit(reduced_motion=True)
    start(page, "counterpoint", deal=DEAL, player1="Mark", player2="Rose")
    page.evaluate(TRANSLATE)
    type_move(page, "e2-e4")
    type_move(page, "a1-b1")
    expect(page.locator("#status-text")).to_contain_text(re.compile("Rose SWITCHED .* THE MOVE WAS a1-b1"))
    expect(page.locator("#seats strong")).to_have_text(["Mark", "Rose"])
    assert (scores(page), listed(page)) == (["5", "0"], "e2-e4 a1-b1")
    expect(page.locator(".values tbody td")).to_have_text(["4"] + ["5"] * 14)
    type_move(page, "nonsense")
    expect(page.locator("#status-text")).to_contain_text('"nonsense" IS NOT A MOVE')

    go(page, "#/enclosures/learn/tie")
    page.locator("#choices").get_by_text("NOBODY").click()
    expect(page.locator("#lesson-next")).to_have_text("NEXT")
    go(page, "#/games")
    expect(page.locator("#unfinished")).to_contain_text("Mark AGAINST Rose")


def test_a_right_to_left_name_reorders_nothing_round_it(page):
    waiting = table("c4-c8 a6-e6 c8-f8", "human remote", player1="نور", player2="שרה")
    put(page, entries(waiting))
    go(page, f"#/games/{waiting.id}")
    assert page.evaluate(LEFT_OF, ["#status-text", ["نور", "drew", "line", "שרה"]]) == [
        "نور",
        "drew",
        "line",
        "שרה",
    ]
    send(page)
    go(page, "#/games")
    assert page.evaluate(LEFT_OF, ["#games .standing", ["Waiting", "שרה", "3"]]) == ["Waiting", "שרה", "3"]
