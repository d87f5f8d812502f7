import pytest

from diarygames.control.base.taps import Tap, is_slip


@pytest.mark.parametrize(
    ("first_repeats", "second", "expected"),
    [
        (False, Tap(150, (105, 300), False), True),
        (False, Tap(150, (105, 300), True), True),
        (True, Tap(150, (105, 300), False), True),
        (True, Tap(60, (100, 300), True), False),
        (False, Tap(600, (100, 300), False), False),
        (False, Tap(150, (160, 300), False), False),
    ],
)
def test_a_quick_second_tap_in_one_place_is_a_slip_unless_both_are_meant_to_repeat(first_repeats, second, expected):
    assert is_slip(Tap(0, (100, 300), first_repeats), second) == expected
