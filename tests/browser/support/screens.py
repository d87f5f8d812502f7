"""A way to reach every screen and dialog, in a state that is hard on its layout."""

import json

from playwright.sync_api import expect

from diarygames import puzzles
from tests.browser.support.acting import choose, start
from tests.browser.support.saves import fill_library, put, send
from tests.positions import DEAL, LAST_SWITCH, MIDDLE_GAME
from tests.tables import entries, logged, table
from tools.browser.driving import go, run_python, type_move

LONG = {f"player{seat}": f"Wolfeschlegelsteinhausen-Bergerdorff {seat}" for seat in (1, 2)}
LONG_FOUR = {f"player{seat}": f"Wolfeschlegelsteinhausen-Bergerdorff {seat}" for seat in range(1, 5)}
FOUR = "human,human,human,human"


def address(route):
    return lambda page: go(page, route)


def game(*arguments, then=lambda page: None, **options):
    def reach(page):
        start(page, *arguments, **options)
        then(page)

    return reach


def dialog(item):
    return game(moves="c4-c8", then=lambda page: choose(page, item), **LONG)


def press(button):
    return lambda page: page.click(button)


def from_home(button):
    return lambda page: page.get_by_role("button", name=button).click()


def form(page):
    go(page, "#/counterpoint/new?mode=teams&players=human,master")


def playing_together(page):
    start(page, "counterpoint", "", FOUR, mode="teams", timecontrol="300%2B3", **LONG_FOUR)
    go(page, "#/counterpoint/together")
    page.locator("#new-game summary").press("Enter")


def open_moves(page):
    if page.is_visible("#moves-button"):
        page.click("#moves-button")


def moves_open(page):
    middle = table(MIDDLE_GAME, **LONG)
    put(page, entries(middle))
    go(page, f"#/games/{middle.id}")
    open_moves(page)


def hint_beside_moves(page):
    moves_open(page)
    page.click("#hint")


def my_games(page):
    fill_library(page, LONG)
    for route in ("#/", "#/games", "#/", "#/games"):
        go(page, route)
        if route == "#/games":
            page.locator(".delete").nth(1).press("Enter")


def emptying_trash(page):
    my_games(page)
    page.locator("#ask-to-empty").dispatch_event("click")


def friend_waits(page):
    fill_library(page, LONG)
    go(page, "#/")
    page.evaluate("document.documentElement.dataset.update = 'ready'")


def my_level(page):
    rising = [f"{level} {result}" for level in (4, 7, 12) for result in ("won", "won", "lost", "won", "helped")]
    put(page, logged(enclosures=rising))
    go(page, "#/level")


def file_not_shared(page):
    """An installed iPhone app whose share sheet does not open."""
    start(page, moves="c4-c8")
    page.evaluate("navigator.standalone = true")
    choose(page, "Share")
    page.click("#shared-forms >> text=Save as a file")
    page.evaluate("delete navigator.standalone")


def second_game(page):
    page.click("#rematch")
    type_move(page, "e2-e4")


def teams_match(page):
    options = {"deal": DEAL, "mode": "teams", "target": 5, "headstart": "0+1", "match": "yes"}
    start(page, "counterpoint", "e2-e4", FOUR, **options, **LONG_FOUR)
    second_game(page)


def promotion(page):
    start(page, moves="c4-c8 a6-e6", **LONG)
    choose(page, "Study the game")
    page.locator('[aria-label="One move back"]').press("Enter")
    type_move(page, "a5-e5")
    open_moves(page)
    page.locator("#promote").press("Enter")


def mistake(page):
    page.click("#review")
    page.press("#leave-story", "Enter")
    page.wait_for_selector("#next-mistake").press("Enter")


def story(page):
    page.click("#review")
    page.wait_for_selector("#story-on")
    for _ in range(2):
        page.keyboard.press("n")


def my_habits(page):
    for _ in range(3):
        start(page, "counterpoint", "a2-b1", "human,club", rounds=1, **LAST_SWITCH)
        page.wait_for_selector("#review")
    go(page, "#/level")


def variation(page):
    go(page, "#/enclosures/study?moves=c4-c8,a6-e6&at=1")
    type_move(page, "a5-e5")
    open_moves(page)


def pressing(route, button):
    def reach(page):
        go(page, route)
        page.locator(button).dispatch_event("click")

    return reach


def streak_of_a_week(page):
    today = run_python(page, "from __main__ import app\nresult = app.device.platform.today()")
    put(page, {"progress": json.dumps({"counterpoint-days": [f"{today - back} 1 solved 0" for back in range(7)]})})
    go(page, "#/counterpoint/puzzles/today")


def own_mistake(page):
    line = "0 missed-cut d2-e2 f7-f3 size 8; green d2-d7-f7; red f5-b5-b3; turn green"
    put(page, {"mistakes": json.dumps({"version": 1, "enclosures": [line]})})
    go(page, "#/enclosures/puzzles/next")


def who(seats, **options):
    players = " ".join(["human"] * seats)
    return address("#/link/" + table("e2-e4", players, "counterpoint", deal=DEAL, **options, **LONG).record.link())


# Each has a way there, and what shows that it has worked.
BOARDS = {
    "a question": (address("#/enclosures/learn/tie"), "#choices"),
    "a lesson for three": (address("#/counterpoint/learn/three"), "#lesson-next"),
    "a worked example": (address("#/counterpoint/learn/practice-barring"), "#lesson-next"),
    "a week's streak": (streak_of_a_week, "#daily-card .stamp"),
    "a mistake to put right": (own_mistake, "text=Find a better move"),
    "a puzzle": (address(f"#/counterpoint/puzzles/{puzzles('counterpoint')[-1].id}"), "#puzzle-next"),
    "a mistake in review": (
        game("counterpoint", "a2-b1 c3-e5", then=mistake, **LAST_SWITCH, **LONG),
        "#guide >> text=The better move",
    ),
    "a review's story": (game("counterpoint", "a2-b1 c3-e5", then=story, **LAST_SWITCH, **LONG), "#practise"),
    "a study of four": (address(f"#/counterpoint/study?mode=four&deal={DEAL}&moves=e2-e4"), "#lines li"),
    "a study's moves": (variation, "#promote"),
    "a set-up": (address("#/enclosures/setup?startposition=size+8;green+b2-b4-d4-d2;red+a2-h2"), "#palette"),
    "a set-up of chips": (address("#/counterpoint/setup"), "#palette"),
    "a reply to await": (
        game("counterpoint", "e2-e4", "human,remote", then=send, deal=DEAL, **LONG),
        "text=Send again",
    ),
    "a result to send": (game("counterpoint", "e2-e4", "human,remote", deal=DEAL, target=5, **LONG), "#send"),
    "who of four": (who(4, mode="four"), "#who"),
    "who of two": (who(2), "#who"),
    "a first game": (address("#/enclosures"), "#invitation"),
    "a first game of chips": (address("#/counterpoint"), "#invitation"),
    "a player is stopped": (game(moves="c4-c8 a6-d6 c4-e4 a6-a7 c8-e8 a7-a8 e4-e8", **LONG), "text=is stopped"),
    "the moves": (moves_open, "#moves"),
    "four at the table": (
        game("counterpoint", "e2-e4", FOUR, deal=DEAL, mode="four", rounds=25, diagonals="yes", **LONG),
        ".values table",
    ),
    "a friend’s move": (game("enclosures", "c4-c8", "human,remote", then=press("#their-move"), **LONG), "#their-moves"),
    "paused clocks": (
        game("enclosures", "c4-c8", then=press(".clock.running"), timecontrol="60%2B1", **LONG),
        "#resume",
    ),
    "four on the clock": (
        game("counterpoint", "e2-e4", FOUR, deal=DEAL, mode="four", timecontrol="3600%2B0"),
        ".clock",
    ),
    "a new level": (game("counterpoint", "c3-e5", "human,auto", **LAST_SWITCH), "#level-news"),
    "the end of a match": (
        game("counterpoint", "e2-e4", then=second_game, deal=DEAL, target=5, match="yes", **LONG),
        "text=New match",
    ),
    "the end of a match of teams": (teams_match, "text=win the match"),
    "a promotion beside the moves": (promotion, "#guide >> text=Promoted in a copy"),
    "a hint beside the moves": (hint_beside_moves, "#guide >> text=Press Hint again"),
    "the end": (game("counterpoint", "e2-e4", FOUR, deal=DEAL, mode="teams", target=5, **LONG), "#rematch"),
}
PAGES = {
    "the puzzles": (address("#/counterpoint/puzzles"), "#daily"),
    "strategy of lines": (address("#/enclosures/strategy"), "#strategy-enclosures"),
    "strategy of chips": (address("#/counterpoint/strategy"), "#strategy-counterpoint"),
    "rules of lines": (address("#/enclosures/rules"), "#rules-enclosures"),
    "rules of chips": (address("#/counterpoint/rules"), "#rules-counterpoint"),
    "sheets to print": (address("#/counterpoint/print"), ".leaf"),
    "a card's links": (lambda page: page.locator(".card summary").first.click(), ".card .menu"),
    "about": (address("#/about"), "#about"),
    "home with games and an update": (friend_waits, ".awaited"),
    "my games": (my_games, "#deleted"),
    "my level": (my_level, ".level-plot"),
    "my habits": (my_habits, '#habits li[data-cause="missed-points"]'),
    "no games": (address("#/games"), "#no-games"),
    "the form": (form, "#new-game-others"),
    "playing together": (playing_together, "#new-game-remembered"),
    "a missing game": (address("#/games/nothing"), "#problem"),
}
DIALOGS = {
    "hints are off": (game(players="human,remote", then=lambda page: page.click("#hint")), "#hints-off"),
    "inviting": (from_home("Play a distant friend"), "#inviting"),
    "opening": (from_home("Open a link or file"), "#import"),
    "a link to send": (
        game("enclosures", "c4-c8", "human,remote", then=lambda page: page.click("#send"), **LONG),
        "#shared",
    ),
    "sharing": (dialog("Share"), "#shared"),
    "comparing boards": (game("enclosures", "c4-c8", "human,remote", then=press("#call button")), "#comparing"),
    "who plays here": (dialog("Who plays here"), "#seating"),
    "the menu": (game(moves="c4-c8", then=lambda page: page.click(".tools >> text=More")), "#menu"),
    "settings": (dialog("Settings"), "#settings"),
    "keys": (dialog("Shortcuts"), "#keys"),
    "the position": (dialog("Read the position"), "#reading"),
    "a comment": (pressing("#/enclosures/study", "#ask-comment"), "#commenting"),
    "details": (pressing("#/counterpoint/setup", "#details-button"), "#details"),
    "opponents": (pressing("#/enclosures/setup", "#play"), "#opponents"),
    "a file that was not shared": (file_not_shared, "#file-dialog"),
    "emptying the trash": (emptying_trash, "#empty-trash"),
    "resigning": (dialog("Resign"), "#resigning"),
    "stopping": (dialog("Stop and score"), "#stopping"),
}
SCREENS = BOARDS | PAGES | DIALOGS


def reach(page, name):
    way, sign = SCREENS[name]
    way(page)
    expect(page.locator(f"{sign} >> visible=true").first).to_be_visible()
