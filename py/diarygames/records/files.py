"""What to call the file that a game is saved in."""

from unicodedata import category

from diarygames.records.game import Game

_BYTES_PER_PART = 32


def file_name(game: Game, suffix: str = ".txt") -> str:
    """A name that is safe on every system, whatever the players are called.

    >>> from diarygames import new_game
    >>> file_name(new_game("enclosures", player1="Zoë", player2="../Bob Lee", date="2026-06-30"))
    'Enclosures-Zoë-Bob-Lee-2026-06-30.txt'
    """
    tags = game.tags
    parts = [tags.get(f"Player{seat + 1}", "") for seat in range(len(game.names))] + [tags.get("Date", "")]
    return "-".join([game.kind.name, *(word for part in parts for word in _words(part))]) + suffix


def _words(text: str) -> list[str]:
    """The letters, accents and digits at the start of a text. Everything else only parts words."""
    start = text.encode(errors="replace")[:_BYTES_PER_PART].decode(errors="ignore")
    return "".join(letter if category(letter)[0] in "LMN" else " " for letter in start).split()
