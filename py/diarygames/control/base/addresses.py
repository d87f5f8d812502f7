"""Writes an address with a query. `urllib.parse` would add 30 kB to the first screen."""

import re
from collections.abc import Mapping


def address_with(path: str, query: Mapping[str, str]) -> str:
    """
    >>> address_with("#/enclosures/new", {"Players": "human,7", "Player1": "Zoë & co"})
    '#/enclosures/new?players=human,7&player1=Zo%C3%AB+%26+co'
    """
    pairs = "&".join(f"{key.lower()}={_escaped(value)}" for key, value in query.items())
    return f"{path}?{pairs}" if pairs else path


def _escaped(text: str) -> str:
    def in_hex(found: re.Match[str]) -> str:
        return "".join(f"%{byte:02X}" for byte in found[0].encode(errors="replace"))

    return re.sub("[^ 0-9A-Za-z,;/.-]", in_hex, text).replace(" ", "+")
