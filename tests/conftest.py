import pytest


@pytest.fixture(scope="session")
def dist():
    """The files that `./build.sh` writes to dist/, built from the sources as they are now."""
    from tools.site.build import build

    return build()
