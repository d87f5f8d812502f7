"""An earlier release's site, for benchmarks to compare with."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.site.paths import NODE_MODULES, ROOT
from tools.site.server import read_folder

LAST_RELEASE = "42224a3"


def release_site(commit: str = LAST_RELEASE) -> dict[str, bytes]:
    """Taken from git and built by that commit's own tools."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        environment = os.environ | {"PYTHONPATH": "py", "DIARYGAMES_NODE_MODULES": str(NODE_MODULES)}
        subprocess.check_output([sys.executable, "-m", "tools.site.build"], cwd=folder, env=environment)
        return read_folder(Path(folder, "dist"))
