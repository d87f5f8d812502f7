"""The errors that a player can cause. Their messages are shown unchanged."""

from diarygames.core.words import plain


class IllegalMove(ValueError):
    """A move that the rules forbid. The message names the rule."""

    def __init__(self, message: str) -> None:
        super().__init__(plain(message))
        self.shown = message
        """The message with its symbols and marks, for the page."""


class UnreadableMove(IllegalMove):
    """Text that does not spell a move at all."""


class RecordError(ValueError):
    """A record, tag or link that does not describe a game."""


class TagError(RecordError):
    """A fault in one tag, which a reader can then find in its text."""

    def __init__(self, message: str, tag: str = "", value: str | None = None) -> None:
        super().__init__(message)
        self.tag, self.value = tag, value
