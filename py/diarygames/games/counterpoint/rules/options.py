"""Counterpoint's rule tags, and the presets that the new-game form makes of them."""

from collections.abc import Mapping

from diarygames.core import Option, RecordError
from diarygames.core.options import YES_OR_NO
from diarygames.core.starts import HEAD_START, START_POSITION, head_start_in, parts_of, with_starts
from diarygames.games.counterpoint.rules import position
from diarygames.games.counterpoint.rules.field import from_deal, random_deal, read_deal
from diarygames.games.counterpoint.rules.state import MODES, CounterpointState, Rules
from diarygames.i18n import N_, _

_OWN = (
    Option(
        "Mode",
        N_("Table"),
        default="duel",
        choices={"duel": N_("Duel"), "teams": N_("Teams"), "three": N_("Three"), "four": N_("Four")},
    ),
    Option("Deal", N_("Deal"), parser=read_deal, chance=random_deal),
    Option("Diagonals", N_("Diagonals"), N_("Long diagonals are lines too, and an X is a cross."), "no", YES_OR_NO),
    Option("QuietOpening", N_("Quiet opening"), N_("The first move of the game scores nothing."), "no", YES_OR_NO),
    Option(
        "Target",
        N_("Target"),
        N_("The game ends when a score reaches it."),
        default=lambda tags: str(MODES[tags["Mode"]].target),
        numbers=range(5, 201),
    ),
    Option("Rounds", N_("Rounds"), N_("The game also ends after this many turns each."), numbers=range(1, 501)),
)
OPTIONS = with_starts(_OWN, position.PARTS)


def set_up(kind: type[CounterpointState], tags: Mapping[str, str]) -> CounterpointState:
    mode = MODES[tags["Mode"]]
    rules = Rules(
        mode,
        target=int(tags["Target"]),
        rounds=int(tags["Rounds"]) if tags["Rounds"] else None,
        diagonals=tags["Diagonals"] == "yes",
        quiet_opening=tags["QuietOpening"] == "yes",
        head_start=head_start_in(tags),
    )
    if any(rules.head_start) and mode.sides > 2:
        raise RecordError(
            _("{tag} is only for two sides, in duel or teams, and not for {mode}.", tag=HEAD_START, mode=tags["Mode"])
        )
    if max(rules.head_start) >= rules.target:
        raise RecordError(
            _(
                "{tag} must be below the target of {target}, not {points}.",
                tag=HEAD_START,
                target=rules.target,
                points=max(rules.head_start),
            )
        )
    if tags[START_POSITION]:
        return position.read(kind, rules, parts_of(tags[START_POSITION]))
    return kind(rules, from_deal(tags["Deal"]), rules.first_totals)
