"""A stored study as a row of My games. Only one of its lines is played out, however many it has."""

from diarygames.control.base.device import Device
from diarygames.control.library.rows import GameRow, thumbnail
from diarygames.control.study.session import unseated
from diarygames.core.words import counted, isolated
from diarygames.i18n import join_list
from diarygames.records.study.document import COMMENT, StudyDocument
from diarygames.records.study.tree import START
from diarygames.records.tags import one_line
from diarygames.storage.settings import PENCIL
from diarygames.storage.store import name_of
from diarygames.storage.studies import STUDIES, Studies

LONGEST_TITLE = 60


def study_row(device: Device, study_id: str) -> GameRow:
    """Raises RecordError."""
    _, at, document = Studies(device.store).read(study_id)
    end = document.main_line[-1]
    variations = sum(len(each[1:]) for each in document.children.values()) + bool(document.children[end])
    comments = len({fact.node for fact in document.facts.items if fact.kind == COMMENT})
    counts = (len(document.main_line) - 1, "move"), (variations, "variation"), (comments, "comment")
    return GameRow(
        id=name_of(STUDIES, study_id),
        address=f"#/studies/{study_id}",
        picture=thumbnail(document.game_at(at if at and document.has(at) else end), not device.settings.get(PENCIL)),
        game=document.start.kind.name,
        date=isolated(one_line(document.start.tags.get("Date", ""))[:10]),
        players=_title(document),
        standing=" · ".join(counted(*each) for each in counts if each[0]) or "A position",
        delete_label=f"Delete: {description(document)}",
    )


def description(document: StudyDocument) -> str:
    return f"A study of {document.start.kind.name}, {_title(document)}"


def description_of_part(part: StudyDocument, whole: StudyDocument) -> str:
    """Of moves or comments that were deleted from a study."""
    return f"Moves or comments from a study of {part.start.kind.name}, {_title(whole)}"


def _title(document: StudyDocument) -> str:
    """The comment on its start, or else its players."""
    if title := one_line(document.comment(START)):
        return isolated(title if len(title) <= LONGEST_TITLE else f"{title[: LONGEST_TITLE - 1]}…")
    return join_list(unseated(document.start).names)
