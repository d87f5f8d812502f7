"""Finding the tags and moves in a record's text, as people really write it.

The scanner skips only what is known not to be a move. The patterns are compiled on first use, so a record that `dump`
wrote costs only the pattern `_CLEAN`.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from diarygames.core import Move, RecordError
from diarygames.core.moves import DASHES
from diarygames.core.words import INVISIBLE, as_seen, quoted
from diarygames.i18n import _, sentences
from diarygames.records.limits import MAX_MOVES, TOO_LONG
from diarygames.records.tags import unescaped

_CLEAN = r'(?:([a-z][0-9][0-9]?-[a-z][0-9][0-9]?)(?![^ \n])|\[([A-Za-z0-9]+) "([^"\\\n]*)"\])[ \n]*'

_DOUBLE_QUOTES = '"“”„«»'
_QUOTES = _DOUBLE_QUOTES + "'‘’"
_PLACE = r"[A-Za-z][0-9]{1,2}"
# A mail may wrap a line inside a move, and put its ">" there.
MOVE = rf"(?<![^\W_])({_PLACE})[\s>]*(?:[{DASHES}]{{1,2}}[\s>]*)?({_PLACE})(?![^\W_]|[{DASHES}]\w)"
SCORE = rf"\(?(?:1/2|[0-9½]{{1,4}}(?:\.5)?) *[{DASHES}:] *[0-9½]"
_MOVE_NUMBER = r"[0-9]{1,5}(?:[.…):]|(?!\S))"
_PUNCTUATION = r"[\s>,.…!?*|`\0\x1a]+|;"
# Bullets, rules, and chess's symbols of judgement, such as +/- or $14.
_SYMBOLS = rf"[{DASHES}=_•+/#~±∓⩲⩱∞□○⨀⊙⟳↑→⇆∆⌓‼⁇⁉⁈]+(?![^\W_])|\$[0-9]{{1,3}}\b"
_SKIPPED = f"{_PUNCTUATION}|{_SYMBOLS}|(?!{SCORE}){_MOVE_NUMBER}"
# A semicolon also separates moves. It begins a comment only if the first letters after it are not a move's, even a
# mistyped one's.
_WORDS_FOLLOW = rf"(?=(?:[^\w\n{{\[)]|[\d_]){{0,20}}[^\W\d_]++(?!\d|[{DASHES}]{_PLACE}))"
_BRACE_COMMENT = r"\{(?P<braced>[^{}]*)\}"
_LINE_COMMENT = rf";{_WORDS_FOLLOW};*(?P<to_line_end>[^\n]*)"
_COMMENT = f"{_BRACE_COMMENT}|{_LINE_COMMENT}"
_LINE_START = r"(?m:^)[ \t>]*"
_PERCENT_LINE = rf"{_LINE_START}%[^\n]*"
# A title may have a semicolon among its words.
_TITLE_COMMENT = f"{_BRACE_COMMENT}|{_LINE_START}{_LINE_COMMENT}|{_PERCENT_LINE}"
_RESULT_WORDS = r"(?i)\b(?:wins?|won|winners?|lose|loses|lost|drawn?|tied?|result|scores?|resign\w*|stopped|over)\b"
# A zero-width space may be all that separates two moves.
_INVISIBLE_SPACE = rf"(?<=[0-9])[{INVISIBLE}](?=[{INVISIBLE}]*{_PLACE})"

_TAG_NAME = r"\[[ \t]*([^\W\d_][\w-]{0,99}(?: [^\W\d_]{1,20}(?= \"))?)(?![\w-])[ \t:=]*"
# The first tag, unlike a bracket in a title, has a quote after its name, is Game, or has another tag just after it.
_TAG_START = rf"\[[ \t]*(?:[^\W\d_][\w \t:=-]{{0,99}}[{_QUOTES}]|(?i:game)\b|\w+ [\w/]+\]\s*\[)"
# Three forms of a value: as `dump` writes it, in curly quotes, and in any quotes with more quotes inside. The second
# stops at a quote and the third at a bracket, so a tag that was left open cannot swallow the moves after it.
_QUOTED_VALUES = (
    r'"([^"\\\n]*(?:\\.[^"\\\n]*)*)"[ \t]*\]',
    rf"[{_DOUBLE_QUOTES}]([^{_DOUBLE_QUOTES}\n]*)[{_DOUBLE_QUOTES}][ \t]*\]",
    rf"[{_QUOTES}]([^\[\]\n]*)[{_QUOTES}][ \t]*\]",
)
_BARE_VALUE = rf"(?![{_QUOTES}])([^\[\]\n]*)\]"

_pattern = cache(re.compile)


def error_in_line(line: int, cause: str) -> RecordError:
    # Translators: A line of a record's text. The cause is one or more whole sentences.
    return RecordError(_("Line {line}: {cause}", line=line, cause=cause))


class Tag(NamedTuple):
    name: str
    value: str
    at: int


class Scanner:
    """Reads a text from start to end, once. Each tag and move keeps its offset, so that an error can name its line."""

    def __init__(self, text: str) -> None:
        self._given = text
        self._gaps: list[int] = []
        """Where in `text` each invisible character was taken out."""
        self.text = as_seen(text)
        if len(self.text) < len(text):
            spaced = _pattern(_INVISIBLE_SPACE).sub(" ", text)
            unseen = (at for at, letter in enumerate(spaced) if letter in INVISIBLE)
            self.text, self._gaps = as_seen(spaced), [at - count for count, at in enumerate(unseen)]
        self.start, self._first_line = 0, 1
        self.begin(0)

    def begin(self, start: int) -> None:
        """Make ready to read the game that starts at an offset."""
        self.start, self._first_line = start, self.line(start)
        self.tags: list[Tag] = []
        self.moves: list[Move] = []
        self.offsets: list[int] = []
        self.result_at: int | None = None
        self._has_game = self._has_star = False
        is_clean = _pattern(_CLEAN).match(self.text, start) and self.text[start] == "["
        self.title_end = start if is_clean else self._first_tag()
        # A star is the result of an unfinished game, unless the first tag has one too, as a bullet or for bold type.
        self._stars_are_markup = "*" in self.text[start : self.title_end].rpartition("\n")[2]

    def line(self, at: int) -> int:
        """The line number of an offset in this game."""
        return self._first_line + self.text.count("\n", self.start, at)

    def error(self, at: int, cause: str) -> RecordError:
        return error_in_line(self.line(at), cause)

    def place_of_move(self, at: int, number: int) -> str:
        # Translators: Where in a record's text a fault is. A colon and the fault follow.
        return _("Line {line}, move {number}", line=self.line(at), number=number)

    def scan(self) -> None:
        at, clean = self.title_end, _pattern(_CLEAN).match
        while at < len(self.text):
            if (found := clean(self.text, at)) is None:
                at = self._scan_untidy(at)
                continue
            if found[1]:
                self._add_move(found[1], at)
            else:
                self._add_tag(found[2], self._as_given(found, 3), at)
            at = found.end()
        self._check_title()

    def title_lines(self) -> Iterable[tuple[int, str]]:
        """The lines above the tags, each with its number, and with their comments blanked out."""
        if not (title := self.text[self.start : self.title_end]):
            return ()
        blanked = _pattern(_TITLE_COMMENT).sub(lambda comment: "\n" * comment[0].count("\n"), title)
        return enumerate(blanked.split("\n"), self.line(self.start))

    def title_comments(self) -> list[str]:
        """The text of each comment above the tags."""
        comments = _pattern(_TITLE_COMMENT).finditer(self.text, self.start, self.title_end)
        return [self._as_given(comment, comment.lastgroup) for comment in comments if comment.lastgroup]

    def _as_given(self, found: re.Match[str], group: int | str) -> str:
        """A tag's value or a comment as it was written, with its invisible characters and special spaces."""
        start, end = found.span(group)
        return self._given[start + bisect_left(self._gaps, start) : end + bisect_right(self._gaps, end)]

    def _first_tag(self) -> int:
        """Where the tags begin. What stands above them is a title, which may have brackets of its own."""
        for found in _pattern(rf"{_TITLE_COMMENT}|\[").finditer(self.text, self.start):
            if found[0] == "[" and _pattern(_TAG_START).match(self.text, found.start()):
                return found.start()
        return len(self.text)

    def _check_title(self) -> None:
        """A title may mention one move among its words. Anything more looks like a part of the game."""
        if not self.tags:
            return
        for number, line in self.title_lines():
            if move := _pattern(MOVE).search(line):
                among_words = any(map(str.isalpha, line[: move.start()])) and ":" not in line[: move.start()][-2:]
                if not (among_words and self.moves) or _pattern(MOVE).search(line, move.end()):
                    advice = _("Put moves below the tags, and remarks in {{braces}}.")
                    fault = _("The move {move} stands above the tags.", move=quoted(move[0]))
                    raise error_in_line(number, sentences(fault, advice))

    def _scan_untidy(self, at: int) -> int:
        """Reads one item that is not in the clean form, and returns the offset of the next."""
        text = self.text
        if text[at] == "[":
            return self._scan_untidy_tag(at)
        if found := _pattern(MOVE).match(text, at):
            self._add_move(f"{found[1]}-{found[2]}", at)
            return found.end()
        if found := _pattern(_COMMENT).match(text, at):
            self._add_comment(self._as_given(found, found.lastgroup or 0), at, found.end())
            return found.end()
        if found := _pattern(_SKIPPED).match(text, at):
            if "*" in found[0] and not self._stars_are_markup:
                self._has_star = True
                self._add_result(at + found[0].rindex("*"))
            return found.end()
        if text[at] == "%" and (found := _pattern(_PERCENT_LINE).match(text, text.rfind("\n", 0, at) + 1)):
            return found.end()
        if text[at] == "{":
            raise self.error(
                at, _("This comment is not closed. End it with }} before the next {{ or the record's end.")
            )
        words = self._words_at(at)
        is_result = _pattern(SCORE).match(words) or _pattern(_RESULT_WORDS).search(words)
        if is_result and not _pattern(rf"(?<![^\W\d_]){_PLACE}").search(words):
            self.result_at = at if self.result_at is None else self.result_at
            self._add_result(at)
            return at + len(words)
        raise self._not_a_move(at)

    def _words_at(self, at: int) -> str:
        """The text that may be a result: up to the line's end, a comment or a tag."""
        found = _pattern(r"[^\n{\[;]+").match(self.text, at)
        return found[0] if found else ""

    def _scan_untidy_tag(self, at: int) -> int:
        if name := _pattern(_TAG_NAME).match(self.text, at):
            for form in _QUOTED_VALUES:
                if value := _pattern(form).match(self.text, name.end()):
                    self._add_tag(name[1], unescaped(self._as_given(value, 1)), at)
                    return value.end()
            value = _pattern(_BARE_VALUE).match(self.text, name.end())
            if value and value[1].strip() and not _pattern(MOVE).search(self.text, at, value.end()):
                self._add_tag(name[1], self._as_given(value, 1).strip(), at)
                return value.end()
        shown = quoted(self.text[at : at + 99].partition("\n")[0])
        raise self.error(
            at,
            _("{text} is not a whole tag. Write a tag on one line, such as {tag}.", text=shown, tag='[Player1 "Ann"]'),
        )

    def _not_a_move(self, at: int) -> RecordError:
        word = quoted(self.text[at : at + 99].split()[0])
        advice = _("Write two places with a hyphen, such as b2-b4, and put remarks in {{braces}}.")
        if self.text[at] == "(" and _pattern(MOVE).search(self.text, at, at + 20):
            advice = _("It begins a variation, which only a study can hold.")
        cause = sentences(_("{text} is not a move.", text=word), advice)
        return RecordError(f"{self.place_of_move(at, len(self.moves) + 1)}: {cause}")

    def _add_tag(self, name: str, value: str, at: int) -> None:
        if name.lower() == "game":
            if self.moves or (self._has_game and self._has_ended()):
                raise self.error(at, _("A second Game tag begins another game. A record holds only one."))
            self._has_game = True
        self.tags.append(Tag(name, value, at))

    def _add_comment(self, comment: str, start: int, end: int) -> None:
        """A record drops its comments. The scanner of studies keeps them."""

    def _add_result(self, at: int) -> None:
        """Is called for each result, also for a star. The scanner of studies uses results to tell games apart."""

    def _has_ended(self) -> bool:
        return self.result_at is not None or self._has_star

    def _add_move(self, move: str, at: int) -> None:
        if self.result_at is not None:
            # Only the end of a record can be its result. Anywhere else it may be a mistyped move.
            raise self._not_a_move(self.result_at)
        if len(self.moves) == MAX_MOVES:
            raise self.error(at, _(TOO_LONG))
        self.moves.append(Move.parse(move))
        self.offsets.append(at)
