"""Solving a puzzle."""

from diarygames.control.base import jobs
from diarygames.control.base.device import Device
from diarygames.control.base.problem import Problem, problem
from diarygames.control.board.controller import Status
from diarygames.control.board.scene import Scene
from diarygames.control.learn.daily_card import DailyCard, daily_card, date_in_words
from diarygames.control.learn.exercise import MISTAKE, NEXT, TODAY, names_for_learner, puzzle_address, side_in_words
from diarygames.control.learn.mistake import MistakeController
from diarygames.control.learn.solving import PuzzleView, SolvingController
from diarygames.control.learn.training import Training
from diarygames.control.play.opponent import PAUSE_SECONDS, now, sleep_until
from diarygames.control.study.address import study_address
from diarygames.core import Move
from diarygames.core.words import quoted
from diarygames.games.game_type import GameType
from diarygames.i18n import N_, _, join_list, ngettext, sentences
from diarygames.learn.attempt import Attempt
from diarygames.learn.hints import hint_for
from diarygames.learn.puzzles import Puzzle, puzzle_named, puzzle_of_the_day
from diarygames.records.game import Game

_TITLES = {"easy": N_("Easy puzzle"), "medium": N_("Medium puzzle"), "hard": N_("Hard puzzle")}


class PuzzleController(SolvingController):
    def __init__(self, device: Device, kind: GameType, name: str, theme: str = "") -> None:
        """`name` is an id or `TODAY`. With a theme, the next puzzle has it too."""
        super().__init__(device, kind)
        self._theme, self._defending = theme, self.new_task()
        self._way: Move | None = None
        """A move that reaches the goal from here."""
        self._is_nudged, self._follows_date = False, name == TODAY
        with problem(_("No such puzzle")):
            self._open(self._todays() if self._follows_date else puzzle_named(kind.key, name))
        self.platform.warm_up()

    def _todays(self) -> Puzzle:
        return puzzle_of_the_day(self._kind.key, self.platform.today())

    def _open(self, puzzle: Puzzle) -> None:
        today = self.platform.today()
        self._puzzle, self._date = puzzle, puzzle.date_near(today)
        # A friend who sends a link may be a date ahead or behind.
        self._day = self._date if self._date is not None and abs(self._date - today) <= 1 else None
        self._card = daily_card(self.device, puzzle, self._day)
        attempt: Attempt | None = self.device.place_to_return_to(puzzle)
        if attempt and attempt.game != attempt.start:
            self._go_on_from(attempt)
        elif self._card.week:
            self._show_as_solved()
        else:
            self.retry()

    @property
    def view(self) -> PuzzleView:
        is_solved, puzzle = self._is_solved, self._puzzle
        card = self._card if is_solved else DailyCard()
        if self._date is None:
            title = _(_TITLES[puzzle.grade])
        else:
            title = _("Today’s puzzle") if self._date == self.platform.today() else date_in_words(self._date)
        return PuzzleView(
            title=title,
            list_address=f"#/{self._kind.key}/puzzles",
            is_open=not self._is_concluded,
            can_hint=self._way is not None,
            is_finished=self._is_concluded,
            has_failed=self._is_concluded and not is_solved,
            leads_to_next=is_solved and not card.week,
            card=card,
            share_panel=self.share_panel.view,
        )

    def refresh(self) -> None:
        """At midnight a puzzle gives way to the next, unless the player has begun it and not solved it."""
        if self._follows_date and (todays := self._todays()) != self._puzzle:
            if self._is_solved or self._attempt.game == self._attempt.start:
                self._open(todays)
            else:
                self._follows_date = False
                self.platform.rename(puzzle_address(self._kind, self._puzzle.id))
        self._card = daily_card(self.device, self._puzzle, self._day)

    def retry(self) -> None:
        self._defending.cancel()
        puzzle, attempt = self._puzzle, Attempt.begin(self._puzzle)
        self._show(attempt, puzzle.solutions[0])
        is_back = self._training.trainer.is_due(puzzle, self.platform.today())
        self._say(puzzle.goal, _("Once more") if is_back else "", unseen=side_in_words(attempt.game))

    def play(self, move: Move) -> None:
        self._go_on_from(self._attempt.play(move), is_new=True)

    def ask_for_hint(self) -> None:
        if self._way:
            self.board.show_hint(hint_for(self._attempt.game.state, self._way), in_full=self._is_nudged)
            self._is_nudged = True
            self._training.note_hint(self._puzzle, self._day)

    def study(self) -> None:
        attempt = self._attempt
        if not self._is_solved:
            self._training.note_hint(self._puzzle, self._day)
        self.device.go(study_address(attempt.game, at=len(attempt.start.moves)))

    def go_on(self) -> None:
        following = self._training.next_name(self._theme, after=self._puzzle.id)
        self.device.go(puzzle_address(self._kind, following, self._theme))

    @property
    def _is_solved(self) -> bool:
        return self._attempt.is_solved or (self._is_concluded and self._attempt.game == self._attempt.start)

    def _show_as_solved(self) -> None:
        """The day's puzzle was solved on an earlier visit. Its position is shown, and can be tried again."""
        self._show(Attempt.begin(self._puzzle))
        self._is_concluded = True
        self.board.say(Status(self._summary(), headline=_("Solved")))

    def _go_on_from(self, attempt: Attempt, is_new: bool = False) -> None:
        """An attempt that the player has come back to is not new, and its outcome is stored already."""
        self._show(attempt, animate=is_new)
        if attempt.is_solved and is_new:
            self._training.note_solution(self._puzzle, self._day)
        elif attempt.is_known_to_fail and is_new:
            self._training.note_miss(self._puzzle, self._day)
        if attempt.is_finished:
            self._conclude()
        else:
            self._say(self.board.scene.last_move())
            self._defending.start(self._defend())

    async def _defend(self) -> None:
        began, asked = now(), self._attempt
        replies, way = await self.platform.run(jobs.defend, asked)
        end = asked._replace(game=asked.game.play_all(replies), is_refuted=way is None)
        # The outcome is stored before it is shown, so that leaving in mid-move cannot undo it.
        self.device.keep_place(self._puzzle, end)
        if end.is_solved:
            self._training.note_solution(self._puzzle, self._day)
        elif way is None and not asked.is_known_to_fail:
            self._training.note_miss(self._puzzle, self._day)
        for count in range(len(replies)):
            if count:
                self.on_change()
            await sleep_until(began + PAUSE_SECONDS)
            began = now()
            self._show_game(end.game.upto(len(asked.game.moves) + count + 1), animate=True)
        self._show(end, way, animate=bool(replies))
        if way:
            self._say(_what_is_left(end), unseen=self.board.scene.last_move())
        else:
            self._conclude()

    def _show(self, attempt: Attempt, way: Move | None = None, animate: bool = False) -> None:
        self._attempt, self._way, self._is_nudged, self._is_concluded = attempt, way, False, False
        self.device.keep_place(self._puzzle, attempt)
        self._show_game(attempt.game, animate)

    def _show_game(self, game: Game, animate: bool) -> None:
        names = names_for_learner(game, self._attempt.solver)
        self.board.show(Scene(game, names, active=self._way is not None, lit=[self._attempt.solver]), animate)

    def _say(self, text: str, headline: str = "", unseen: str = "") -> None:
        aside = self._kind.board.aside(self._attempt.game.state)
        self.board.say(Status(text, headline, unseen=sentences(unseen, aside)))

    def _conclude(self) -> None:
        attempt, last, self._is_concluded = self._attempt, self.board.scene.last_move(), True
        if attempt.is_solved:
            self._card = daily_card(self.device, self._puzzle, self._day)
            self.board.say(Status(self._summary(), headline=_("Solved"), unseen=last))
        else:
            short = ngettext(
                "You gained {count} point too few on your rival.",
                "You gained {count} points too few on your rival.",
                self._puzzle.lead - attempt.lead,
            )
            self.board.say(Status(unseen=last))
            self.board.refuse(short if attempt.is_finished else _("The goal is out of reach now."))

    def _summary(self) -> str:
        trainer = self._training.trainer
        if self._card.week or not trainer.has_rating:
            return self._card.streak
        return _("Your puzzle rating is {rating}.", rating=trainer.rating.level)


def open_puzzle(device: Device, kind: GameType, name: str, theme: str = "") -> SolvingController:
    """The controller for what an address names: a puzzle's id, `TODAY`, `NEXT` or a mistake. Raises Problem."""
    if theme and theme not in (themes := kind.tactics().THEMES):
        reason = _(
            "{game} has no theme called {name}. It has {themes}.",
            game=_(kind.name),
            name=quoted(theme),
            themes=join_list(themes),
        )
        raise Problem(_("No such theme"), reason)
    if name == NEXT:
        name = Training(device, kind).next_name(theme)
        device.platform.rename(puzzle_address(kind, name, theme))
    if name.startswith(MISTAKE):
        return MistakeController(device, kind, name.removeprefix(MISTAKE))
    return PuzzleController(device, kind, name, theme)


def _what_is_left(attempt: Attempt) -> str:
    turns, points = attempt.turns_left, attempt.puzzle.lead - attempt.lead
    if not turns or points <= 0:
        return _("Keep going.")
    gain = ngettext("{count} point", "{count} points", points)
    return ngettext("Now gain {points} in {count} turn.", "Now gain {points} in {count} turns.", turns, points=gain)
