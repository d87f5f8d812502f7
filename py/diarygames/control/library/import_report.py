"""What an import did, in words."""

from diarygames.core.words import counted
from diarygames.storage.imports import ImportOutcome, Report
from diarygames.storage.progress import PROGRESS
from diarygames.storage.results import RESULTS_LOG
from diarygames.storage.settings import SETTINGS
from diarygames.storage.trash import TRASH

_OUTCOMES = {
    ImportOutcome.ADDED: "Imported {}.",
    ImportOutcome.UPDATED: "Brought {} up to date.",
    ImportOutcome.KNOWN: "You already had {}.",
    ImportOutcome.DELETED: "Moved {} to Deleted, as on the other device.",
    ImportOutcome.LEFT_DELETED: "Left {} that you had deleted under Deleted, below.",
}
_CHANGES = {
    PROGRESS.name: "Added to your lessons and puzzles.",
    RESULTS_LOG.name: "Added to your results.",
    SETTINGS.name: "Took the settings that you had not chosen here.",
    TRASH.name: "Brought the list of deleted things up to date.",
}


def report_in_words(report: Report) -> str:
    said = []
    for outcome, sentence in _OUTCOMES.items():
        if games := report.games[outcome]:
            said.append(sentence.format(counted(games, "game")))
        if studies := report.studies[outcome]:
            said.append(sentence.format("1 study" if studies == 1 else f"{studies} studies"))
    if report.reviews:
        said.append(f"Imported {counted(report.reviews, 'review')}.")
    if report.reviews_left_out:
        said.append(f"There was no room for {counted(report.reviews_left_out, 'review')}, which can be made again.")
    said += [sentence for name, sentence in _CHANGES.items() if name in report.changed]
    if report.unreadable:
        said.append(f"Kept {counted(report.unreadable, 'item')} that cannot be opened, below.")
    return " ".join(said) or "There was nothing new in that file."
