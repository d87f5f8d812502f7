import pytest

from tests.control.tabs import Tab


@pytest.fixture
def ann(tab):
    return tab


@pytest.fixture
def bob(clock):
    return Tab()
