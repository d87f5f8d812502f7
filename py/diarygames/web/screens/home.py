"""Home: go on with a game, or choose one."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from pyscript import window

from diarygames.core import RecordError
from diarygames.games.catalog import GAMES
from diarygames.play.table import Table
from diarygames.players.player import DISTANT, HERE
from diarygames.storage import saved
from diarygames.storage.saved import Summary
from diarygames.web import invitation
from diarygames.web.platform import navigation, storage
from diarygames.web.platform.dom import Element, by_id, media
from diarygames.web.platform.storage import library, settings
from diarygames.web.screens import play
from diarygames.web.screens.screen import Screen
from diarygames.web.thumbnails import game_row

LISTED = 3
ADVISED = "storage-advised"


class Home(Screen):
    def enter(self) -> None:
        self.refresh()
        self.reveal("home")

    def refresh(self) -> None:
        summaries = library.summaries()
        waiting = [each for each in summaries if each.stage == saved.WAITING]
        going = [each for each in summaries if each.stage == saved.GOING]
        for name, listed in (("awaiting", waiting), ("continue", going)):
            rows = list(islice(_rows(listed), LISTED))
            by_id(f"{name}-list").replaceChildren(*rows)
            by_id(name).hidden = not rows
            by_id(f"{name}-all").hidden = len(listed) <= LISTED
        begun = {each.game for each in waiting + going}
        for kind in GAMES:
            by_id(f"play-{kind.key}").textContent = "Continue" if kind.key in begun else "Play"
            invitation.show_on_card(kind, is_begun=kind.key in begun)
        advice = _advice(has_games=any(each.stage != saved.EMPTY for each in summaries))
        for name in ("safari-advice", "installed-advice"):
            by_id(name).hidden = name != advice

    def do_export(self, button: Element) -> None:
        storage.export_all()
        self.do_advised(button)

    def do_advised(self, button: Element) -> None:
        settings.set(ADVISED, True)
        self.refresh()

    def do_ask_invite(self, button: Element) -> None:
        by_id("inviting").querySelector('[name="game"]').checked = True
        navigation.open_dialog("inviting")

    def do_invite(self, form: Element) -> None:
        names = {tag: name for tag in ("Player1", "Player2") if (name := form.elements.namedItem(tag).value.strip())}
        play.begin(Table.start(form.querySelector(":checked").value, names, (HERE, DISTANT)))


def _rows(summaries: Iterable[Summary]) -> Iterator[Element]:
    for summary in summaries:
        with suppress(RecordError):
            yield game_row(library.read(summary.id))


def _advice(has_games: bool) -> str:
    """What this browser's owner should hear, once, of how it keeps games. Every browser on an iPhone is WebKit."""
    agent = window.navigator.userAgent
    if "AppleWebKit" not in agent or "Chrome/" in agent or settings.get(ADVISED, False):
        return ""
    if getattr(window.navigator, "standalone", False) or media("(display-mode: standalone)").matches:
        return "" if has_games else "installed-advice"
    return "safari-advice" if has_games else ""
