"""Choosing a language, keeping it offline, and finding words that no catalog can reach."""

import json
import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import RESET, TIMEOUT_MS
from tests.browser.support import pseudo, saves
from tests.browser.support.acting import listed, start
from tests.browser.support.faults import PREFIX, FaultyServer
from tests.browser.support.in_language import look_for_translations
from tests.browser.support.pseudo import TAG, disguised
from tests.browser.support.screens import SCREENS, reach
from tools.browser import driving
from tools.site.build import build
from tools.site.server import Server

FAILED_REQUEST = "Failed to load resource|fetching the script|net::ERR|Failed to fetch"
# Names that the tests give to players, the app's own name, and the months of the made-up language's dates.
NOT_MESSAGES = r"Wolfeschlegelsteinhausen-Bergerdorff|Diary Games|\b(?:Ann|Ben|Bob)\b|https?://\S+|" + (
    r"\b(?:[Jj]an|[Ff]eb|[Mm]ar|[Aa]pr|[Mm]aj|[Jj]un|[Jj]ul|[Ss]ep|[Oo]kt|[Nn]ov|[Dd]ec)\b"
)
NOTE_PAINTED_WORDS = """
    window.painted = new Set();
    for (const {prototype} of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
        const {fillText} = prototype;
        prototype.fillText = function (text, ...rest) { painted.add(text); fillText.call(this, text, ...rest); };
    }"""
EVERY_TEXT = """() => {
    const names = ["aria-label", "aria-description", "aria-roledescription", "aria-valuetext",
        "alt", "title", "placeholder"];
    const parts = [...document.body.querySelectorAll(":not(script, script-py, path)")]
        .filter(part => !part.closest(".screen[hidden], dialog:not([open])"));
    const texts = parts.flatMap(part => [
        ...names.map(name => part.getAttribute(name)),
        ...part.closest("[translate=no]:not(bdi, kbd, text)") ? [] : [...part.childNodes].map(node => node.data),
        ...["::before", "::after"].map(side => getComputedStyle(part, side).content.match(/"[^"]*"/g)?.join()),
    ]);
    texts.push(document.title, ...painted);
    painted.clear();
    return [...new Set(texts.filter(Boolean))];
}"""
STORED = r"""
import _loader, re
texts = _loader.storage.read(_loader.storage.keys())
result = re.sub(r"\\+u([0-9a-f]{4})", lambda code: chr(int(code[1], 16)), texts)
"""
# Notes the page's language at each frame in which the body can be seen.
NOTE_FRAMES = """
    window.seen = new Set();
    (function look() {
        const isSeen = document.querySelector("main") && getComputedStyle(document.body).opacity > 0;
        if (isSeen) seen.add(document.documentElement.lang);
        requestAnimationFrame(look);
    })()"""


@pytest.fixture(scope="module")
def two_languages():
    return build(translations=[pseudo.translation()])


@pytest.fixture
def server(two_languages):
    with FaultyServer(two_languages, PREFIX) as server:
        yield server


@pytest.fixture(scope="module")
def disguised_phone(browser, two_languages, _problems):
    with (
        Server(two_languages, PREFIX) as site,
        driving.new_context(browser, site.url, phone=True, reduced_motion=True, locale=TAG) as context,
    ):
        context.set_default_timeout(TIMEOUT_MS / 3)
        context.add_init_script(NOTE_PAINTED_WORDS)
        _problems.watch(context, site.url)
        page = context.new_page()
        page.goto(site.url)
        driving.wait_until_playable(page)
        driving.wait_for_late_packs(page)
        yield page


def english_on(page):
    texts = page.evaluate(EVERY_TEXT)
    assert any(re.search("[áéíóú]", text) for text in texts)
    return [text.strip() for text in texts if re.search("[A-Za-z]{2}", re.sub(NOT_MESSAGES, "", text))]


@pytest.mark.parametrize("name", SCREENS)
def test_every_word_on_a_screen_passed_through_the_catalog(disguised_phone, problems, monkeypatch, name):
    page = disguised_phone
    look_for_translations(monkeypatch, pseudo.translation())
    driving.go(page, "#/")
    saves.clear(page)
    page.evaluate(RESET)
    driving.go(page, "#/")
    reach(page, name)
    english = english_on(page)
    assert not english, english
    stored = driving.run_python(page, STORED) + unquote(page.url)
    assert not re.search(f"[{pseudo.RARE_LETTERS}]", stored), "Translated words were stored, or put in the address."


def test_english_is_found_in_a_text_an_attribute_and_a_painting(disguised_phone):
    page = disguised_phone
    driving.go(page, "#/about")
    before = english_on(page)
    page.evaluate("""() => {
        const leak = Object.assign(document.createElement("p"), {id: "leak", textContent: "Won", title: "Lost"});
        document.body.append(leak);
        new OffscreenCanvas(9, 9).getContext("2d").fillText("Drawn", 0, 0);
    }""")
    assert set(english_on(page)) - set(before) == {"Won", "Lost", "Drawn"}
    page.evaluate("document.getElementById('leak').remove()")


def choose_language(page, tag):
    page.locator('.screen:not([hidden]) [data-value="settings"]').last.dispatch_event("click")
    page.select_option('[name="language"]', tag)


def change_language(page, tag):
    with page.expect_event("load"):
        choose_language(page, tag)
    driving.wait_until_playable(page)


def go_offline(page, server):
    server.down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_the_browsers_language_is_the_first_that_is_painted_however_late_it_comes(visit, server):
    page = visit("#/about", server=server, wait=False, script=NOTE_FRAMES)
    assert page.get_attribute("html", "lang") == "en"
    page = visit("licences.txt", server=server, wait=False, script=NOTE_FRAMES, locale=f"{TAG}-XX")
    held = []
    page.route("**/words-*", lambda route: held.append(route))
    page.goto(server.url + "#/enclosures/rules", wait_until="domcontentloaded")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    held[0].continue_()
    driving.wait_until_playable(page)
    assert page.evaluate("[...seen]") == [TAG]
    expect(page.locator(".screen:visible")).to_contain_text(disguised("Sid Sackson"))
    assert page.locator(".screen:visible p a[href^='https:']").count() >= 2
    manifest = json.loads(page.context.new_cdp_session(page).send("Page.getAppManifest")["data"])
    assert manifest["lang"] == TAG and disguised("games") in manifest["description"]


def test_changing_the_language_keeps_the_game_and_needs_a_connection_only_once(visit, server, problems):
    problems.expect(FAILED_REQUEST)
    page = visit(server=server, service_worker=True, reduced_motion=True)
    driving.wait_until_offline_ready(page)
    assert [path for path in server.sent if f"-{TAG}" in path] == []
    start(page, moves="c4-c8 a6-e6")
    address = page.url

    go_offline(page, server)
    choose_language(page, TAG)
    expect(page.locator("#language-error")).to_contain_text("Connect to the internet")
    expect(page.locator('[name="language"]')).to_have_value("")
    server.down = False
    change_language(page, TAG)
    assert (page.get_attribute("html", "lang"), page.url, listed(page)) == (TAG, address, "c4-c8 a6-e6")

    driving.wait_until_offline_ready(page)
    go_offline(page, server)
    for tag in ("en", TAG):
        change_language(page, tag)
        assert (page.get_attribute("html", "lang"), listed(page)) == (tag, "c4-c8 a6-e6")
    driving.type_move(page, "zz")
    expect(page.locator("#status")).to_contain_text(disguised("is not a move"))


def test_an_update_brings_the_players_language_with_it(visit, server, problems):
    problems.expect(FAILED_REQUEST)
    page = visit(server=server, service_worker=True, locale=TAG)
    driving.wait_until_offline_ready(page)
    first = pseudo.translation()
    server.files = build(translations=[first._replace(forms={**first.forms, ("", "About"): "Pri"})])
    # No page of the new build asks for the language: the service worker alone must know to fetch it.
    page.goto(server.url + "licences.txt")
    page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        if (worker) await new Promise(resolve => worker.addEventListener("statechange", resolve));
        registration.waiting.postMessage({type: "activate"});
        await new Promise(resolve => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    }""")
    go_offline(page, server)
    page.goto(server.url + "#/about")
    expect(page.locator("#about h1")).to_have_text("Pri")


def test_a_language_that_does_not_arrive_leaves_the_games_in_english(visit, server, problems):
    problems.expect(FAILED_REQUEST)
    server.files = {path: content for path, content in server.files.items() if "/words-" not in path}
    page = visit(server=server, locale=TAG)
    assert page.get_attribute("html", "lang") == "en"
    page.locator('[data-value="settings"]').first.dispatch_event("click")
    expect(page.locator("#language-error")).to_contain_text("Connect to the internet")
    assert page.evaluate("getComputedStyle(document.body).opacity") == "1"
