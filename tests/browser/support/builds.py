"""Other builds of the site, for tests that deploy one."""

import shutil

from tools.site.build import build
from tools.site.paths import ROOT


def build_with(folder, additions):
    """The site, with text added to the end of some files under py/, new or old."""
    shutil.copytree(ROOT / "py", folder, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True)
    for path, text in additions.items():
        with (folder / path).open("a") as file:
            file.write(text)
    return build(source=folder)
