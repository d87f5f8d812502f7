"""The guide "Write a bot", followed from top to bottom."""

import doctest
import os
import re
from pathlib import Path

from diarygames.cli import main

GUIDE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")


def blocks(language):
    return "\n".join(re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL))


def test_the_guide_does_what_it_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mybot.py").write_text(blocks("python"))
    monkeypatch.syspath_prepend(tmp_path)
    assert len(blocks("python").splitlines()) == 10

    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(blocks("pycon"), {}, "bots.md", None, 0))
    assert (result.attempted > 0, result.failed) == (True, 0)

    command, *arguments = blocks("sh").split()
    assert (command, main([*arguments, "--games", "2"])) == ("diarygames", 0)
    assert len(os.listdir("games")) == 2
