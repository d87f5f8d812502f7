"""A way to reach every screen and dialog, in a state that is hard on its layout."""

from playwright.sync_api import expect

from diarygames import puzzles
from tests.browser.acting import DEAL, MIDDLE_GAME, choose, start
from tests.browser.learning import LAST_SWITCH
from tests.browser.saves import fill_library, share
from tools.site.driving import go

LONG = {f"player{seat}": f"Wolfeschlegelsteinhausen-Bergerdorff {seat}" for seat in (1, 2)}
FOUR = "human,human,human,human"


def address(route, sign):
    def reach(page):
        go(page, route)
        expect(page.locator(sign)).to_be_visible()

    return reach


def home_with_games(page):
    start(page, moves="c4-c8", **LONG)
    go(page, "#/")


def sheet(page):
    go(page, "#/counterpoint/new?mode=four&players=human,master")
    page.get_by_text("More options").click()


def moves_open(page):
    start(page, moves=MIDDLE_GAME)
    if page.is_visible("#moves-button"):
        page.click("#moves-button")


def dialog(item):
    def reach(page):
        start(page, moves="c4-c8", **LONG)
        choose(page, item)

    return reach


def menu(page):
    start(page, moves="c4-c8")
    page.locator(".tools").get_by_role("button", name="More").click()


def my_games(page):
    fill_library(page, LONG)
    address("#/games", "#tally")(page)
    page.locator(".delete").nth(1).click()


def friend_waits(page):
    fill_library(page, LONG)
    address("#/", "#awaiting")(page)


def link_copied(page):
    start(page, moves="c4-c8", **LONG)
    share(page, close=False)


def from_home(button):
    return lambda page: page.get_by_role("button", name=button).click()


def mistake(page):
    start(page, "counterpoint", "a2-b1 c3-e5", **LAST_SWITCH, **LONG)
    page.click("#review")
    expect(page.locator("#verdict")).to_contain_text("costly")
    page.click("#next-mistake")


def hints_off(page):
    start(page, players="human,remote")
    page.click("#hint")


BOARDS = {
    "a question": address("#/enclosures/learn/tie", "#choices"),
    "a lesson for three": address("#/counterpoint/learn/three", "#lesson-next"),
    "a puzzle": address(f"#/counterpoint/puzzles/{puzzles('counterpoint')[-1].id}", "#puzzle-next"),
    "a mistake in review": mistake,
    "a move to send": lambda page: start(page, "counterpoint", "e2-e4", "human,remote", deal=DEAL, **LONG),
    "a result to send": lambda page: start(page, "counterpoint", "e2-e4", "human,remote", deal=DEAL, target=5, **LONG),
    "a first game": address("#/enclosures", "#board"),
    "a first game of chips": address("#/counterpoint", "#board"),
    "a player is stopped": lambda page: start(page, moves="c4-c8 a6-d6 c4-e4 a6-a7 c8-e8 a7-a8 e4-e8", **LONG),
    "the moves": moves_open,
    "four at the table": lambda page: start(
        page, "counterpoint", "e2-e4", FOUR, deal=DEAL, mode="four", rounds=25, diagonals="yes", **LONG
    ),
    "the end": lambda page: start(page, "counterpoint", "e2-e4", FOUR, deal=DEAL, mode="teams", target=5, **LONG),
}
PAGES = {
    "the puzzles": address("#/counterpoint/puzzles", "#daily"),
    "strategy of lines": address("#/enclosures/strategy", "#strategy-enclosures"),
    "strategy of chips": address("#/counterpoint/strategy", "#strategy-counterpoint"),
    "hints are off": hints_off,
    "home": address("#/", "#home"),
    "home with games": home_with_games,
    "a friend waits": friend_waits,
    "my games": my_games,
    "no games": address("#/games", "#no-games"),
    "inviting": from_home("Play a distant friend"),
    "opening": from_home("Open a link or file"),
    "a copied link": link_copied,
    "who plays here": dialog("Who plays here"),
    "the sheet": sheet,
    "rules of lines": address("#/enclosures/rules", "#rules-enclosures"),
    "rules of chips": address("#/counterpoint/rules", "#rules-counterpoint"),
    "about": address("#/about", "#about"),
    "a missing game": address("#/games/nothing", "#problem"),
    "the menu": menu,
    "settings": dialog("Settings"),
    "keys": dialog("Shortcuts"),
    "the position": dialog("Read the position"),
    "resigning": dialog("Resign"),
}
SCREENS = BOARDS | PAGES
