"""The package and its command, installed away from the checkout, with no Node."""

import os
import shutil
import subprocess
import sys
import venv

import pytest

from tools.site.paths import ROOT

RECORD = '[Game "Enclosures"]\n\nc4-c8 a6-e6\n'
USE = """
import diarygames
for name in ("enclosures", "counterpoint"):
    state = diarygames.new_game(name).state
    assert diarygames.choose_move(state, level="master", seconds=0.05) in state.legal_moves()
    assert diarygames.puzzles(name)
print(diarygames.__file__)
"""
OFFLINE = ["--no-index", "--no-deps"]
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, cwd, status=0, **options):
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True, **options)
    assert done.returncode == status, done.stderr
    return done


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the files as they are now, committed or not."""
    shutil.copytree(ROOT / "py", folder / "py")
    for file in filter(os.path.isfile, ROOT.iterdir()):
        if file.name != ".git":
            shutil.copy(file, folder)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@localhost", "commit", "--no-gpg-sign", "-m.", cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_package_plays_and_checks(source, tmp_path):
    home = tmp_path / "venv"
    venv.create(home)
    python, command = home / "bin" / "python", home / "bin" / "diarygames"
    # This environment's pip and hatchling build it, so that the test needs no network.
    pip = [sys.executable, "-m", "pip"]
    built = tmp_path / "built"
    run(*pip, "wheel", *OFFLINE, "--no-build-isolation", "-w", built, source(tmp_path / "source"), cwd=tmp_path)
    run(*pip, "--python", python, "install", *OFFLINE, *built.iterdir(), cwd=tmp_path)

    assert run(python, "-c", USE, cwd=tmp_path).stdout.startswith(str(home))
    (tmp_path / "game.txt").write_text(RECORD)
    assert "Green" in run(command, "check", "game.txt", cwd=tmp_path).stdout
    assert "absent.txt" in run(command, "check", "absent.txt", cwd=tmp_path, status=2).stderr
    assert "Green" in run(command, "play", "enclosures", cwd=tmp_path, input="c4-c8\nquit\n").stdout
