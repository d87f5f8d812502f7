"""The game's `Advice`. reasons.py and causes.py find the facts, and only words.py puts them into sentences."""

from diarygames.games.counterpoint.content.advice.causes import CAUSES, causes, noise
from diarygames.games.counterpoint.content.advice.reasons import merit, reason, where_to_look
from diarygames.games.counterpoint.content.advice.words import habit, sentence

__all__ = ["CAUSES", "causes", "habit", "merit", "noise", "reason", "sentence", "where_to_look"]
