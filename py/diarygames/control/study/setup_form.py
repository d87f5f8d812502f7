"""Between a draft and the rules: reading a draft from text, the form for its details, and whether it is possible."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from diarygames.control.board.scene import Seat
from diarygames.core import Option, RecordError
from diarygames.core.options import without_tag_names
from diarygames.core.starts import HEAD_START, START_POSITION, as_position, parts_of
from diarygames.drawing.draft import Detail, Draft, Field
from diarygames.games.game_type import GameType
from diarygames.i18n import _, join_list, ngettext, sentences
from diarygames.records.game import Game
from diarygames.records.link.reader import from_record_or_link
from diarygames.records.new import new_game


class Standing(NamedTuple):
    game: Game | None
    """None unless the position is possible."""
    seats: Sequence[Seat]
    seat_count: int
    status: str
    reason: str
    """Why it is impossible."""
    details: Sequence[Detail]
    text: str


def draft_from(kind: GameType, tags: Mapping[str, str]) -> Draft[Any]:
    """From rule tags in lower case. Raises RecordError where not even an impossible position can be shown."""
    first, position = kind.options[0], kind.options[-1]
    rules = {
        key: tags[key] for option in kind.options[:-1] if (key := option.tag.lower()) in tags and not option.chance
    }
    parts = {first.tag.lower(): first.default_in({})}
    deal = next((tags.get(option.tag.lower(), "") for option in kind.options if option.chance), "")
    for text in (as_position(**rules), kind.draft().position_in(tags.get(START_POSITION.lower(), deal))):
        parts |= parts_of(position.read(text))
    parts[first.tag.lower()] = first.read(parts[first.tag.lower()])
    return kind.draft()(kind.state_type, parts).with_parts().checked()


def draft_in(kind: GameType, text: str) -> Draft[Any]:
    """From a position as people paste it, or from the end of a record or a link. Raises RecordError."""
    if re.search(r"(?i)\[\s*game\b|/link/", text):
        game = from_record_or_link(text)
        if game.kind is not kind:
            raise RecordError(
                _("This is a game of {found}, and not of {wanted}.", found=_(game.kind.name), wanted=_(kind.name))
            )
        text = game.state.position()
    bare = re.sub(r"(?i)^\W*(startposition\W*)?|[\]\"”'’\s]+$", "", text[:10_000])
    return draft_from(kind, {START_POSITION.lower(): bare})


def standing_of(kind: GameType, draft: Draft[Any]) -> Standing:
    game, status, reason = None, draft.lack, ""
    try:
        game = None if draft.lack else new_game(kind.key, 0, startposition=draft.text)
    except RecordError as error:
        reason = without_tag_names(error)
    lit: Sequence[int] = ()
    names = [*draft.scores]
    if game and (result := game.result):
        lit, winners = result.winners, join_list(names[seat] for seat in result.winners)
        outcome = ngettext("{players} wins.", "{players} win.", len(lit), players=winners)
        status = sentences(result.reason, _("A draw.") if len(lit) == len(names) else outcome)
    elif game:
        lit, status = [game.state.mover], _("{player} to move.", player=names[game.state.mover])
    board = kind.board
    seats = [
        Seat(name, board.seat_note(game.state, seat) if game else "", score, board.seat_style(seat), seat in lit)
        for seat, (name, score) in enumerate(draft.scores.items())
    ]
    return Standing(game, seats, len(seats), reason or status, reason, _details(kind, draft), draft.text)


def _details(kind: GameType, draft: Draft[Any]) -> list[Detail]:
    first, *others = (_detail(option, draft) for option in kind.options if option.choices or option.numbers)
    head_start = [draft.row_of_numbers(HEAD_START.lower(), _("Head start"))] if len(draft.sides) == 2 else []
    return [first, *draft.details, *head_start, *others]


def _detail(option: Option, draft: Draft[Any]) -> Detail:
    name = option.tag.lower()
    if numbers := option.numbers:
        hint = _("{least} to {most}", least=numbers[0], most=numbers[-1])
        entry = Field(name, _(option.help), draft.parts.get(name, ""), hint=hint)
        return Detail("numbers", _(option.label), [entry])
    chosen = draft.parts.get(name, option.default)
    choices = [Field(name, _(label), value, value == chosen) for value, label in (option.choices or {}).items()]
    return Detail("choices", _(option.label), choices)
