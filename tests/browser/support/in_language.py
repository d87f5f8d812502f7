"""Runs tests that were written in English on a page in another language. It is the plugin of `./build.sh screens`.

A test finds some controls by their English words, so Playwright is made to look for the translations instead.
"""

import re
from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import Locator, LocatorAssertions, Page

from tests.browser.support import screens
from tests.browser.support.acting import settle
from tools.browser import driving
from tools.messages import catalogs
from tools.site import languages

_TAKE_SELECTORS = ["locator", "click", "fill", "is_visible", "wait_for_selector", "text_content", "dispatch_event"]
_TAKE_WORDS = ["get_by_text", "get_by_label", "get_by_placeholder", "get_by_title", "to_have_text", "to_contain_text"]
_PLACE_OR_TAG = r"\{[^{}]*\}|</?[a-z]+[0-9]*/?>"
PICTURES_A_SHEET = 10


def _pattern(message):
    """Only letters and digits are left as they are, so that it can stand in a selector."""

    def escaped(text):
        return re.sub(r"\W", lambda sign: r"\s*" if sign[0].isspace() else rf"\u{ord(sign[0]):04x}", text)

    return ".*".join(map(escaped, re.split(_PLACE_OR_TAG, message)))


class Dictionary:
    def __init__(self, translation):
        pairs = [(text, [forms] if isinstance(forms, str) else forms) for (_, text), forms in translation.forms.items()]
        self._pairs = [(text, form) for text, forms in pairs for form in forms if re.search(r"\w", _bare(form))]

    def exactly(self, words):
        return [form for text, form in self._pairs if text == words]

    def pattern(self, words, exact=False):
        """It matches the messages that are these words, or else those that hold them or can be filled to make them."""
        forms = self.exactly(words) or [
            form
            for text, form in self._pairs
            if words.lower() in text.lower()
            or (len(_bare(text)) > 5 and re.fullmatch(_pattern(text.rstrip(".")), words.rstrip(".")))
        ]
        either = "|".join(map(_pattern, [words, *forms]))
        return re.compile(rf"^\s*(?:{either})\s*$" if exact else either, re.IGNORECASE)

    def selector(self, selector):
        def label(found):
            return ":is(" + ",".join(f'[aria-label="{form}"]' for form in [found[1], *self.exactly(found[1])]) + ")"

        def text(found):
            return f"text=/{self.pattern(found[2], exact=bool(found[1])).pattern}/i"

        selector = re.sub(r'\[aria-label="([^"]+)"\]', label, selector)
        return re.sub(r"""\btext=(["']?)(?!/)(.+?)\1(?= >>|$)""", text, selector)


def _bare(message):
    return re.sub(_PLACE_OR_TAG, "", message)


def look_for_translations(monkeypatch, translation):
    dictionary = Dictionary(translation)

    def translating(method, name):
        def call(self, *arguments, **options):
            exact = options.get("exact", False)
            if arguments and isinstance(first := arguments[0], str):
                if name in _TAKE_WORDS:
                    arguments = (dictionary.pattern(first, exact), *arguments[1:])
                elif name == "locator" or (name in _TAKE_SELECTORS and isinstance(self, Page)):
                    arguments = (dictionary.selector(first), *arguments[1:])
            for key in ("name", "has_text"):
                if isinstance(options.get(key), str):
                    options[key] = dictionary.pattern(options[key], exact)
            return method(self, *arguments, **options)

        return call

    for kind in (Page, Locator, LocatorAssertions):
        for name in [*_TAKE_SELECTORS, *_TAKE_WORDS, "get_by_role", "filter"]:
            if hasattr(kind, name):
                monkeypatch.setattr(kind, name, translating(getattr(kind, name), name))


def pytest_addoption(parser):
    parser.addoption("--language", help="a language of locale/, or en")
    parser.addoption("--pictures", type=Path, help="the folder for a picture of each screen on a phone")


def pytest_configure(config):
    code, folder, monkeypatch = config.option.language, config.option.pictures, pytest.MonkeyPatch()
    if code != "en":
        if code not in catalogs.files():
            raise pytest.UsageError(f"There is no locale/{code}.po.")
        look_for_translations(monkeypatch, languages.read(catalogs.files()[code].read_bytes(), code))
    tag, new_context, reach = code.replace("_", "-"), driving.new_context, screens.reach

    def reach_and_photograph(page, name):
        assert page.get_attribute("html", "lang") == tag
        reach(page, name)
        if page.evaluate("devicePixelRatio") > 1:  # The phone, and not a laptop's narrow window.
            settle(page)
            path = folder / (re.sub(r"\W+", "-", name) + ".png")
            page.screenshot(path=path, scale="css", full_page=name in screens.PAGES)
            config.stash.setdefault(_TAKEN, []).append(path)

    monkeypatch.setattr(driving, "new_context", lambda *given, **more: new_context(*given, locale=tag, **more))
    monkeypatch.setattr(screens, "reach", reach_and_photograph)


_TAKEN = pytest.StashKey[list[Path]]()


@pytest.fixture(scope="session", autouse=True)
def _contact_sheets(browser, pytestconfig):
    """At the end, the top of each picture goes on a sheet with nine others."""
    yield
    taken, page = pytestconfig.stash.get(_TAKEN, []), browser.new_page(viewport={"width": 1860, "height": 600})
    for number, at in enumerate(range(0, len(taken), PICTURES_A_SHEET), 1):
        pictures = [(path.stem, b64encode(path.read_bytes()).decode()) for path in taken[at : at + PICTURES_A_SHEET]]
        page.goto("about:blank")
        page.evaluate(_LAY_OUT, pictures)
        page.screenshot(path=pytestconfig.option.pictures / f"sheet-{number}.png", full_page=True)
    page.close()


_LAY_OUT = """pictures => Promise.all(pictures.map(([name, png]) => {
    const figure = Object.assign(document.createElement("div"), {textContent: name}), picture = new Image(360, 640);
    figure.style.cssText = "display: inline-grid; margin: 4px";
    picture.style.cssText = "object-fit: cover; object-position: top";
    picture.src = `data:image/png;base64,${png}`;
    document.body.append(figure);
    return figure.appendChild(picture).decode();
}))"""
