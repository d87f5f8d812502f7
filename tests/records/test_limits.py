import pytest

from diarygames import IllegalMove, RecordError, load, new_game
from diarygames.records import limits
from diarygames.records.link.reader import from_link

HEAD = '[Game "Counterpoint"]\n[Deal "RRRRY/YGBPR/GBPYG/BPYGB/PYGBP"]\n\n'
# Two switches that never score, and so can be repeated for ever.
LONGEST = HEAD + "a4-a5 a1-a2\n" * 10_000


def test_the_longest_game_reads_back_and_can_be_stopped_but_not_played_on():
    game = load(LONGEST)
    assert len(game.moves) == 20_000
    with pytest.raises(IllegalMove, match=r"at most 20,000 moves\. Stop the game"):
        game.play("a4-a5")
    assert from_link(game.stop().link()) == game.stop()


def test_one_move_more_is_refused_before_any_is_played():
    with pytest.raises(RecordError, match=r"Line 10004: A record may have at most 20,000 moves\."):
        load(LONGEST.replace("a4-a5", "a1-a1", 1) + "a4-a5")


@pytest.mark.parametrize("as_given", [str, str.encode])
def test_the_size_limit_counts_bytes(as_given):
    full = HEAD + "{" + "é" * 400_000 + "}"
    full += " " * (1_000_000 - len(full.encode()))
    assert load(as_given(full)) == load(HEAD)
    with pytest.raises(RecordError, match="at most 1 MB"):
        load(as_given(full + " "))


def test_no_game_can_grow_too_big_to_read_back():
    game = new_game("enclosures", player1="x" * (1_000_000 - len(new_game("enclosures", player1="").dump())))
    assert load(game.dump()) == game
    with pytest.raises(IllegalMove, match="at most 1 MB"):
        game.play("c4-c8")
    with pytest.raises(RecordError, match="at most 1 MB"):
        load(HEAD + '[Note "' + "\\x" * 400_000 + '"]')


def test_each_limits_message_names_the_limit():
    assert f" {limits.MAX_BYTES // 10**6} MB" in limits.TOO_BIG
    assert f" {limits.MAX_MOVES:,} moves" in limits.TOO_LONG
    assert f" {limits.MAX_DEPTH} deep" in limits.TOO_DEEP
    assert f" {limits.MAX_GAMES:,} games" in limits.TOO_MANY
