"""One of the player's own mistakes, set as a puzzle of one move."""

from diarygames.control.base.device import Device
from diarygames.control.base.problem import Problem
from diarygames.control.board.controller import Status
from diarygames.control.board.scene import Scene
from diarygames.control.learn.exercise import MISTAKE, names_for_learner, puzzle_address, side_in_words
from diarygames.control.learn.solving import PuzzleView, SolvingController
from diarygames.control.learn.training import can_be_set
from diarygames.control.study.address import study_address
from diarygames.core import Move
from diarygames.games.game_type import GameType
from diarygames.i18n import _, sentences
from diarygames.learn import wording
from diarygames.learn.hints import hint_for, reason_for


class MistakeController(SolvingController):
    _answer: Move | None
    _is_nudged: bool

    def __init__(self, device: Device, kind: GameType, mistake_id: str) -> None:
        super().__init__(device, kind)
        found = [each for each in self._training.mistakes() if each.id == mistake_id and can_be_set(each)]
        if not found:
            raise Problem(_("No such puzzle"), _("It comes from a game that is not on this device."))
        self._mistake, self._start = found[0], found[0].game
        self._names = names_for_learner(self._start, self._start.state.mover)
        self._show(device.place_to_return_to(MISTAKE + mistake_id))

    @property
    def view(self) -> PuzzleView:
        is_open, is_solved = self._answer is None, self._answer in self._mistake.better
        return PuzzleView(
            title=_("From your game"),
            list_address=f"#/{self._kind.key}/puzzles",
            is_open=is_open,
            can_hint=is_open,
            is_finished=not is_open,
            has_failed=not is_open and not is_solved,
            leads_to_next=is_solved,
            card=self._card,
            share_panel=self.share_panel.view,
        )

    def play(self, move: Move) -> None:
        self._training.note_mistake_trial(self._mistake, is_clean=move in self._mistake.better)
        self._show(move, animate=True)

    def retry(self) -> None:
        self._show(None)

    def ask_for_hint(self) -> None:
        if self._answer is None:
            self.board.show_hint(hint_for(self._start.state, self._mistake.better[0]), in_full=self._is_nudged)
            self._is_nudged = True
            self._training.note_mistake_trial(self._mistake, is_clean=False)

    def study(self) -> None:
        self._training.note_mistake_trial(self._mistake, is_clean=False)
        self.device.go(study_address(self.board.scene.game, at=0))

    def go_on(self) -> None:
        self.device.go(puzzle_address(self._kind, self._training.next_name(after=MISTAKE + self._mistake.id)))

    def _show(self, answer: Move | None, animate: bool = False) -> None:
        mistake, start, self._answer, self._is_nudged = self._mistake, self._start, answer, False
        self.device.keep_place(MISTAKE + mistake.id, answer)
        scene = Scene(start.play(answer) if answer else start, self._names, active=answer is None)
        scene = scene._replace(lit=[start.state.mover])
        self.board.show(scene, animate)
        self.board.labelled = () if answer else wording.beside(mistake.played, None)
        if answer is None:
            played = _("The move was {move}.", move=mistake.played)
            unseen = sentences(played, side_in_words(start), self._kind.board.aside(start.state))
            self.board.say(Status(_("Find a better move than the one that you played."), unseen=unseen))
        elif answer in mistake.better:
            reason = wording.sentence(start.state, reason_for(start.state, answer))
            self.board.say(Status(reason, headline=_("Solved"), unseen=scene.last_move()))
        else:
            self.board.say(Status(unseen=scene.last_move()))
            self.board.refuse(_("There is a better move."))
