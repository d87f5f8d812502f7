"""The examples in docstrings and in the documents do what they show."""

import doctest
import importlib
import pkgutil
from pathlib import Path

import pytest

import diarygames

DOCS = Path(__file__).parents[1] / "docs"


def modules(package):
    yield package
    for found in pkgutil.iter_modules(getattr(package, "__path__", ())):
        if found.name != "web":  # It imports what only a browser has.
            yield from modules(importlib.import_module(f"{package.__name__}.{found.name}"))


def test_examples_in_docstrings_hold():
    results = [doctest.testmod(module) for module in modules(diarygames)]
    assert sum(result.attempted for result in results) > 10
    assert sum(result.failed for result in results) == 0


@pytest.mark.parametrize("page", ["api.md", "records.md"])
def test_examples_in_a_document_hold(page):
    text = (DOCS / page).read_text(encoding="utf-8").replace("```", "")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0))
    assert result.attempted
    assert not result.failed
