"""What the site is compared with: a stock PyScript page that says hello, on the same PyScript and Pyodide."""

from tools.site.paths import PYODIDE, PYSCRIPT
from tools.site.server import read_folder

PAGE = b"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Hello</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display, window
display("hello")
window.performance.mark("playable")
</script>
"""


def files() -> dict[str, bytes]:
    folders = {"pyscript": PYSCRIPT / "dist", "pyodide": PYODIDE}
    return {"index.html": PAGE} | {
        f"{name}/{path}": content for name, folder in folders.items() for path, content in read_folder(folder).items()
    }
