"""What an import did, in words."""

from diarygames.i18n import N_, _, ngettext, sentences
from diarygames.storage.imports import ImportOutcome, Report
from diarygames.storage.player.mistakes import MISTAKES
from diarygames.storage.player.people import PEOPLE
from diarygames.storage.player.progress import PROGRESS
from diarygames.storage.player.results import RESULTS_LOG
from diarygames.storage.player.settings import SETTINGS
from diarygames.storage.player.tally import TALLY
from diarygames.storage.trash import TRASH

_CHANGES = {
    MISTAKES.name: N_("Added to your mistakes to practise."),
    PROGRESS.name: N_("Added to your lessons and puzzles."),
    RESULTS_LOG.name: N_("Added to your results."),
    TALLY.name: N_("Added to the tally of your games together."),
    PEOPLE.name: N_("Brought the list of people who play here up to date."),
    SETTINGS.name: N_("Took the settings that you had not chosen here."),
    TRASH.name: N_("Brought the list of deleted things up to date."),
}


def report_in_words(report: Report) -> str:
    said = []
    for outcome in ImportOutcome:
        if games := report.games[outcome]:
            said.append(_of_games(outcome, games))
        if studies := report.studies[outcome]:
            said.append(_of_studies(outcome, studies))
    if count := report.reviews:
        said.append(ngettext("Imported {count} review.", "Imported {count} reviews.", count))
    if count := report.reviews_left_out:
        said.append(
            ngettext(
                "There was no room for {count} review, which can be made again.",
                "There was no room for {count} reviews, which can be made again.",
                count,
            )
        )
    said += [_(sentence) for name, sentence in _CHANGES.items() if name in report.changed]
    if count := report.unreadable:
        said.append(
            ngettext(
                "Kept {count} item that cannot be opened, below.",
                "Kept {count} items that cannot be opened, below.",
                count,
            )
        )
    return sentences(*said) or _("There was nothing new in that file.")


def _of_games(outcome: ImportOutcome, count: int) -> str:
    match outcome:
        case ImportOutcome.ADDED:
            return ngettext("Imported {count} game.", "Imported {count} games.", count)
        case ImportOutcome.UPDATED:
            return ngettext("Brought {count} game up to date.", "Brought {count} games up to date.", count)
        case ImportOutcome.KNOWN:
            return ngettext("You already had {count} game.", "You already had {count} games.", count)
        case ImportOutcome.DELETED:
            return ngettext(
                "Moved {count} game to Deleted, as on the other device.",
                "Moved {count} games to Deleted, as on the other device.",
                count,
            )
        case ImportOutcome.LEFT_DELETED:
            return ngettext(
                "Left {count} game that you had deleted under Deleted, below.",
                "Left {count} games that you had deleted under Deleted, below.",
                count,
            )


def _of_studies(outcome: ImportOutcome, count: int) -> str:
    match outcome:
        case ImportOutcome.ADDED:
            return ngettext("Imported {count} study.", "Imported {count} studies.", count)
        case ImportOutcome.UPDATED:
            return ngettext("Brought {count} study up to date.", "Brought {count} studies up to date.", count)
        case ImportOutcome.KNOWN:
            return ngettext("You already had {count} study.", "You already had {count} studies.", count)
        case ImportOutcome.DELETED:
            return ngettext(
                "Moved {count} study to Deleted, as on the other device.",
                "Moved {count} studies to Deleted, as on the other device.",
                count,
            )
        case ImportOutcome.LEFT_DELETED:
            return ngettext(
                "Left {count} study that you had deleted under Deleted, below.",
                "Left {count} studies that you had deleted under Deleted, below.",
                count,
            )
