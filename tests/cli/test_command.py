import errno
import io
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import diarygames
from diarygames import load
from diarygames.cli import main

RECORD = '[Game "Enclosures"]\n[Player1 "Zoë"]\n\nc4-c8 a6-e6 c8-e8 a6-a1 e8-e6\n'
# The second player could end the game 5 ahead, with e4-e5.
LAST_ROUND = '[Game "Counterpoint"] [Deal "RRRRY/YYGGR/BPBPG/PBYBP/GYPGB"] [Rounds "1"] a3-b3 a1-b1'
COMMAND = [sys.executable, "-m", "diarygames"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(diarygames.__file__).parents[1])}
needs_processes = pytest.mark.skipif(sys.platform in ("emscripten", "win32"), reason="It signals a process.")


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs the command in a folder that holds game.txt, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("game.txt").write_bytes(RECORD.encode())

    def run(arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        return main(arguments.split()), *capsys.readouterr()

    return run


def printed_game(output):
    return load(output[output.rindex("[Game") :])


def test_check_prints_the_board_the_score_and_whose_turn_it_is(run):
    status, output, errors = run("check game.txt")
    assert (status, errors) == (0, "")
    assert str(load(RECORD).state) in output
    assert output.endswith("Score: Zoë 1, Red 0\nTo move: Red\n")


@pytest.mark.parametrize(
    ("record", "last_line"),
    [
        (RECORD + '[Resigned "1"]', "Result: Red wins. Zoë resigned."),
        ('[Game "Enclosures"] [Stopped "yes"]', "Result: A draw. The players stopped the game, and the score stands."),
        (f"Look: https://example.org/#/link/{load(RECORD).link()}", "To move: Red"),
        ('[Game "Enclosures"] [Player1 "a\\u001b[2J\\u000ab"]', "To move: a [2J b"),
    ],
)
def test_check_reads_standard_input(run, record, last_line):
    assert run("check -", record)[1].splitlines()[-1] == last_line


@pytest.mark.parametrize(
    ("arguments", "typed", "cause"),
    [
        ("", "", "required"),
        ("frob", "", "invalid choice"),
        ("check", "", "required: FILE"),
        ("check game.txt other.txt", "", "check takes one file"),
        ("check missing.txt", "", "Cannot read missing.txt"),
        ("check .", "", "Cannot read ."),
        ("check -", "", "The record is empty."),
        ("check -", RECORD + RECORD + "(a1-b2)", "Line 9, move 5 (a1-b2): A line is straight"),
        ("analyse - --after 3", RECORD + LAST_ROUND, "from 0 to 2, the number of moves in the shortest game"),
        ("check -", RECORD + "a1-b2", "Line 5, move 6 (a1-b2): A line is straight"),
        pytest.param("check -", " " * 1_000_001, "at most 1 MB", id="too big"),
        ("play", "", "Name a game"),
        ("play chess", "", '"chess" is neither'),
        ("play enclosures size=9", "", "Size must be 8, 10 or 12"),
        ("play enclosures mode=duel", "", 'no option "mode"'),
        ("play enclosures seed=1", "", 'no option "seed"'),
        ("play enclosures size=8 SIZE=10", "", "given twice"),
        ("play enclosures --size 8", "", "Write an option as TAG=VALUE"),
        ("play enclosures --players human", "", "2 seats"),
        ("play enclosures --players human,genius", "", 'not "genius"'),
        ("play enclosures --seconds nan", "", "must be a number above 0"),
        ("play enclosures --seed x", "", "--seed"),
        ("play game.txt size=8", "", "A record sets its own options."),
        ("analyse game.txt other.txt", "", "analyse takes one file"),
        ("analyse game.txt --after 6", "", "from 0 to 5"),
        ("analyse game.txt --lines 0", "", "a whole number above 0"),
        ("match chess club club", "", "Game must be"),
        ("play enclosures --players human,21", "", "a level from 1 to 20"),
        ("match enclosures 3 0", "", "a level from 1 to 20"),
        ("match enclosures club", "", "takes 2 players, not 1"),
        ("match enclosures club human", "", 'mybot:choose, not "human"'),
        ("match enclosures club absent:choose", "", "No module named 'absent'"),
        ("match enclosures club math:pi", "", "math:pi is not a function"),
        ("match enclosures club club --size=8", "", "Write an option as TAG=VALUE"),
        ("match enclosures club club --games x", "", "a whole number above 0"),
        ("match enclosures club club --save .", "", "is not empty"),
        ("match enclosures club club --save game.txt", "", "Cannot save in game.txt"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, arguments, typed, cause):
    status, _, errors = run(arguments, typed)
    assert (status, errors.count("\n")) == (2, 1)
    assert cause in errors


def test_a_refused_move_is_explained_and_play_goes_on_until_the_input_ends(run):
    status, output, _ = run("play", "Enclosures\na1-a4\nfrob\n\nc4 c8\nmoves\nhelp\n")
    assert status == 0
    assert "The first line cannot run along the edge" in output
    assert '"frob" is not a move' in output
    assert "a5-d5 a5-e5 a5-f5 a6-d6" in output
    assert printed_game(output).dump() == '[Game "Enclosures"]\n\nc4-c8\n'


def test_the_computer_replies_and_undo_goes_back_to_the_persons_turn(run):
    _, output, _ = run("play enclosures --players human,beginner --seconds 0.01 size=8", "undo\nc2-c6\nundo\nd2-d6\n")
    game = printed_game(output)
    assert "no move of yours to take back" in output
    assert (game.tags["Size"], str(game.moves[0]), len(game.moves)) == ("8", "d2-d6", 2)
    assert f"Red (beginner) plays {game.moves[1]}." in output


def test_computers_play_a_whole_game_that_a_seed_repeats(run):
    arguments = "play counterpoint mode=three rounds=3 --players beginner,1,2 --seed 4"
    output = run(arguments)[1]
    assert printed_game(output).result
    assert "(lowest wins)" in output
    assert run(arguments)[1] == output


def test_resigning_is_recorded_and_can_be_taken_back(run):
    assert printed_game(run("play game.txt", "resign\nresign\na1-b1\n")[1]).tags["Resigned"] == "2"
    assert printed_game(run("play game.txt", "stop\nundo\na1-b1\nquit\nc4-d4")[1]) == load(RECORD).play("a1-b1")


def test_save_continues_the_file_that_was_loaded(run):
    _, output, _ = run("play game.txt", "a1-b1\nsave\nc4-d4\nsave\n")
    assert load(Path("game.txt").read_bytes()) == load(RECORD + "a1-b1 c4-d4")
    assert "[Game" not in output
    assert os.listdir() == ["game.txt"]


def test_save_never_replaces_another_file_or_a_records_comments(run):
    Path("notes.txt").write_text('[Game "Enclosures"] {my notes}')
    Path("Enclosures.txt").write_text("mine")
    _, output, _ = run("play notes.txt", "c4-c8\nsave game.txt\nsave notes.txt\nsave no/folder.txt\nsave\n")
    assert output.count("is already there") == 2
    assert "Cannot write no/folder.txt" in output
    assert Path("game.txt").read_bytes() == RECORD.encode()
    assert "{my notes}" in Path("notes.txt").read_text()
    assert Path("Enclosures.txt").read_text() == "mine"
    assert Path("Enclosures-2.txt").read_text() == '[Game "Enclosures"]\n\nc4-c8\n'


def test_analyse_prints_the_best_lines_of_a_position(run):
    status, output, _ = run("analyse - --after 1 --lines 2 --seconds 60", LAST_ROUND)
    heading, *lines = output.splitlines()[-3:]
    assert (status, heading) == (0, "The final lead of Player 2, proved:")
    assert [line.split()[0] for line in lines] == ["+5.0", "+0.0"]
    assert lines[0].endswith("e4-e5")


@pytest.mark.parametrize(("arguments", "record"), [("", LAST_ROUND), ("--review", LAST_ROUND.replace('"1"', '"9"'))])
def test_analyse_reviews_a_finished_game_and_on_request_any_other(run, arguments, record):
    status, output, _ = run(f"analyse - --seconds 0.01 {arguments}", record)
    assert status == 0
    assert re.search(r"2\. Player 2  a1-b1 +lost +\d+\.\d  best e4-e5\n", output)
    assert re.search(r"Player 2 lost \d+\.\d points in 1 move\.\n$", output)


def test_match_plays_a_bot_from_the_current_folder_and_saves_the_records(run):
    Path("first.py").write_text("def choose(state): return min(state.legal_moves())")
    status, output, errors = run("match enclosures first:choose --games 2 club size=8 --save games")
    games = [load(Path("games", name).read_bytes()) for name in ("1.txt", "2.txt")]
    assert (status, errors) == (0, "")
    assert [game.names for game in games] == [("first:choose", "club"), ("club", "first:choose")]
    assert output.splitlines()[2] == "club          100.0%  (34.2% to 100.0%)"


def test_match_reports_a_failing_bot_and_keeps_the_finished_games(run):
    Path("green.py").write_text("def choose(state): return [min(state.legal_moves())][state.to_move]")
    status, output, errors = run("match enclosures green:choose club size=8 --games 9 --save games")
    assert (status, os.listdir("games")) == (1, ["1.txt"])
    assert "IndexError" in errors
    assert len(printed_game(errors).moves) == 1
    assert output.startswith("Shares of 1 game,")


@needs_processes
def test_ctrl_c_prints_the_record_whole_even_in_an_ascii_locale():
    environment = {**ENVIRONMENT, "PYTHONIOENCODING": "ascii"}
    with subprocess.Popen(
        [*COMMAND, "play", "enclosures", "player1=Zoë"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=environment,
        encoding="utf-8",
        # A job that a shell put in the background inherits a deaf ear.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        print("c4-c8", file=process.stdin, flush=True)
        next(line for line in process.stdout if line == "To move: Red\n")
        process.send_signal(signal.SIGINT)
        output, errors = process.stdout.read(), process.stderr.read()
    assert (process.returncode, errors) == (130, "")
    assert printed_game(output).dump() == '[Game "Enclosures"]\n[Player1 "Zoë"]\n\nc4-c8\n'


# The bot hangs at the first move of the first game, and makes the file `hung` to say so.
SLOW_AT_FIRST = """
import pathlib, time
from diarygames.engine.matches.schedule import Schedule

FIRST = Schedule("counterpoint", [1, 1], 0, {"rounds": 1}).start(0).state

def choose(state):
    if state == FIRST:
        pathlib.Path("hung").touch()
        time.sleep(600)
    return state.legal_moves()[0]
"""


@needs_processes
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGKILL", -9)])
def test_a_match_that_is_ended_has_saved_its_finished_games_and_leaves_no_worker(tmp_path, name, status):
    (tmp_path / "slow.py").write_text(SLOW_AT_FIRST)
    arguments = "match counterpoint slow:choose beginner rounds=1 --games 3000000 --jobs 2 --save games"
    with subprocess.Popen(
        [*COMMAND, *arguments.split()],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=ENVIRONMENT,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not all((tmp_path / each).exists() for each in ("hung", "games/0000005.txt")):
            time.sleep(0.02)
        # Ctrl-C goes to every process of the command, and `kill` to the first alone.
        (os.killpg if name == "SIGINT" else os.kill)(process.pid, signal.Signals[name])
        # The pipes close only once every worker has gone.
        output, errors = process.communicate(timeout=30)
    saved = os.listdir(tmp_path / "games")
    assert (process.returncode, errors, "0000001.txt" in saved) == (status, "", False)
    if name != "SIGKILL":
        # The signal may come between counting a game and saving it.
        assert int(output.split()[2]) - len(saved) in (0, 1)


def test_match_takes_a_timeout(run):
    Path("asleep.py").write_text("import time\ndef choose(state): time.sleep(600)")
    status, _, errors = run("match enclosures asleep:choose club --timeout 0.05")
    assert (status, "within the timeout of 0.05 s" in errors) == (1, True)


@pytest.mark.parametrize(("platform", "code"), [("linux", errno.EPIPE), ("win32", errno.EINVAL)])
def test_a_closed_pipe_ends_the_command_quietly(run, monkeypatch, platform, code):
    class ClosedPipe(io.FileIO):
        def write(self, text):
            raise OSError(code, os.strerror(code))

    with ClosedPipe(os.devnull, "w") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        patch.setattr(sys, "platform", platform)
        assert run("check game.txt") == (0, "", "")


def test_version_is_printed(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert re.fullmatch(r"diarygames \d+\.\d+\.\d+\n", capsys.readouterr().out)


STUDY = RECORD.replace("a6-a1", "a6-a1 {too far} (a6-a5 {safer})")


def test_check_and_analyse_take_each_game_of_a_file_in_turn(run):
    status, output, _ = run("check -", STUDY + LAST_ROUND)
    assert status == 0 and output.startswith("Game 1 of 2\nEnclosures, 5 moves, 1 variation, 2 comments\n")
    assert "To move: Red\n\nGame 2 of 2\nCounterpoint, 2 moves\n" in output
    first, second = run("analyse - --seconds 0.01", STUDY + LAST_ROUND)[1].split("Game 2 of 2")
    assert "The final lead of Red" in first and "Player 2 lost" in second


def test_play_goes_on_from_the_main_line_of_a_study_and_never_writes_over_it(run):
    Path("study.txt").write_bytes(STUDY.encode())
    assert "is left alone" in run("play study.txt", "a1-b1\nsave study.txt\n")[1]
    assert Path("study.txt").read_bytes() == STUDY.encode()
    Path("study.txt").write_bytes((STUDY + STUDY).encode())
    assert "holds 2 games" in run("play study.txt")[2]
