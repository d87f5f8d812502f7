"""Giving a game away: as a link, a record or a picture.

Safari opens the share sheet and the clipboard only inside the tap, so each is called before anything is awaited.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable

from pyodide.ffi import JsException
from pyscript import document, window

from diarygames.core.words import spoken
from diarygames.display.board import View
from diarygames.play import distant
from diarygames.play.table import LONGEST_NAME, Table
from diarygames.players.player import DISTANT, HERE, Computer
from diarygames.records.files import file_name
from diarygames.records.link import to_link
from diarygames.storage import exchange
from diarygames.web import friend
from diarygames.web.board import renderer as painter
from diarygames.web.platform import navigation, storage
from diarygames.web.platform.dom import Element, by_id, clone
from diarygames.web.screens.play import Play

PICTURE_PIXELS = 1200
_NOT_COPIED = "This browser would not copy it. Copy it from the box."
_ONE_DEVICE = "To go on at one device instead, choose More, then Who plays here."
_pending: set[asyncio.Future[None]] = set()


def share(play: Play, button: Element) -> None:
    table = play.table
    sent = exchange.as_sent(table)
    address = f"{window.location.origin}{window.location.pathname}#/link/{to_link(table.record)}"
    if DISTANT in table.players and not distant.can_send(table):
        warning = "Move first, then send. This link gives your seat to whoever opens it, such as you on another device."
        _show_text("It is your turn", warning, address)
        return

    def mark_sent() -> None:
        if sent != table and play.table == table and window.location.hash == f"#/games/{table.id}":
            play.change(sent)
            if sent.players != table.players:
                friend.tell(f"The reply comes by link. {_ONE_DEVICE}")

    def show(title: str, remark: str = "") -> None:
        mark_sent()
        _show_text(title, f"{remark} {_advice(table, sent)}".strip(), address)

    def copy() -> None:
        _copy(address, lambda: show("Link copied"), lambda cause: show("Your link", _NOT_COPIED))

    if not hasattr(window.navigator, "share"):
        copy()
        return
    message = json.dumps({"title": table.game.kind.name, "text": _message(sent), "url": address})
    # Closing the sheet sends nothing. Nor does a second tap while it is open.
    _then(
        lambda: window.navigator.share(window.JSON.parse(message)),
        mark_sent,
        lambda cause: None if cause in ("AbortError", "InvalidStateError") else copy(),
    )


def copy_record(play: Play, button: Element) -> None:
    record = play.table.record.dump()
    _copy(record, lambda: _done("The record is copied."), lambda cause: _show_text("The record", _NOT_COPIED, record))


def copy_again(play: Play, button: Element) -> None:
    box, advice = by_id("shared-text"), by_id("shared-result")
    box.select()
    _copy(
        box.value,
        lambda: setattr(advice, "textContent", "Copied."),
        lambda cause: setattr(advice, "textContent", _NOT_COPIED),
    )


def download_record(play: Play, button: Element) -> None:
    game = play.table.record
    storage.download_text(file_name(game), game.dump())
    _done("The record is in your downloads.")


def download_picture(play: Play, button: Element) -> None:
    game, scene = play.table.record, play.stage.scene
    before, last = (game.states[-2], game.moves[-1]) if game.moves else (None, None)
    canvas = document.createElement("canvas")
    picture = game.kind.board.draw(game.state, View(before, last, aids=bool(scene and scene.aids)))
    painter.paint(canvas, picture, PICTURE_PIXELS)
    storage.download(file_name(game, ".png"), canvas.toDataURL())
    _done("The picture is in your downloads.")


def ask_seats(play: Play, button: Element) -> None:
    rows = []
    for seat, (player, name) in enumerate(zip(play.table.players, play.table.game.names, strict=True)):
        if not isinstance(player, Computer):
            rows.append(clone("seat-here", name=name[:LONGEST_NAME]))
            switch = rows[-1].querySelector("input")
            switch.value, switch.checked = seat, player == HERE
    by_id("seats-here").replaceChildren(*rows)
    by_id("seats-error").textContent = ""
    navigation.open_dialog("seating")


def set_seats(play: Play, button: Element) -> None:
    here = [int(switch.value) for switch in by_id("seats-here").querySelectorAll(":checked")]
    if not here:
        by_id("seats-error").textContent = "Somebody must play at this device."
        return
    navigation.close_dialogs()
    play.change(exchange.with_seats(play.table, here))


ACTIONS = {
    "link": share,
    "record": copy_record,
    "again": copy_again,
    "file": download_record,
    "picture": download_picture,
    "ask-seats": ask_seats,
    "set-seats": set_seats,
}


def _message(table: Table) -> str:
    name = table.game.kind.name
    if table.next_player == DISTANT:
        return f"{distant.recipients(table)[0]}, it’s your move in {name}."
    return f"A game of {name}." if table.next_player else f"How our game of {name} ended."


def _advice(table: Table, sent: Table) -> str:
    if DISTANT not in sent.players:
        return "Whoever opens it gets a copy of this game."
    advice = f"Send it to {spoken(distant.recipients(sent))} in any chat or mail."
    if sent.next_player:
        advice += " They open it, move, and send a new link on."
    if sent.players != table.players:
        advice += f" {_ONE_DEVICE}"
    return advice


def _show_text(title: str, advice: str, text: str) -> None:
    by_id("shared-title").textContent = title
    by_id("shared-advice").textContent = advice
    by_id("shared-result").textContent = ""
    by_id("shared-text").value = text
    navigation.open_dialog("shared")


def _done(note: str) -> None:
    navigation.close_dialogs()
    friend.tell(note)


def _copy(text: str, done: Callable[[], object], failed: Callable[[str], object]) -> None:
    _then(lambda: window.navigator.clipboard.writeText(text), done, failed)


def _then(call: Callable[[], Awaitable[object]], done: Callable[[], object], failed: Callable[[str], object]) -> None:
    """Call the browser now, and go on when it answers. `failed` is given the name of the error."""
    try:
        promise = call()
    except (JsException, AttributeError):
        failed("")
        return

    async def follow() -> None:
        try:
            await promise
        except JsException as error:
            failed(error.name)
        else:
            done()

    task = asyncio.ensure_future(follow())
    _pending.add(task)
    task.add_done_callback(_pending.discard)
