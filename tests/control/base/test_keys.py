import pytest

from diarygames.control.base.keys import key_name


@pytest.mark.parametrize(
    ("key", "code", "name"),
    [
        pytest.param("г", "KeyU", "u", id="Russian"),
        pytest.param("Θ", "KeyU", "u", id="Greek capital"),
        pytest.param("لا", "KeyB", "b", id="Arabic ligature"),
        pytest.param("a", "KeyQ", "a", id="AZERTY"),
        pytest.param("U", "KeyF", "u", id="Dvorak capital"),
        pytest.param("è", "KeyT", "è", id="an accent on a Latin layout"),
        pytest.param("?", "Digit7", "?", id="a Russian question mark"),
        pytest.param("ArrowLeft", "ArrowLeft", "ArrowLeft", id="no letter"),
    ],
)
def test_a_latin_letter_is_itself_and_any_other_is_the_one_at_its_place(key, code, name):
    assert key_name(key, code) == name
