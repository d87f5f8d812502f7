"""Collecting the player's worst mistakes for the trainer, once a much longer search has confirmed them."""

from collections.abc import Collection

from diarygames.control.base import jobs
from diarygames.control.base.device import Device
from diarygames.learn.habits import mistakes_of
from diarygames.learn.review import CLEAR_LOSS, Review
from diarygames.storage.player import mistakes
from diarygames.storage.player.mistakes import ClearMistake

MISTAKES_A_GAME = 2


async def collect_mistakes(device: Device, review: Review, seats: Collection[int]) -> None:
    game, store = review.game, device.store
    for lost, cause, at in mistakes_of(review, seats)[:MISTAKES_A_GAME]:
        played, position = game.moves[at], game.states[at].position()
        mistake = ClearMistake(game.kind, device.platform.today(), cause, played, (), position)
        if lost >= CLEAR_LOSS and mistake.id not in mistakes.searched_ids(store, game.kind):
            better = await device.platform.run(jobs.confirm_mistake, game.upto(at), review.findings[at])
            mistakes.add(store, mistake._replace(better=better))
