"""The three moves that tell a reviewed game's story: where it turned, the player's best, and one to learn from."""

from collections import Counter
from collections.abc import Collection
from math import tanh

from diarygames.learn.habits import mistakes_of
from diarygames.learn.review import Review

DECISIVE_LEAD = 8
"""In points. Beyond about this lead, a few points more or less seldom change who wins."""


def turning_point(review: Review) -> int | None:
    """The mistake that did most to its side's chances, of those by the sides that did not win, if they made any."""
    game = review.game
    winners = game.result.winners if game.result else ()

    def harm(at: int) -> tuple[bool, float]:
        finding = review.findings[at]
        fall = tanh((finding.lead + finding.lost) / DECISIVE_LEAD) - tanh(finding.lead / DECISIVE_LEAD)
        return game.states[at].mover not in winners, fall

    return max(review.mistakes, key=harm, default=None)


def best_find(review: Review, seats: Collection[int]) -> int | None:
    """Of the seats' moves that the computer could not better, the one that gained most. A forced move is no find."""
    game, advice = review.game, review.game.kind.advice()
    own = (at for at in review.findings if at >= review.copied and game.states[at].mover in seats)
    flawless = (at for at in own if not review.findings[at].lost)
    ranked = sorted(flawless, key=lambda at: (-advice.merit(game.states[at], game.moves[at]), -at))
    return next((at for at in ranked if len(game.states[at].legal_moves()) > 1), None)


def to_work_on(review: Review, seats: Collection[int], shown: int | None) -> int | None:
    """The seats' worst mistake with their costliest cause. It is the one already `shown` only if there is no other."""
    mistakes, costs = mistakes_of(review, seats), Counter[str]()
    for each in mistakes:
        costs[each.cause] += round(10 * each.lost)
    moves = [each.at for cause, _ in costs.most_common(1) for each in mistakes if each.cause == cause]
    own = (at for at in review.mistakes if review.game.states[at].mover in seats)
    moves = moves or sorted(own, key=lambda at: -review.findings[at].lost)
    return next((at for at in moves if at != shown), moves[0] if moves else None)
