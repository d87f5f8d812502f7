"""Giving a study away: as a link, as text, as a file or as a picture."""

from diarygames.control.base.controller import Task
from diarygames.control.base.platform import Platform
from diarygames.control.base.share_panel import SharePanel
from diarygames.control.board.controller import BoardController
from diarygames.control.board.snapshot import snapshot
from diarygames.control.study.session import StudySession
from diarygames.records.files import file_name
from diarygames.records.link import study_link

LONGEST_IN_A_CHAT = 2000
"""Discord's limit for a message, which is the least of the common ones."""


class Sharing:
    def __init__(self, platform: Platform, board: BoardController, session: StudySession, task: Task) -> None:
        self._platform, self._board, self.share_panel = platform, board, SharePanel(platform, task)
        self._session, self.is_too_long = session, False

    def link(self) -> None:
        link = f"{self._platform.site()}#/link/{study_link.write(self._session.share())}"
        advice = "The link holds the comments and variations, and opens at this move."
        self.is_too_long = len(link) > LONGEST_IN_A_CHAT
        if self.is_too_long:
            advice = f"This link has {len(link):,} characters, which is too long for most chats. Send the file instead."
        self.share_panel.open("Share this study", advice, link, f"A study of {self._session.study.start.kind.name}.")

    def copy(self) -> None:
        self.is_too_long, text = False, self._session.share_as_text()
        self.share_panel.copy_at_once("The study", text, lambda: self._done("The study is copied as text."))

    def download(self) -> None:
        self._platform.download(file_name(self._session.study.start, "-study.txt"), self._session.share_as_text())
        self._done("If no file arrives, choose More, then Copy as text.")

    def save_picture(self) -> None:
        self._platform.download_picture(file_name(self._board.scene.game, ".png"), snapshot(self._board.scene))
        self._done("If no picture arrives, choose More, then Share a link.")

    def _done(self, note: str) -> None:
        self._platform.close_dialogs()
        self._board.tell(note)
