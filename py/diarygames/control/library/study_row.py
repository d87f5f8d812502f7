"""A stored study as a row of My games. Only one of its lines is played out, however many it has."""

from diarygames.control.base.device import Device
from diarygames.control.board.thumbnail import thumbnail
from diarygames.control.library.rows import GameRow, date_of, delete_label, in_a_row
from diarygames.control.study.session import unseated
from diarygames.core.words import isolated
from diarygames.i18n import _, join_list, ngettext
from diarygames.records.study.document import COMMENT, StudyDocument
from diarygames.records.study.tree import START
from diarygames.records.tags import one_line
from diarygames.storage.games.studies import STUDIES, Studies
from diarygames.storage.player.settings import PENCIL
from diarygames.storage.store import name_of

LONGEST_TITLE = 60


def study_row(device: Device, study_id: str) -> GameRow:
    """Raises RecordError."""
    _stamp, at, document = Studies(device.store).read(study_id)
    end = document.main_line[-1]
    variations = sum(len(each[1:]) for each in document.children.values()) + bool(document.children[end])
    comments = len({fact.node for fact in document.facts.items if fact.kind == COMMENT})
    moves = len(document.main_line) - 1
    counts = (
        (moves, ngettext("{count} move", "{count} moves", moves)),
        (variations, ngettext("{count} variation", "{count} variations", variations)),
        (comments, ngettext("{count} comment", "{count} comments", comments)),
    )
    return GameRow(
        id=name_of(STUDIES, study_id),
        address=f"#/studies/{study_id}",
        picture=thumbnail(document.game_at(at if at and document.has(at) else end), not device.settings.get(PENCIL)),
        game=_(document.start.kind.name),
        date=date_of(document.start),
        players=_title(document),
        standing=in_a_row(text for count, text in counts if count) or _("A position"),
        delete_label=delete_label(description(document)),
    )


def description(document: StudyDocument) -> str:
    return in_a_row([_("A study of {game}", game=_(document.start.kind.name)), _title(document)])


def description_of_part(part: StudyDocument, whole: StudyDocument) -> str:
    """Of moves or comments that were deleted from a study."""
    return in_a_row([_("Moves or comments from a study of {game}", game=_(part.start.kind.name)), _title(whole)])


def _title(document: StudyDocument) -> str:
    """The comment on its start, or else its players."""
    if title := one_line(document.comment(START)):
        return isolated(title if len(title) <= LONGEST_TITLE else f"{title[: LONGEST_TITLE - 1]}…")
    return join_list(unseated(document.start).names)
