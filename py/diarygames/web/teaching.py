"""What lessons, puzzles and hints share on the page."""

from diarygames.core import Move
from diarygames.learn.hints import Hint
from diarygames.storage.progress import Progress
from diarygames.web.board.widget import Stage
from diarygames.web.platform.dom import speak
from diarygames.web.platform.storage import store

progress = Progress(store)


def show_hint(stage: Stage, hint: Hint, in_full: bool) -> None:
    if in_full:
        note = f"Hint: {hint.move} {hint.reason}."
        stage.point_out(note, arrow=Move.parse(hint.move))
    else:
        note = f"{hint.nudge} Press Hint again for the move."
        stage.point_out(note, hint.rings)
    speak(note)
