"""Where the build finds things."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PWA = ROOT / "pwa"
NODE_MODULES = Path(os.environ.get("DIARYGAMES_NODE_MODULES") or ROOT / "node_modules").resolve()
PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core"
# Everything in it is named by the hash of its inputs, so checkouts that share node_modules can share it.
CACHE = NODE_MODULES / ".cache" / "diarygames"


class BuildError(Exception):
    """The site cannot be built, for a reason that the message gives in full."""
