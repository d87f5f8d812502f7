"""All JSON from storage, a file or a link is read here, where nesting that would kill Pyodide is refused."""

import json
import re
from binascii import crc32
from typing import Any

DEEPEST = 32
"""How far lists and objects may be nested."""

Fields = dict[str, Any]


def fields_in(text: str) -> Fields | None:
    """The JSON object that a text holds, if it holds one."""
    try:
        stored = None if is_too_deep(text) else json.loads(text)
    except ValueError:
        return None
    return stored if isinstance(stored, dict) else None


def is_too_deep(text: str) -> bool:
    """`json.loads` recurses in C, and where CPython would raise RecursionError, Pyodide dies."""
    if text.count("[") + text.count("{") <= DEEPEST:
        return False
    # Each round removes the innermost pairs. Whatever stays open in the end may lie round all of them.
    brackets = re.sub(r'(?s)(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', "", text).replace("{", "[").replace("}", "]")
    for rounds in range(DEEPEST + 1):
        if "[]" not in brackets:
            return rounds + brackets.count("[") > DEEPEST
        brackets = brackets.replace("[]", "")
    return True


def as_json(fields: Fields) -> str:
    return json.dumps(fields, separators=(",", ":"))


def checksum(text: str) -> str:
    """Eight hex digits that stand for a text, the same on every device."""
    return f"{crc32(text.encode(errors='replace')):08x}"
