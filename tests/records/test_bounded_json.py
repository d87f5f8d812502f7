"""Nesting that would kill Pyodide is refused before it is parsed. This file runs there too."""

import json

import pytest

from diarygames.records.bounded_json import DEEPEST, fields_in


def nested(depth, opening="[", closing="]"):
    return '{"a":' + opening * (depth - 1) + "0" + closing * (depth - 1) + "}"


@pytest.mark.parametrize("brackets", [("[", "]"), ('{"]":', "}"), ('["\\"]",', "]"), ('["\\\\",', "]")])
def test_nesting_is_read_up_to_the_limit_and_no_further(brackets):
    assert fields_in(nested(DEEPEST, *brackets)) == json.loads(nested(DEEPEST, *brackets))
    assert fields_in(nested(DEEPEST + 1, *brackets)) is None
    assert fields_in(nested(50_000, *brackets)) is None


def test_brackets_in_a_text_or_side_by_side_are_no_nesting():
    wide = {"text": '\\"' + "[" * 5000, "lists": [[] for _ in range(5000)]}
    assert fields_in(json.dumps(wide)) == wide
