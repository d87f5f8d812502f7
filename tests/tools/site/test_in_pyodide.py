"""The package's tests again, in the Pyodide that ships (Python 3.14, 32 bits) and on the bytecode that ships."""

import json
import subprocess
from pathlib import Path

import pytest

from tools.site import imports, packs, pyodide
from tools.site.paths import ROOT

# Hypothesis and NumPy have compiled parts, and docstrings, the command and the SVG writer do not ship.
UNAVAILABLE = {"doctest", "hypothesis", "numpy", "tools", "diarygames.cli", "diarygames.drawing.svg"}
FOLDERS = ["core", "drawing", "input", "games", "records", "search", "learn", "play", "storage"]


def runs_in_pyodide(path):
    return not UNAVAILABLE & imports.imported_by(path.name, path.read_bytes(), in_functions=True)


def files_in(folder):
    files = [str(path) for path in sorted((ROOT / "tests" / folder).rglob("test_*.py")) if runs_in_pyodide(path)]
    assert files, f"No test of tests/{folder} can run in Pyodide."
    return files


def test_the_package_passes_its_tests_in_pyodide(dist, tmp_path):
    files = [file for folder in FOLDERS for file in files_in(folder)]
    assert str(ROOT / "tests" / "games" / "test_cases.py") in files
    site_packages = Path(pytest.__file__).parents[1]
    options = ["-q", "--capture=sys", "--disable-plugin-autoload", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
    request = {
        "root": str(ROOT),
        "site_packages": str(site_packages),
        "arguments": [*options, "-o", "pythonpath=.", "-p", "tests.tools.site.sampling", *files],
    }
    (tmp_path / "request.json").write_text(json.dumps(request))

    shipped = [packs.unpacked(dist, name) for name in ("stdlib", "stdlibRest", "app", "appRest", "weights")]
    folders = [ROOT] if site_packages.is_relative_to(ROOT) else [ROOT, site_packages]
    command = pyodide.command(pyodide.INSIDE / "run_tests.py", pyodide.whole_library(), shipped, tmp_path, *folders)
    done = subprocess.run(command, capture_output=True, text=True)
    print(done.stdout)
    assert done.returncode == 0, done.stderr
    assert " passed" in done.stdout
