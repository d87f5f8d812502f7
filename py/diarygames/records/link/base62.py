"""Numbers written in letters and digits, the only characters that every chat app leaves alone."""

from collections.abc import Sequence

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
BASE = len(DIGITS)
_HALF = BASE // 2
_GROUP = 24
"""Numbers are packed this many at a time: enough to waste little room, few enough to keep the time linear."""
_LONGEST_COUNT = 5


def fixed(number: int, width: int) -> str:
    """The last digits of a number, lowest first.

    >>> fixed(63, 3)
    '110'
    """
    digits = []
    for _ in range(width):
        number, digit = divmod(number, BASE)
        digits.append(DIGITS[digit])
    return "".join(digits)


def count(number: int) -> str:
    """A number of any size, in base 31 and lowest first. Each digit but the last has 31 added.

    >>> count(30), count(31)
    ('U', 'V1')
    """
    more, digit = divmod(number, _HALF)
    return DIGITS[_HALF + digit] + count(more) if more else DIGITS[digit]


def packed(numbers: Sequence[int], radix: int) -> str:
    """Numbers below a radix, as tightly as they will go."""
    groups = []
    for first in range(0, len(numbers), _GROUP):
        group, whole = numbers[first : first + _GROUP], 0
        for number in reversed(group):
            whole = whole * radix + number
        groups.append(fixed(whole, _width(radix ** len(group))))
    return "".join(groups)


def _width(choices: int) -> int:
    width, room = 0, 1
    while room < choices:
        width, room = width + 1, room * BASE
    return width


class Reader:
    """Reads back, in order, what the functions above wrote. Raises ValueError when the text runs out."""

    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0

    def fixed(self, width: int) -> int:
        if self.at + width > len(self.text):
            raise ValueError("The text ends too soon.")
        number = 0
        for digit in reversed(self.text[self.at : self.at + width]):
            number = number * BASE + DIGITS.index(digit)
        self.at += width
        return number

    def count(self) -> int:
        number, worth = 0, 1
        for _ in range(_LONGEST_COUNT):
            more, digit = divmod(self.fixed(1), _HALF)
            number, worth = number + digit * worth, worth * _HALF
            if not more:
                return number
        raise ValueError("A count is too long.")

    def packed(self, length: int, radix: int) -> list[int]:
        numbers = []
        for first in range(0, length, _GROUP):
            size = min(_GROUP, length - first)
            whole = self.fixed(_width(radix**size))
            for _ in range(size):
                whole, number = divmod(whole, radix)
                numbers.append(number)
        return numbers
