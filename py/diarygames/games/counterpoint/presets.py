"""The sets of rules that the new-game form offers by name."""

from collections.abc import Mapping

from diarygames.games.counterpoint.rules.state import MODES
from diarygames.games.game_type import DIARY, SHORT, Preset
from diarygames.i18n import _, ngettext, sentences

SHORT_TARGET = 20
SHORT_ROUNDS = 25
"""Where the lowest score wins, careful players can avoid the target for hundreds of turns."""


def presets(tags: Mapping[str, str]) -> tuple[Preset, ...]:
    mode = MODES[tags["Mode"]]
    if not mode.lowest_wins:
        teams = _("Players 1 and 3 against 2 and 4.") if mode.partners else ""
        return (
            Preset(SHORT, {"Target": str(SHORT_TARGET)}, sentences(teams, _race_to(SHORT_TARGET))),
            Preset(DIARY, {}, sentences(teams, _race_to(mode.target)), preferred=True),
        )
    aim = _("Your points go to the player before you, and the lowest score wins.")
    rounds = ngettext("It ends after {count} turn each.", "It ends after {count} turns each.", SHORT_ROUNDS)
    target = _("It ends when a score reaches {target}, which can take very long.", target=mode.target)
    return (
        Preset(SHORT, {"QuietOpening": "yes", "Rounds": str(SHORT_ROUNDS)}, sentences(aim, rounds), preferred=True),
        Preset(DIARY, {}, sentences(aim, target)),
    )


def _race_to(target: int) -> str:
    return ngettext("The first to {count} point wins.", "The first to {count} points wins.", target)
