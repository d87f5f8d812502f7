"""Giving a study away: as a link, as text, as a file or as a picture."""

from diarygames.control.base.controller import Task
from diarygames.control.base.platform import Platform
from diarygames.control.base.share_panel import SharePanel
from diarygames.control.board.controller import BoardController
from diarygames.control.board.snapshot import snapshot
from diarygames.control.study.session import StudySession
from diarygames.i18n import _
from diarygames.records.files import file_name
from diarygames.records.link import study_link

LONGEST_IN_A_CHAT = 2000
"""Discord's limit for a message, which is the least of the common ones."""


class Sharing:
    def __init__(self, platform: Platform, board: BoardController, session: StudySession, task: Task) -> None:
        self._platform, self._board, self._session = platform, board, session
        self.share_panel = SharePanel(platform, task)

    def link(self) -> None:
        link = f"{self._platform.site()}#/link/{study_link.write(self._session.share())}"
        advice = _("The link holds the comments and variations, and opens at this move.")
        if len(link) > LONGEST_IN_A_CHAT:
            advice = _("This link is too long for most chats. Save the study as a file, and send that instead.")
        greeting = _("A study of {game}.", game=_(self._session.study.start.kind.name))
        self.share_panel.open(_("Share this study"), advice, link, greeting)

    def copy(self) -> None:
        panel = self.share_panel
        panel.copy_at_once(_("The study"), self._session.share_as_text(), lambda: panel.report(_("Copied as text.")))

    def download(self) -> None:
        self.share_panel.download(file_name(self._session.study.start, "-study.txt"), self._session.share_as_text())

    def save_picture(self) -> None:
        self.share_panel.save_picture(file_name(self._board.scene.game, ".png"), snapshot(self._board.scene))
