from types import SimpleNamespace

from playwright.sync_api import expect

from tools.bench.page.editing import serving_a_copy
from tools.browser.driving import wait_until_offline_ready


def test_a_reload_shows_an_edit_and_its_traceback_shows_the_line(visit, problems, tmp_path):
    problems.expect("ZeroDivisionError|status of 500|status of 404")
    with serving_a_copy(tmp_path) as url:
        page = visit(server=SimpleNamespace(url=url), service_worker=True)
        wait_until_offline_ready(page)
        edited = tmp_path / "py/diarygames/web/platform/uncaught.py"

        edited.write_text("def broken(:\n")
        page.reload()
        expect(page.locator("body")).to_contain_text("diarygames/web/platform/uncaught.py, line 1")

        edited.write_text("share = 1 / 0\n")
        page.reload()
        expect(page.locator("#loader-text")).to_contain_text("share = 1 / 0")
