"""Finds the Chromium that tests and benchmarks drive. Run as a module, it gets one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
NO_CHROMIUM = """\
The browser tests need Chromium, and Playwright could not download it. Install it, then run this again:
    Debian:  sudo apt-get install chromium
    Fedora:  sudo dnf install chromium
    macOS:   brew install --cask google-chrome
Or name the program in DIARYGAMES_CHROMIUM."""


def installed_chromium() -> str | None:
    on_mac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    return os.environ.get("DIARYGAMES_CHROMIUM") or next(filter(None, map(shutil.which, [*NAMES, on_mac])), None)


def chromium_path(playwright: Playwright) -> str:
    return installed_chromium() or playwright.chromium.executable_path


def launch(playwright: Playwright, *arguments: str, gpu: bool = False) -> Browser:
    """With `gpu`, pixels are drawn in the GPU process as on a real device, though by a software stand-in."""
    emulated = ["--enable-gpu", "--use-angle=swiftshader", "--ignore-gpu-blocklist", "--enable-gpu-rasterization"]
    graphics = emulated if gpu else ["--disable-gpu"]
    return playwright.chromium.launch(executable_path=chromium_path(playwright), args=[*graphics, *arguments])


def launch_with_profile(playwright: Playwright, folder: str) -> BrowserContext:
    """A browser that stores on disk, as a player's does. The contexts of `launch` store in memory."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=chromium_path(playwright), args=["--disable-gpu"], service_workers="block"
    )


def main() -> None:
    if installed_chromium():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    if subprocess.run(
        [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"], check=False
    ).returncode:
        sys.exit(NO_CHROMIUM)


if __name__ == "__main__":
    main()
