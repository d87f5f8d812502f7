"""What the build writes."""

import json
import lzma
import marshal
import re
import struct
import subprocess

import pytest

from tools.site import imports, packs
from tools.site.build import build, write
from tools.site.paths import PYODIDE, ROOT, BuildError
from tools.site.server import read_folder


def names_in(dist, *pack_names):
    return {path for name in pack_names for path in marshal.loads(packs.unpacked(dist, name))}


def test_the_command_writes_the_same_bytes_that_the_tests_serve(dist, tmp_path):
    write({"sw.js": b"", "assets/of-an-earlier-build.js": b""}, tmp_path)
    subprocess.run([ROOT / "build.sh", "build", "--out", tmp_path], cwd=ROOT, check=True)
    assert read_folder(tmp_path) == dist


def test_a_folder_of_other_files_is_not_overwritten(tmp_path):
    (tmp_path / "thesis.txt").write_text("Chapter one")
    with pytest.raises(BuildError, match="left alone"):
        write({"index.html": b""}, tmp_path)
    assert read_folder(tmp_path) == {"thesis.txt": b"Chapter one"}


def test_the_first_pack_holds_the_boards_and_the_others_everything_else(dist):
    first, whole = names_in(dist, "app"), names_in(dist, "app", "appRest", "weights")
    assert {"diarygames/web/app.pyc", "diarygames/games/counterpoint/view/board.pyc"} <= first
    assert [name for name in first if not name.endswith(".pyc")] == []
    assert {"diarygames/engine/engine.pyc", "diarygames/games/enclosures/ai/weights.bin"} <= whole - first
    assert {name.rpartition(".")[2] for name in names_in(dist, "weights")} == {"bin"}
    assert [name for name in names_in(dist, "appRest") if name.endswith(".bin")] == []
    assert [name for name in whole if name.endswith((".py", ".html"))] == []


def test_pyodide_ships_unchanged(dist):
    shipped = {path.rpartition("/")[2]: content for path, content in dist.items() if "/pyodide-" in path}
    assert lzma.decompress(shipped["pyodide.asm.wasm.xz"]) == (PYODIDE / "pyodide.asm.wasm").read_bytes()
    assert shipped["pyodide.asm.js"] == (PYODIDE / "pyodide.asm.mjs").read_bytes()


def test_pages_publishes_every_file(dist):
    """Jekyll, where it runs, drops whatever starts with an underscore or a dot."""
    assert [path for path in dist if re.search(r"(^|/)[._]", path)] == []


def test_the_licences_name_all_that_is_bundled(dist):
    text = dist["licences.txt"].decode()
    for name, version in json.loads((ROOT / "package.json").read_text())["dependencies"].items():
        assert f"{name} {version}" in text
    for terms in ["Mozilla Public License", "Apache License", "SIL OPEN FONT LICENSE", "PYTHON SOFTWARE FOUNDATION"]:
        assert terms in text


def test_the_licences_hold_our_own_and_those_of_the_code_that_pyodide_has_copied_in(dist):
    text = dist["licences.txt"].decode()
    sources = json.loads((PYODIDE / "pyodide.mjs.map").read_bytes())["sources"]
    copied = {source.rpartition("/")[2].removesuffix(".ts") for source in sources if "/vendor/" in source}
    assert copied == {"error-stack-parser", "stackframe"}
    assert [name for name in copied if name not in text] == []
    assert "Copyright (c) 2017 Eric Wendelin and other contributors\n\nPermission is hereby granted" in text
    assert (ROOT / "LICENSE").read_text() in text


def test_dependencies_are_pinned_without_addresses():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()
    lines = [line for name in ("build", "dev") for line in (ROOT / f"requirements-{name}.txt").read_text().splitlines()]
    assert [line for line in lines if not re.fullmatch(r"#.*|[\w.-]+==[\w.]+", line)] == []


def test_the_closure_follows_only_the_imports_that_run():
    sources = {
        "game/__init__.py": b"",
        "game/app.py": b"from . import board\nif TYPE_CHECKING:\n import game.types\ndef hint():\n import game.search",
        "game/board.py": b"class Board:\n from .shapes.round import Disc",
        "game/shapes/__init__.py": b"",
        "game/shapes/round.py": b"from ..app import hint",
        "game/search.py": b"",
        "game/types.py": b"",
    }
    assert sources.keys() - imports.closure(["game.app"], sources) == {"game/search.py", "game/types.py"}


def test_a_syntax_error_names_its_file_and_line():
    with pytest.raises(BuildError, match=r"game/app\.py, line 2"):
        imports.closure(["game.app"], {"game/app.py": b"\ndef ("})


def test_a_link_has_a_preview_whose_picture_is_at_a_whole_address(monkeypatch):
    monkeypatch.setenv("DIARYGAMES_URL", "https://example.org/games")
    files = build()
    tags = dict(re.findall(r'property="og:([\w:]+)" content="([^"]+)"', files["index.html"].decode()))
    assert tags["title"] == "Diary Games" and "Sackson" in tags["description"]
    assert tags["image"] == "https://example.org/games/preview.png"
    assert struct.unpack(">II", files["preview.png"][16:24]) == (int(tags["image:width"]), int(tags["image:height"]))


def test_the_stylesheet_has_nothing_that_firefox_115_lacks(dist):
    (sheet,) = (content.decode() for path, content in dist.items() if path.endswith(".css"))
    assert re.findall(r":has\(|light-dark\(|@starting-style|@scope|content-visibility", sheet) == []
