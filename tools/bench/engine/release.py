"""Today's `master`, or another level, against the first release's, which is taken from git."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from diarygames.search.levels import LEVELS
from tools.bench.engine.matches import SHORT
from tools.bench.engine.release_probe import PACKAGE
from tools.site import pyodide
from tools.site.paths import ROOT

COMMIT = "9f189c1"
MATCHES: dict[str, tuple[str, dict[str, object], int]] = {
    "enclosures": ("enclosures", {}, 200),
    "duel": ("duel", {}, 200),
    "diagonals": ("duel", {"diagonals": True}, 100),
    "three": ("three", SHORT, 120),
    "four": ("four", SHORT, 120),
}
SCRIPT = """
import sys
sys.path[:0] = {paths!r}
from tools.bench.engine.release_probe import report
report(*{arguments!r})
"""


def unpack(folder: Path) -> None:
    """Writes the first release's package under another name, so that one interpreter can hold both."""
    archive = subprocess.check_output(["git", "archive", f"--prefix={PACKAGE}/", f"{COMMIT}:py/diarygames"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    for path in folder.rglob("*.py"):
        path.write_bytes(path.read_bytes().replace(b"diarygames", PACKAGE.encode()))


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench release", description=__doc__)
    parser.add_argument("--game", choices=MATCHES, action="append", help="default: all")
    parser.add_argument("--level", choices=LEVELS, default="master")
    parser.add_argument("--games", type=int, help="default: from 100 to 200")
    parser.add_argument("--seconds", type=float, nargs=2, default=(0.3, 0.3), metavar=("OURS", "THEIRS"))
    parser.add_argument("--pyodide", action="store_true", help="play under Pyodide, in Node")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as name:
        unpack(Path(name))
        script, paths = Path(name, "play.py"), [str(ROOT), str(ROOT / "py"), name]
        command = [sys.executable, str(script)]
        if args.pyodide:
            command = pyodide.command(script, pyodide.whole_library(), [], Path(name), ROOT)
        for game in args.game or MATCHES:
            variant, options, games = MATCHES[game]
            arguments = variant, args.level, options, args.games or games, *args.seconds, args.seed
            script.write_text(SCRIPT.format(paths=paths, arguments=arguments))
            print(f"{game:11}", end="", flush=True)
            subprocess.run(command, check=True)
