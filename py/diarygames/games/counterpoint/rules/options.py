"""Counterpoint's rule tags, and the presets that the new-game form makes of them."""

from collections.abc import Mapping

from diarygames.core import Option, RecordError
from diarygames.core.options import YES_OR_NO
from diarygames.core.starts import HEAD_START, START_POSITION, head_start_in, parts_of, with_starts
from diarygames.games.counterpoint.rules import position
from diarygames.games.counterpoint.rules.field import from_deal, random_deal, read_deal
from diarygames.games.counterpoint.rules.state import MODES, CounterpointState, Rules
from diarygames.games.game_type import Preset

_OWN = (
    Option(
        "Mode",
        "Table",
        default="duel",
        choices={"duel": "Duel", "teams": "Teams", "three": "Three", "four": "Four"},
    ),
    Option("Deal", "Deal", parser=read_deal, chance=random_deal),
    Option("Diagonals", "Diagonals", "Long diagonals are lines too, and an X is a cross.", "no", YES_OR_NO),
    Option("QuietOpening", "Quiet opening", "The first move of the game scores nothing.", "no", YES_OR_NO),
    Option(
        "Target",
        "Target",
        "The game ends when a score reaches it.",
        default=lambda tags: str(MODES[tags["Mode"]].target),
        numbers=range(5, 201),
    ),
    Option("Rounds", "Rounds", "The game also ends after this many turns each.", numbers=range(1, 501)),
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
        raise RecordError(f"{HEAD_START} is only for two sides, in duel or teams, and not for {tags['Mode']}.")
    if max(rules.head_start) >= rules.target:
        raise RecordError(f"{HEAD_START} must be below the target of {rules.target}, not {max(rules.head_start)}.")
    if tags[START_POSITION]:
        return position.read(kind, rules, parts_of(tags[START_POSITION]))
    return kind(rules, from_deal(tags["Deal"]), rules.first_totals)


def presets(tags: Mapping[str, str]) -> tuple[Preset, ...]:
    mode = MODES[tags["Mode"]]
    if mode.lowest_wins:
        aim = "Your points go to the player before you, and the lowest score wins."
        why = "It ends after 25 turns each, because careful players can keep the diary's game going for hundreds."
        return (
            Preset("Diary's rules", {}, f"{aim} It ends when a score reaches {mode.target}, which can take very long."),
            Preset("Short game", {"QuietOpening": "yes", "Rounds": "25"}, f"{aim} {why}", preferred=True),
        )
    who = "Players 1 and 3 against 2 and 4. The first team" if mode.partners else "The first"
    return (
        Preset("Diary's rules", {}, f"{who} to {mode.target} points wins.", preferred=True),
        Preset("Short game", {"Target": "30"}, f"{who} to 30 points wins."),
    )
