import pytest

from diarygames import new_game
from diarygames.records.files import file_name


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("", "Enclosures.txt"),
        ("../../.profile", "Enclosures-profile.txt"),
        ('<b>"A"</b>:*?|\\\0\n', "Enclosures-b-A-b.txt"),
        ("a\u202eexe.b\ud800", "Enclosures-a-exe-b.txt"),
        ("अनिल 李", "Enclosures-अनिल-李.txt"),
    ],
)
def test_a_file_name_keeps_the_letters_of_a_name_and_nothing_else(name, expected):
    assert file_name(new_game("enclosures", player1=name)) == expected


def test_the_longest_file_name_fits_every_file_system():
    long = dict.fromkeys(["player1", "player2", "player3", "player4", "date"], "𠮷" * 500)
    assert len(file_name(new_game("counterpoint", mode="four", **long)).encode()) < 200
