"""The recorded cases and move counts, which another program computed from the rules."""

import json
from pathlib import Path

import pytest

import diarygames
from tests.playing import IN_PYODIDE

FILES = [json.loads(path.read_text()) for path in sorted((Path(__file__).parent / "cases").glob("*.json"))]
CASES = [case for file in FILES for case in file["cases"]]
COUNTS = [count for file in FILES for count in file["perft"]]


def observed(state):
    facts = {
        "is_over": state.is_over,
        "to_move": state.to_move,
        "scores": list(state.scores),
        "winners": list(state.winners),
        "legal_moves": " ".join(sorted(map(str, state.legal_moves()))),
    }
    if hasattr(state, "enclosures"):
        found = [(" ".join(sorted(map(str, each.squares))), list(each.sides)) for each in state.enclosures()]
        facts["enclosures"] = [{"squares": squares, "sides": sides} for squares, sides in sorted(found)]
    return facts


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case_holds(case):
    expected = {key: value for key, value in case.items() if key not in ("name", "record")}
    if "enclosures" in expected:
        expected["enclosures"] = sorted(expected["enclosures"], key=lambda each: each["squares"])
    facts = observed(diarygames.load(case["record"]).state)
    assert {key: facts[key] for key in expected} == expected


def sequences(state, depth):
    moves = state.legal_moves()
    return len(moves) if depth == 1 else sum(sequences(state.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize("count", COUNTS, ids=lambda count: str(count["positions"]))
def test_move_counts_hold(count):
    state = diarygames.load(count["record"]).state
    expected = count["positions"][: 2 if IN_PYODIDE else 3]
    assert [sequences(state, depth + 1) for depth in range(len(expected))] == expected
