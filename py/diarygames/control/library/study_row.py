"""A stored study as a row of My games."""

from typing import NamedTuple

from diarygames.control.base.device import Device
from diarygames.control.library.rows import GameRow, thumbnail
from diarygames.control.study.session import unseated
from diarygames.core.words import counted, isolated, spoken
from diarygames.records.study.study import Study
from diarygames.records.study.tree import START
from diarygames.records.tags import one_line
from diarygames.storage import studies
from diarygames.storage.settings import PENCIL
from diarygames.storage.trash import STUDY

LONGEST_TITLE = 60
STAGE = "study"


class Listed(NamedTuple):
    """It sorts among the summaries of games. Its id is the one that it would have in the trash."""

    updated: int
    id: str
    stage: str = STAGE


def listed(shelf: studies.Studies) -> list[Listed]:
    return [Listed(studies.updated(text), STUDY + study_id) for study_id, text in shelf.texts().items()]


def study_row(device: Device, listed_id: str, text: str) -> GameRow:
    """Raises RecordError."""
    study, at = studies.decode(text)
    counts = (len(study.game.moves), "move"), (study.variations, "variation"), (study.comments, "comment")
    return GameRow(
        id=listed_id,
        address=f"#/studies/{listed_id.removeprefix(STUDY)}",
        picture=thumbnail(study.game_at(at) if at else study.game, not device.settings.get(PENCIL)),
        game=study.start.kind.name,
        date=isolated(one_line(study.start.tags.get("Date", ""))[:10]),
        players=_title(study),
        standing=" · ".join(counted(*each) for each in counts if each[0]) or "A position",
        delete_label=f"Delete: {description(study)}",
    )


def description(study: Study) -> str:
    return f"A study of {study.start.kind.name}, {_title(study)}"


def _title(study: Study) -> str:
    """The comment on its start, or else its players."""
    if title := one_line(study.entries[START].comment):
        return isolated(title if len(title) <= LONGEST_TITLE else f"{title[: LONGEST_TITLE - 1]}…")
    return spoken(unseated(study.start).names)
