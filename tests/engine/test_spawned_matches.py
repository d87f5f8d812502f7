"""Matches where processes are spawned, as on macOS and Windows. Each test runs a program of its own."""

import os
import subprocess
import sys
from pathlib import Path

import diarygames

ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(diarygames.__file__).parents[1])}
SETUP = """
import random, threading
from diarygames import match
from diarygames.engine.matches import workers

workers.START_METHOD = "spawn"
LOCK = threading.Lock()

def anything(state):
    return random.choice(state.legal_moves())

def locking(state):
    with LOCK:
        return anything(state)

def play(bot, jobs=2):
    return match("counterpoint", [bot, "beginner"], games=2, jobs=jobs, rounds=1)
"""


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], env=ENVIRONMENT, capture_output=True, text=True, timeout=120)


def in_a_notebook(code):
    """As in a notebook, there is no file from which another process could import the bots."""
    return python("-c", SETUP + code)


def in_a_script(code, folder):
    (folder / "script.py").write_text(SETUP + code)
    return python(folder / "script.py")


def test_a_notebooks_bot_plays_as_it_does_with_one_job():
    done = in_a_notebook("bot = lambda state: anything(state); print(play(bot) == play(bot, jobs=1))")
    assert (done.stdout, done.stderr) == ("True\n", "")


def test_a_notebooks_bot_that_cannot_be_sent_is_refused_with_the_cause():
    error = in_a_notebook("play(locking)").stderr.splitlines()[-1]
    assert error.startswith("ValueError: locking uses a value") and "_thread.lock" in error


def test_a_bot_that_another_process_cannot_load_is_reported_with_the_cause():
    code = "class Bot:\n __call__ = anything\n def __reduce__(self): return int, ('no number',)\nplay(Bot())"
    errors = in_a_notebook(code).stderr
    assert "could not load the bots" in errors and "'no number'" in errors.splitlines()[-1]


def test_a_scripts_bot_may_use_a_value_that_cannot_be_pickled(tmp_path):
    done = in_a_script('if __name__ == "__main__": print(len(play(locking).games))', tmp_path)
    assert (done.stdout, done.stderr) == ("2\n", "")


def test_a_script_without_the_main_guard_is_told_to_add_it(tmp_path):
    assert 'if __name__ == "__main__":' in in_a_script("play(anything)", tmp_path).stderr.splitlines()[-1]
