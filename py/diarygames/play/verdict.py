"""Who won, in words."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from diarygames.i18n import _, is_you, join_list
from diarygames.records.game import Game


class ResultText(NamedTuple):
    winner: str
    """Such as "You win", with no full stop."""
    scores: tuple[int, ...]
    """The winner's, and then that of a single losing side. There are none where the score did not decide."""
    reason: str
    is_draw: bool = False

    @property
    def headline(self) -> str:
        """
        >>> ResultText("Ann wins", (13, 7), "").headline, ResultText("A draw", (4, 4), "", True).headline
        ('Ann wins, 13 to 7', 'A draw, 4 all')
        """
        if not self.scores:
            return self.winner
        if self.is_draw:
            # Translators: {verdict} is "A draw" or "The match is drawn". Both sides have this score.
            return _("{verdict}, {score} all", verdict=self.winner, score=self.scores[0])
        if len(self.scores) == 1:
            # Translators: {verdict} is a whole clause, such as "Ann wins". The lowest score has won.
            return _("{verdict} with {score}", verdict=self.winner, score=self.scores[0])
        # Translators: {verdict} is a whole clause, such as "Ann wins".
        return _("{verdict}, {score} to {other}", verdict=self.winner, score=self.scores[0], other=self.scores[1])


def verdict_of_game(game: Game, names: Sequence[str]) -> ResultText:
    if (result := game.result) is None:
        raise ValueError("The game is not over.")
    scores, best = game.state.scores, game.state.scores[result.winners[0]]
    others = [score for seat, score in enumerate(scores) if seat not in result.winners]
    if not others:
        return ResultText(_("A draw"), (best, best), _reason(game, names), is_draw=True)
    shown = () if game.forfeit else (best,) if game.state.lowest_wins else (best, others[0])
    return ResultText(_win([names[seat] for seat in result.winners]), shown, _reason(game, names))


def list_of_scores(scores: Iterable[tuple[str, int]]) -> str:
    """
    >>> list_of_scores([("Ann", 2), ("Bob", 0)])
    'Ann 2, Bob 0'
    """
    # Translators: One entry in a list of scores, such as "Ann 12".
    entries = [_("{player} {score}", player=name, score=score) for name, score in scores]
    return reduce(lambda first, entry: _("{first}, {next}", first=first, next=entry), entries)


def win_of_match(names: Sequence[str]) -> str:
    others = [name for name in names if not is_you(name)]
    if len(others) < len(names):
        return _("You and {partner} win the match", partner=others[0]) if others else _("You win the match")
    if len(names) == 1:
        return _("{player} wins the match", player=names[0])
    return _("{players} win the match", players=join_list(names))


def _win(names: Sequence[str]) -> str:
    others = [name for name in names if not is_you(name)]
    if len(others) < len(names):
        return _("You and {partner} win", partner=join_list(others)) if others else _("You win")
    return _("{player} wins", player=names[0]) if len(names) == 1 else _("{players} win", players=join_list(names))


def _reason(game: Game, names: Sequence[str]) -> str:
    if game.state.is_over:
        return game.state.ending
    if (forfeit := game.forfeit) is None:
        return _("The game was stopped.")
    name = names[forfeit.seat]
    if forfeit.is_on_time:
        return _("You ran out of time.") if is_you(name) else _("{player} ran out of time.", player=name)
    return _("You resigned.") if is_you(name) else _("{player} resigned.", player=name)
