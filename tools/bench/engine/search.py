"""The computer player's positions a second, timekeeping and memory, under CPython and Pyodide."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.bench.engine.matches import VARIANTS
from tools.site import pyodide

ROOT = Path(__file__).parents[3]
SCRIPT = """
import sys
sys.path[:0] = {paths!r}
from tools.bench.engine.search_probe import report
report(*{variant!r}, {seconds!r}, {long!r})
"""


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench search", description=__doc__)
    parser.add_argument("--python", choices=("cpython", "pyodide"), action="append", help="default: both")
    parser.add_argument("--seconds", type=float, default=1.0, help="a move")
    parser.add_argument("--long", type=float, default=15.0, help="the seconds of the one long think")
    args = parser.parse_args(argv)
    for python in args.python or ("cpython", "pyodide"):
        for variant in ("enclosures", "duel", "four"):
            # A new interpreter each time, so that the first move's costs and the memory are the game's own.
            with tempfile.TemporaryDirectory() as name:
                script, paths = Path(name, "probe.py"), [str(ROOT), str(ROOT / "py")]
                script.write_text(
                    SCRIPT.format(paths=paths, variant=VARIANTS[variant], seconds=args.seconds, long=args.long)
                )
                command = [sys.executable, str(script)]
                if python == "pyodide":
                    command = pyodide.command(script, pyodide.whole_library(), [], Path(name), ROOT)
                print(python, variant, flush=True)
                subprocess.run(command, check=True)
