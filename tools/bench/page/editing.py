"""Time from saving a Python file to playing with it, under `./build.sh serve`."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tools.browser import browsers, driving
from tools.site.paths import NODE_MODULES, ROOT

TARGET_SECONDS = 5


@contextmanager
def serving_a_copy(folder: Path) -> Iterator[str]:
    """Run `./build.sh serve` on a copy of the sources in `folder`, and give its address."""
    ignore = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "dist", "build", "docs", "tests")
    shutil.copytree(ROOT, folder, ignore=ignore, dirs_exist_ok=True)
    environment = os.environ | {"DIARYGAMES_NODE_MODULES": str(NODE_MODULES), "DIARYGAMES_VENV": sys.prefix}
    command = [str(folder / "build.sh"), "serve", "--port", "0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
        finally:
            process.terminate()


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench editing", description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    runs = parser.parse_args(argv).runs
    seconds = []
    with tempfile.TemporaryDirectory() as name, serving_a_copy(Path(name)) as url, sync_playwright() as playwright:
        page = driving.new_context(browsers.launch(playwright), url, service_worker=True).new_page()
        page.goto(url + "#/enclosures")
        driving.wait_until_offline_ready(page)
        for _ in range(runs):
            started = time.time()
            with Path(name, "py/diarygames/web/app.py").open("a") as file:
                file.write(f"EDITED = {started}\n")
            driving.reload(page)
            seconds.append(time.time() - started)
            assert driving.run_python(page, "from diarygames.web.app import EDITED as result") == started
            driving.wait_until_offline_ready(page)
    print(f"{median(seconds):.1f} s ({min(seconds):.1f} to {max(seconds):.1f}), target {TARGET_SECONDS} s")
