"""Reading studies, several to a text. Every untidy form that a record may have is accepted here too."""

from collections.abc import Callable, Iterable

from diarygames.core import IllegalMove, Move, RecordError
from diarygames.records.game import Game
from diarygames.records.study.notation import Bracket, Token
from diarygames.records.study.scanner import scan_all
from diarygames.records.study.study import Study
from diarygames.records.study.tree import START, Place, StudyPosition
from diarygames.records.text.encoding import as_text
from diarygames.records.text.reader import replay


def load_studies(text: str | bytes) -> tuple[Study, ...]:
    """Every game in a text. Raises RecordError, naming the line, the move or tag, and the cause.

    >>> load_studies('[Game "Enclosures"] c4-c8 {bold} (c4-c7) a6-e6')
    (<Study of Enclosures, 2 moves, 1 variation, 1 comment>,)
    """
    # The whole text is scanned before a move is played, so that one past a limit is refused quickly.
    games = scan_all(as_text(text))
    return tuple(_build_study(replay(found, ()), found.tokens, found.where) for found in games)


def _build_study(start: Game, tokens: Iterable[Token], where: Callable[[int, int], str]) -> Study:
    """The study that some tokens describe. Their brackets match, and each variation follows a move and has one.

    Raises RecordError. `where` places a bad move, given how many were written before it and its number in its line.
    """
    entries, at = {START: StudyPosition(start.state)}, START
    outer: list[Place] = []
    comments: dict[Place, list[str]] = {}
    # An entry's children are set at the end, because adding them one by one would copy the earlier ones each time.
    children: dict[Place, list[Place]] = {}
    is_at_fork = False
    for token in tokens:
        if token is Bracket.OPEN:
            outer.append(at)
            at, is_at_fork = entries[at].parent, True
        elif token is Bracket.CLOSE:
            at = outer.pop()
        elif isinstance(token, Move):
            parent, place = entries[at], len(entries)
            try:
                move = parent.state.read(token)
            except IllegalMove as error:
                raise RecordError(f"{where(place - 1, parent.number + 1)} ({token}): {error}") from None
            entries[place] = StudyPosition(parent.state.after(move), move, at, parent.number + 1)
            children.setdefault(at, []).append(place)
            at, is_at_fork = place, False
        elif token:
            # A comment that begins a variation is about its first move, which will get the next place.
            comments.setdefault(len(entries) if is_at_fork else at, []).append(token)
    for place, following in children.items():
        entries[place] = entries[place]._replace(children=tuple(following))
    for place, parts in comments.items():
        entries[place] = entries[place]._replace(comment=" ".join(parts))
    return Study(start, entries).checked()
