"""Finding the games of a text, and the comments and variations among their moves."""

import re
from copy import copy
from typing import NamedTuple, Self

from diarygames.core import RecordError
from diarygames.i18n import _
from diarygames.records.limits import MAX_DEPTH, MAX_GAMES, TOO_DEEP, TOO_MANY
from diarygames.records.study.notation import Bracket, Token, unbraced
from diarygames.records.tags import ENDING_TAGS
from diarygames.records.text.scanner import MOVE, SCORE, Scanner

_RESULT_IN_BRACKETS = re.compile(rf"{SCORE}|\([^\W\d_]{{2}}")
_WORDS_IN_VARIATION = re.compile(r"\([^\n{\[()]*\)|[^\n{\[;()]+")
_BLANK_LINE = re.compile(r"\n[ \t>]*\n")
_NEXT_GAME = re.compile(rf"(?i:\[\s*game\b)|(?P<move>{MOVE})")


class _NextGame(Exception):
    def __init__(self, at: int) -> None:
        self.at = at


class _Trailer(NamedTuple):
    """A tag or a comment after a game's moves, which may turn out to belong to the next game."""

    start: int
    end: int
    tag: str | None
    """The tag's name, or None for a comment."""


class StudyScanner(Scanner):
    """Reads one game, and stops where the next begins. `moves` includes the moves of the variations."""

    def begin(self, start: int) -> None:
        super().begin(start)
        self.tokens: list[Token] = [unbraced(comment) for comment in self.title_comments()]
        self._open: list[int] = []
        """The offset of each variation that is still open."""
        self._line_has_move = False
        self._has_result = False
        self._own_until = start
        """The offset of the last thing that is certain to be this game's."""
        self._trailers: list[_Trailer] = []
        """The tags and comments since `_own_until`."""

    def where(self, index: int, number: int) -> str:
        return self.place_of_move(self.offsets[index], number)

    def scan_game(self) -> Self | None:
        """Returns the scanner of the next game, if there is one."""
        following = None
        try:
            self.scan()
        except _NextGame as cut:
            self.tags = [tag for tag in self.tags if tag.at < cut.at]
            comments = sum(each.tag is None and each.start >= cut.at for each in self._trailers)
            del self.tokens[len(self.tokens) - comments :]
            self._check_title()
            following = copy(self)
            following.begin(cut.at)
        if self._open:
            raise self.error(self._open[-1], _("This variation is not closed. End it with )."))
        return following

    def _scan_untidy(self, at: int) -> int:
        text = self.text
        if text[at] == ")" or (text[at] == "(" and not _RESULT_IN_BRACKETS.match(text, at)):
            self._add_bracket(at)
            return at + 1
        try:
            return super()._scan_untidy(at)
        except RecordError:
            if self._is_next_title(at):
                raise _NextGame(self._start_of_next_game(at, has_title=True)) from None
            raise

    def _words_at(self, at: int) -> str:
        if not self._open:
            return super()._words_at(at)
        found = _WORDS_IN_VARIATION.match(self.text, at)
        return found[0] if found else ""

    def _add_bracket(self, at: int) -> None:
        if self.text[at] == "(":
            if not self._line_has_move:
                raise self.error(at, _("A variation must follow the move that it replaces. Put remarks in {{braces}}."))
            if len(self._open) == MAX_DEPTH:
                raise self.error(at, _(TOO_DEEP))
            self._open.append(at)
        elif not self._open:
            raise self.error(at, _("This ) closes no variation."))
        elif self._line_has_move:
            self._open.pop()
            self.result_at = None  # A result inside a variation ends only that variation.
        else:
            raise self.error(at, _("This variation has no move. Put remarks in {{braces}}."))
        self.tokens.append(bracket := Bracket(self.text[at]))
        self._line_has_move, self._has_result = bracket is Bracket.CLOSE, False
        self._claim(at)

    def _add_move(self, move: str, at: int) -> None:
        super()._add_move(move, at)
        self.tokens.append(self.moves[-1])
        self._line_has_move, self._has_result = True, False
        self._claim(at)

    def _add_comment(self, comment: str, start: int, end: int) -> None:
        self.tokens.append(unbraced(comment))
        if self._has_result or (self.moves and self._trailers):
            self._trailers.append(_Trailer(start, end, None))
        else:
            self._claim(end)

    def _add_result(self, at: int) -> None:
        self._has_result = True
        self._claim(at)

    def _add_tag(self, name: str, value: str, at: int) -> None:
        if name.lower() != "game":
            self._trailers.append(_Trailer(at, at, name))
        elif self._has_game and (self.moves or self._has_ended()):
            raise _NextGame(self._start_of_next_game(at, has_title=False))
        elif self._has_game and (blank_lines := [*_BLANK_LINE.finditer(self.text, self._own_until, at)]):
            # A game that is nothing but tags ends at the last blank line.
            raise _NextGame(blank_lines[-1].end())
        else:
            self._has_result = False
            self._claim(at)
        super()._add_tag(name, value, at)

    def _claim(self, at: int) -> None:
        """Everything up to an offset belongs to this game."""
        self._own_until = at
        self._trailers.clear()

    def _is_next_title(self, at: int) -> bool:
        """The words stand on a line of their own, and no move comes between the words and the next Game tag."""
        has_own_line = "\n" in self.text[self._own_until : at] and self.text[at] not in "[{"
        following = _NEXT_GAME.search(self.text, at)
        return self._has_game and has_own_line and bool(following and not following["move"])

    def _start_of_next_game(self, at: int, has_title: bool) -> int:
        """Divides the trailers between this game and the next, whose title or Game tag is at an offset.

        The games part at the widest gap: a blank line, or else a line end, or else a space. Gap `n` is the one before
        trailer `n`, and the last gap is the one before `at`.
        """
        trailers = self._trailers
        ends = [self._own_until, *(each.end for each in trailers)]
        starts = [*(each.start for each in trailers), at]
        widths = [min(2, self.text.count("\n", end, start)) for end, start in zip(ends, starts, strict=True)]

        # The likeliest gap comes after any Resigned or Stopped tag, and any comment on the result's own line.
        likeliest, has_lines = 0, any(widths)
        for trailer, width in zip(trailers, widths, strict=False):
            if not (trailer.tag.title() in ENDING_TAGS if trailer.tag else width == 0 and has_lines):
                break
            likeliest += 1
        # No tag of the next game stands above its title. Otherwise, as in PGN, a result is the end of a game.
        first = max((index + 1 for index, each in enumerate(trailers) if each.tag), default=0) if has_title else 0
        last = max(first, likeliest) if self._has_result else len(trailers)
        gap = max(range(first, last + 1), key=lambda index: (widths[index], index == likeliest, -index))
        return self.text.rfind("\n", ends[gap], starts[gap]) + 1 or starts[gap]


def scan_all(text: str) -> list[StudyScanner]:
    """Raises RecordError."""
    games = [StudyScanner(text)]
    while following := games[-1].scan_game():
        if len(games) == MAX_GAMES:
            raise following.error(following.start, _(TOO_MANY))
        games.append(following)
    return games
