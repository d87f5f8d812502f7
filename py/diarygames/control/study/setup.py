"""Setting up a position. The draft is kept in the address, so a reload loses nothing."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from diarygames.control.base.addresses import address_with
from diarygames.control.base.controller import Controller
from diarygames.control.base.device import Device
from diarygames.control.base.problem import problem
from diarygames.control.base.share_panel import SharePanel, SharePanelView
from diarygames.control.study.setup_form import Standing, draft_from, draft_in, standing_of
from diarygames.core import Move, Point, RecordError
from diarygames.core.options import without_tag_names
from diarygames.core.starts import START_POSITION
from diarygames.drawing import marks
from diarygames.drawing.draft import COUNT, Draft, Tool
from diarygames.drawing.picture import Picture
from diarygames.games.game_type import GameType
from diarygames.i18n import _, sentences
from diarygames.input.board_input import Pointer
from diarygames.input.setup_input import Strokes
from diarygames.records.link import study_link
from diarygames.records.study.study import Study

RENAME_SECONDS = 0.4
"""Safari fails a page that changes its address more than 100 times in 30 seconds."""


class ToolButton(NamedTuple):
    tool: Tool
    key: int
    is_chosen: str
    template: str


class Opponents(NamedTuple):
    label: str
    address: str


class SetupView(NamedTuple):
    title: str
    rules_address: str
    standing: Standing
    tools: Sequence[ToolButton]
    guide: str
    is_counting: bool
    can_undo: bool
    opponents: Sequence[Opponents]
    text_error: str
    share_panel: SharePanelView


class SetupController(Controller):
    def __init__(self, device: Device, kind: GameType, query: Mapping[str, str]) -> None:
        """With no query, it goes on with the last draft of this visit to the page. Raises Problem."""
        super().__init__(device)
        self._kind, self._renaming, self.share_panel = kind, self.new_task(), SharePanel(self.platform, self.new_task())
        with problem(_("This position cannot be shown")):
            self._drafts = [draft_from(kind, query)]
        kept: list[Draft[Any]] = device.place_in(("setup", kind.key)) or []
        # Back from a dialog leads to the address that the screen had before the dialog changed the draft.
        is_resumed = not query or (self.platform.is_return() and self._drafts[0].text in (each.text for each in kept))
        self._drafts = kept if kept and is_resumed else self._drafts
        self.input = Strokes(self.draft.draws_lines)
        self._tool = self.draft.tool_after(self.draft.tools[0].name)
        self._counted: int | None = None
        self.input.begin(self.draft.size)
        self._settle()

    @property
    def draft(self) -> Draft[Any]:
        return self._drafts[-1]

    @property
    def view(self) -> SetupView:
        draft, counted = self.draft, self._counted
        return SetupView(
            title=_("Set up {game}", game=_(self._kind.name)),
            rules_address=f"#/{self._kind.key}/rules",
            standing=self._standing,
            tools=[
                ToolButton(tool, key, str(tool.name == self._tool).lower(), "icon" if tool.icon else "word")
                for key, tool in enumerate(self._tools, 1)
            ],
            guide=draft.guide(self._tool, bool(self.input.anchor)) if counted is None else draft.counts[counted].words,
            is_counting=self._tool == COUNT and bool(draft.counts),
            can_undo=len(self._drafts) > 1,
            opponents=self._opponents,
            text_error=self._text_error,
            share_panel=self.share_panel.view,
        )

    @property
    def drawing(self) -> tuple[object, ...]:
        """All that the picture depends on."""
        hand = self.input
        return self.draft, self._tool, self._counted, hand.anchor, hand.preview, hand.cursor, hand.finger

    def picture(self) -> Picture:
        hand, ring, is_counting = self.input, self._kind.board.ring, self._tool == COUNT
        square = None if self._counted is None else self.draft.counts[self._counted].squares[0]
        frame, parts = self.draft.picture(is_counting, square)
        over = [*marks.cursor(hand.cursor, ring, frame)] if hand.cursor else []
        if not is_counting:
            over += marks.rings([hand.anchor] if hand.anchor else [], ring, frame)
            over += marks.suggestions([hand.preview] if hand.preview else [], ring, frame)
            over += marks.sight(hand.finger, self.draft.size, frame) if hand.finger else []
        return Picture(frame, [*parts, *over])

    def press(self, pointer: Pointer) -> None:
        self.input.press(pointer)

    def move(self, pointer: Pointer) -> None:
        (self.input.drag if self.input.is_pressed else self.input.hover)(pointer)

    def release(self, pointer: Pointer) -> None:
        if stroke := self.input.release(pointer):
            self._use_tool(stroke)

    def cancel(self) -> None:
        self.input.cancel()

    def takes(self, key: str) -> bool:
        return self.input.takes(key)

    def key(self, key: str, is_repeat: bool = False) -> None:
        if stroke := self.input.key(key, is_repeat):
            self._use_tool(stroke)
        elif cursor := self.input.cursor:
            self.platform.announce(self.draft.describe_point(cursor))

    def choose_tool(self, name: str) -> None:
        self._tool, self._counted, self.input.anchor = name, None, None
        self.platform.announce(self.view.guide)

    def count_on(self, step: str) -> None:
        """Go to the next enclosure or the one before. Between the last and the first, all are shown."""
        places: list[int | None] = [None, *range(len(self.draft.counts))]
        self._counted = places[(places.index(self._counted) + int(step)) % len(places)]
        self.platform.announce(self.view.guide)

    def enter(self, name: str, value: str) -> None:
        self._start_over(self.draft.entered(name, value.replace(";", "").strip()[:9]))

    def choose(self, name_and_value: str) -> None:
        self.enter(*name_and_value.split("=", 1))

    def use_text(self, text: str) -> None:
        try:
            self._start_over(draft_in(self._kind, text))
        except RecordError as error:
            self._text_error = without_tag_names(error)
        else:
            self.platform.close_dialogs()

    def clear(self) -> None:
        first = self._kind.options[0].tag.lower()
        self._start_over(draft_from(self._kind, {first: self.draft.parts[first]}))
        self._tool = self.draft.tools[0].name
        self.platform.close_dialogs()

    def undo(self) -> None:
        if len(self._drafts) > 1:
            self._drafts.pop()
            self.input.begin(self.draft.size)
            self._settle()

    def study(self) -> None:
        if game := self._standing.game:
            self._rename()
            self.device.go(self._address("study", game.state.position()))

    def share(self) -> None:
        if game := self._standing.game:
            link = f"{self.platform.site()}#/link/{study_link.write(study_link.SharedStudy.of(Study.of(game)))}"
            advice = _("Whoever opens this link can study the position, or play from it.")
            self.share_panel.open(
                _("Share this position"), advice, link, _("A position in {game}.", game=_(self._kind.name))
            )

    def _use_tool(self, stroke: Move) -> None:
        if self._tool == COUNT:
            square: Point | None = self.input.square
            pointed = next((at for at, each in enumerate(self.draft.counts) if square in each.squares), None)
            self._counted, self.input.anchor = None if pointed == self._counted else pointed, None
            self.platform.announce(self.view.guide)
            return
        if (draft := self.draft.stroked(self._tool, stroke)) != self.draft:
            self._tool = draft.tool_after(self._tool)
        self._change(draft)
        self.platform.announce(sentences(self.draft.describe_point(stroke.end), self.view.guide))

    def _start_over(self, draft: Draft[Any]) -> None:
        """A change that was not made on the board, whose size it may have changed."""
        self._change(draft)
        self.input.begin(draft.size)

    def _change(self, draft: Draft[Any]) -> None:
        if draft != self.draft:
            self._drafts.append(draft)
        self._settle()

    def _settle(self) -> None:
        async def rename_soon() -> None:
            await asyncio.sleep(RENAME_SECONDS)
            self._rename()

        self._standing, self._tools = standing_of(self._kind, self.draft), self.draft.tools
        self._counted, self._text_error, self._opponents = None, "", self._ways_to_play()
        self.device.keep_place(("setup", self._kind.key), self._drafts)
        self._renaming.start(rename_soon())

    def _address(self, screen: str, position: str, **query: str) -> str:
        return address_with(f"#/{self._kind.key}/{screen}", query | {START_POSITION: position})

    def _rename(self) -> None:
        self.platform.rename(self._address("setup", self.draft.text))

    def _ways_to_play(self) -> list[Opponents]:
        """The player has the seat that is to move."""
        game = self._standing.game
        if game is None or game.result:
            return []
        ways, state = [], game.state
        labels = {"auto": _("The computer"), "human": _("Somebody here"), "remote": _("A distant friend")}
        for other, label in labels.items():
            players = ",".join("human" if seat == state.to_move else other for seat in range(len(state.scores)))
            ways.append(Opponents(label, self._address("new", state.position(), players=players)))
        return ways
