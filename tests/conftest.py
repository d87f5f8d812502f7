import pytest


@pytest.fixture(scope="session")
def dist():
    """The files that `./build.sh` writes to dist/, built from the sources as they are now."""
    from tools.site.build import build

    return build()


def pytest_terminal_summary(terminalreporter):
    """Say which browser engines were tested, because two of them are optional."""
    for outcome in ("passed", "failed", "skipped"):
        for report in terminalreporter.stats.get(outcome, []):
            if "test_engines.py" in report.nodeid:
                engine = report.nodeid.rpartition("[")[2].rstrip("]")
                terminalreporter.line(report.longrepr[2] if report.skipped else f"Browser engine {engine}: {outcome}")
