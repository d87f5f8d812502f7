"""What the tests of lessons, puzzles, hints and review share."""

from diarygames.core import Point


def key_in(page, move):
    """Play a move on the focused board, knowing only what a screen reader is told of the cursor."""
    for point in move:
        page.keyboard.press("ArrowLeft")
        here = Point.parse(page.text_content("#voice").partition(",")[0])
        keys = ["ArrowRight"] * (point.col - here.col) + ["ArrowLeft"] * (here.col - point.col)
        keys += ["ArrowUp"] * (point.row - here.row) + ["ArrowDown"] * (here.row - point.row)
        for key in (*keys, "Enter"):
            page.keyboard.press(key)
    if page.is_visible("#confirm"):
        page.keyboard.press("j")


def words_fit(page):
    """All that is said under the board can be read without scrolling it."""
    return page.eval_on_selector(".words", "words => words.scrollHeight <= words.clientHeight + 1")
