"""Finding the games of a text, and the comments and variations among their moves."""

import re
from copy import copy
from typing import Self

from diarygames.core import RecordError
from diarygames.records.limits import MAX_DEPTH, MAX_GAMES, TOO_DEEP, TOO_MANY
from diarygames.records.study.notation import Bracket, Token, unbraced
from diarygames.records.text.scanner import MOVE, SCORE, Scanner

_COMMENT = re.compile(r"\{([^{}]*)\}")
_RESULT_IN_BRACKETS = re.compile(rf"{SCORE}|\([^\W\d_]{{2}}")
_GLYPH = re.compile(r"\$[0-9]{1,3}\b")
_BLANK_LINE = re.compile(r"\n[ \t>]*\n")
_NEXT_GAME = re.compile(rf"(?i:\[\s*game\b)|(?P<move>{MOVE})")


class _NextGame(Exception):
    def __init__(self, at: int) -> None:
        self.at = at


class StudyScanner(Scanner):
    """Reads one game, with its variations' moves among `moves`, and stops where the next begins."""

    def begin(self, start: int) -> None:
        super().begin(start)
        titles = _COMMENT.finditer(self.text, start, self.title_end)
        self.tokens: list[Token] = [unbraced(self._as_given(comment, 1)) for comment in titles]
        self._open: list[int] = []
        """Where each variation that is still open began."""
        self._line_has_move = False
        self._written_to = start
        """Where the last move, comment, bracket or Game tag stands."""

    def where(self, index: int, number: int) -> str:
        return f"Line {self.line(self.offsets[index])}, move {number}"

    def scan_game(self) -> Self | None:
        """Returns the scanner of the next game, if there is one."""
        following = None
        try:
            self.scan()
        except _NextGame as cut:
            self.tags = [tag for tag in self.tags if tag.at < cut.at]
            self._check_title()
            following = copy(self)
            following.begin(cut.at)
        if self._open:
            raise self.error(self._open[-1], "This variation is not closed. End it with ).")
        return following

    def _untidy(self, at: int) -> int:
        text = self.text
        if comment := _COMMENT.match(text, at):
            self.tokens.append(unbraced(self._as_given(comment, 1)))
            self._written_to = comment.end()
            return comment.end()
        if text[at] == ")" or (text[at] == "(" and not _RESULT_IN_BRACKETS.match(text, at)):
            self._bracket(at)
            self._written_to = at + 1
            return at + 1
        if glyph := _GLYPH.match(text, at):
            return glyph.end()
        try:
            return super()._untidy(at)
        except RecordError:
            if self._is_title(at):
                raise _NextGame(at) from None
            raise

    def _bracket(self, at: int) -> None:
        if self.text[at] == "(":
            if not self._line_has_move:
                raise self.error(at, "A variation must follow the move that it replaces. Put remarks in {braces}.")
            if len(self._open) == MAX_DEPTH:
                raise self.error(at, TOO_DEEP)
            self._open.append(at)
        elif not self._open:
            raise self.error(at, "This ) closes no variation.")
        elif self._line_has_move:
            self._open.pop()
        else:
            raise self.error(at, "This variation has no move. Put remarks in {braces}.")
        self.tokens.append(bracket := Bracket(self.text[at]))
        self._line_has_move = bracket is Bracket.CLOSE

    def _is_title(self, at: int) -> bool:
        """The words stand on a line of their own, and no move comes between them and the next game."""
        has_own_line = "\n" in self.text[self._written_to : at] and self.text[at] not in "[{"
        following = _NEXT_GAME.search(self.text, at)
        return self._has_game and has_own_line and bool(following and not following["move"])

    def _add_move(self, move: str, at: int) -> None:
        super()._add_move(move, at)
        self.tokens.append(self.moves[-1])
        self._line_has_move, self._written_to = True, at

    def _add_tag(self, name: str, value: str, at: int) -> None:
        if name.lower() == "game":
            # The tags that stand in one paragraph with a Game tag belong to it.
            gaps = [gap.end() for gap in _BLANK_LINE.finditer(self.text, self._written_to, at)]
            if self._has_game and (gaps or self.moves or self._has_ended()):
                raise _NextGame(gaps[-1] if gaps else at)
            self._written_to = at
        super()._add_tag(name, value, at)


def scan_all(text: str) -> list[StudyScanner]:
    """Raises RecordError."""
    games = [StudyScanner(text)]
    while following := games[-1].scan_game():
        if len(games) == MAX_GAMES:
            raise following.error(following.start, TOO_MANY)
        games.append(following)
    return games
