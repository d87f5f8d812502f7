"""A pytest plugin for the run inside Pyodide, where Python is about three times slower.

Every test runs there, but one that searches runs only its first and its last case. CPython runs them all.
"""

SEARCHING = ("tests/search/", "tests/learn/test_hints", "tests/learn/test_tactics", "tests/learn/test_review")


def pytest_collection_modifyitems(items):
    cases = {}
    for item in items:
        if item.nodeid.startswith(SEARCHING):
            cases.setdefault(item.nodeid.partition("[")[0], []).append(item)
    between = {item for each in cases.values() for item in each[1:-1]}
    items[:] = [item for item in items if item not in between]
