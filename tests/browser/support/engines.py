"""The three browser engines, through WebDriver for the two that Playwright has only as its own patched builds."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait


def mini_browser():
    return next((str(path) for path in Path("/usr").glob("lib*/**/webkit2gtk-4.*/MiniBrowser")), None)


def firefox_program():
    return shutil.which("firefox") or shutil.which("firefox-esr")


def missing(engine):
    """The programs that this engine needs and this machine lacks."""
    needs = {
        "firefox": {"firefox": firefox_program(), "geckodriver": shutil.which("geckodriver")},
        "webkit": {name: shutil.which(name) for name in ("WebKitWebDriver", "Xvfb", "dbus-launch")},
    }
    return [name for name, found in needs[engine].items() if not found]


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox_program()
    options.add_argument("-headless")
    service = webdriver.FirefoxService(shutil.which("geckodriver"), log_output=str(folder / "driver.log"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            homes = {f"XDG_{kind}_HOME": str(folder / kind) for kind in ("CACHE", "CONFIG", "DATA")}
            environment = os.environ | homes | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = mini_browser()
            options.add_argument("--automation")
            log = str(folder / "driver.log")
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), log_output=log, env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class WebDriverPage:
    """As much of Playwright's page as the test needs."""

    def __init__(self, driver):
        self._driver = driver
        self.mouse = self
        driver.set_window_size(1280, 900)
        driver.set_script_timeout(120)

    def goto(self, url):
        self._driver.get(url)

    def reload(self):
        # Firefox's refresh() is the forced kind, which bypasses the service worker.
        self.evaluate("() => { document.documentElement.dataset.stale = true; setTimeout(() => location.reload()) }")
        wait = WebDriverWait(self._driver, 60, poll_frequency=0.1, ignored_exceptions=[WebDriverException])
        wait.until(lambda _: self.evaluate("() => !document.documentElement.dataset.stale"))

    def evaluate(self, function, argument=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click(self, x, y):
        actions = ActionChains(self._driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()
