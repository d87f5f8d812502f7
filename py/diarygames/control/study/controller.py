"""The study board: stepping through a study, changing it, and what the computer adds."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from diarygames.control.base.device import Device, address_of
from diarygames.control.base.platform import Dialog
from diarygames.control.base.share_panel import SharePanelView
from diarygames.control.board.controller import BoardScreenController, Status
from diarygames.control.board.scene import Scene
from diarygames.control.coach.collecting import collect_mistakes
from diarygames.control.study import words
from diarygames.control.study.address import setup_address
from diarygames.control.study.drill import Drill, DrillView
from diarygames.control.study.lines import Lines, LinesView
from diarygames.control.study.listing import Listing, Row
from diarygames.control.study.review import Reviewer, ReviewView
from diarygames.control.study.session import CommentDraft, StudySession
from diarygames.control.study.sharing import Sharing
from diarygames.control.study.story import Story, StoryView
from diarygames.core import Move, RecordError
from diarygames.i18n import _, ngettext, sentences
from diarygames.learn import wording
from diarygames.learn.habits import own_seats
from diarygames.learn.review import Finding
from diarygames.records.study.edits import node_after
from diarygames.records.study.tree import START, Place
from diarygames.storage.player.settings import LINES

STEP_SECONDS = 0.7
"""Between the moves of a line that is played out."""


class StudyView(NamedTuple):
    title: str
    back_label: str
    back_address: str
    setup_address: str
    rows: Sequence[Row]
    current: Place
    main_number: int
    """How far along the main line the position is, or its variation begins."""
    place: str
    is_at_start: bool
    is_at_end: bool
    is_in_variation: bool
    is_examining: bool
    comment: str
    comment_title: str
    comment_error: str
    can_delete: bool
    can_undo: bool
    can_play_on: bool
    lines: LinesView
    review: ReviewView
    story: StoryView
    has_story: bool
    drill: DrillView
    share_panel: SharePanelView


class StudyController(BoardScreenController):
    def __init__(self, device: Device, session: StudySession) -> None:
        super().__init__(device)
        self._reviewing, self._playing, self._judging = self.new_task(), self.new_task(), self.new_task()
        self._lines, self._listing = Lines(self.platform, self.new_task(), self._hear), Listing()
        self.sharing = Sharing(self.platform, self.board, session, self.new_task())
        self._collecting = self.new_task()
        self.drill: Drill | None = None
        self._story: Story | None = None
        self._mistake: Finding | None = None
        """While the player looks at the present move beside a better one, the board shows the position before it."""
        self._draft: CommentDraft | None = None
        self._comment_error, self.session = "", session
        is_return = self._return_to_place()
        is_at_end = session.at == session.study.main_line[-1]
        self._begin()
        if session.asked_move and not is_return:
            self.jump(session.study.main_line[session.asked_move])
        elif is_at_end and not is_return:
            self.open_story()
        self._collect()
        if remark := device.take_remark():
            self.board.tell(remark)

    @property
    def view(self) -> StudyView:
        session, study, scene = self.session, self.session.study, self.board.scene
        entry, is_main = study.entries[session.at], study.is_main(session.at)
        number = next(study.entries[at].number for at in reversed(study.line_to(session.at)) if study.is_main(at))
        return StudyView(
            title=_("Review") if self._story else _("Study"),
            back_label=_("‹ Game") if session.source else _("‹ Games"),
            back_address=address_of(session.source) if session.source else "#/",
            setup_address="" if self._aids.ban else self._setup_address,
            rows=self._listing.rows(study, session.at, self._reviewer.review, scene),
            current=session.at,
            main_number=number,
            place=ngettext("After {count} move", "After {count} moves", number),
            is_at_start=session.at == START,
            is_at_end=not (entry.children or self._mistake),
            is_in_variation=not is_main,
            is_examining=bool(self._mistake or self.drill or self._story),
            comment="" if self.drill else entry.comment,
            comment_title=_comment_title(self._draft.moves if self._draft else ()),
            comment_error=self._comment_error,
            can_delete=session.can_delete and not self.drill,
            can_undo=session.can_undo,
            can_play_on=not (self._aids.ban or scene.game.state.is_over),
            lines=self._lines.view(is_offered=not self._aids.ban, is_on=self.device.settings.get(LINES)),
            review=self._reviewer.view._replace(has_mistakes=False) if self.drill else self._reviewer.view,
            story=self._story.view if self._story else StoryView(),
            has_story=self._has_story,
            drill=self.drill.view if self.drill else DrillView(),
            share_panel=self.sharing.share_panel.view,
        )

    def refresh(self) -> None:
        if self.session.reload() or self.session.aids != self._aids:
            draft, had_story = self._draft, self._story
            self._reviewer.keep()
            self._begin()
            self._draft = draft
            if had_story:
                self.open_story()
        else:
            self._advise()

    def close(self) -> None:
        self._reviewer.keep()
        super().close()

    def step(self, count: int) -> None:
        """Along the present line, as far as it goes."""
        study, at = self.session.study, self.session.at
        line = [*study.line_to(at), *study.line_from(at)[1:]]
        number = study.entries[at].number + count - bool(self._mistake and count > 0)
        if (place := line[min(max(number, 0), len(line) - 1)]) != at or self._mistake or self._story:
            self._go(place, animate=count == 1)

    def side_step(self, count: int) -> None:
        """To another of the moves that could have been played at the last fork."""
        entries = self.session.study.entries
        for at in reversed(self.session.study.line_to(self.session.at)[1:]):
            if len(choices := entries[entries[at].parent].children) > 1:
                self._go(choices[(choices.index(at) + count) % len(choices)])
                return

    def slide(self, number: int) -> None:
        self._go(self.session.study.main_line[: number + 1][-1])

    def leave_variation(self) -> None:
        self.slide(self.view.main_number)

    def jump(self, place: Place) -> None:
        """To a move of the list. A marked one is drawn beside the better move."""
        study, review = self.session.study, self._reviewer.review
        at = study.entries[place].number - 1
        self._go(place, mistake=review.findings[at] if study.is_main(place) and at in review.mistakes else None)

    def show_next_mistake(self) -> None:
        mistakes, number = self._reviewer.review.mistakes, self.view.main_number
        if mistakes and not self.drill:
            self.jump(self.session.study.main_line[next((at for at in mistakes if at >= number), mistakes[0]) + 1])

    def play(self, move: Move) -> None:
        if self.drill:
            self.drill.attempt(move)
        else:
            self._change(lambda: self.session.play(self._shown, [move]), animate=True)

    def play_line(self, first: str) -> None:
        """One of the computer's lines becomes a variation, and is played out."""

        async def play_out(places: Sequence[Place]) -> None:
            for place in places:
                await asyncio.sleep(STEP_SECONDS)
                self.session.at = place
                self._show(animate=True)
                self.on_change()
            self._playing.cancel()
            self._hear()

        moves, places = self._lines.line_of(Move.parse(first)), list[Place]()
        if self._change(lambda: places.extend(self.session.play(self._shown, moves)), animate=True):
            self._playing.start(play_out(places[1:]))
            self._advise()

    def switch_lines(self, is_on: bool) -> None:
        self.device.settings.set(LINES, is_on)
        self._advise()

    def ask_comment(self) -> str:
        """Open the box for a comment on the position that is showing. Returns the comment that it has."""
        self.leave_story()
        self._playing.cancel()
        self._advise()
        self._comment_error, self._draft = "", self._new_draft()
        self.platform.open_dialog(Dialog.COMMENTING)
        return self.session.document.comment(node_after(self._draft.moves))

    def comment(self, text: str) -> None:
        """It is saved at each key, and undone as a whole."""
        draft, before = self._draft or self._new_draft(), self.session.at
        # Another tab may have deleted the move meanwhile, and the comment brings it back.
        is_there = self.drill or abs(before) == node_after(draft.moves)
        try:
            self._draft = self.session.comment(draft, text, before if is_there else node_after(draft.moves))
        except RecordError as error:
            self._comment_error = sentences(_("This comment is not saved."), str(error))
        else:
            self._comment_error = ""
            self._reviewer.follow()
            if self.session.at != before:
                self._show()

    def promote(self) -> None:
        was_game = self.session.table
        if self._change(self.session.promote):
            is_copied = was_game and not self.session.table
            copied = _("Promoted in a copy, since the game stays as it was played.")
            self.board.tell(copied if is_copied else _("Promoted."))

    def delete(self) -> None:
        entry = self.session.study.entries[self.session.at]
        if self.view.can_delete and self._change(self.session.delete):
            self.board.tell(
                _("Deleted from {number}. {move} on. Undo brings it back.", number=entry.number, move=entry.move)
            )

    def undo(self) -> None:
        if self._change(self.session.undo):
            self.board.tell(_("Undone."))

    def open_story(self) -> None:
        """Until the review is complete, the board shows the game's end."""
        if self._has_story:
            self.platform.close_dialogs()
            if not (self._reviewer.is_running or self._reviewer.review.is_complete):
                self._reviewer.toggle()
            self._go(self.session.study.main_line[-1], story=Story(self.session.names, self._own_seats))
            self._tell_story()

    def go_on_with_story(self) -> None:
        if self._story:
            self._story.go_on()
            self._tell_story()

    def leave_story(self) -> None:
        if self._story:
            self.jump(self.session.at)

    def toggle_analysis(self) -> None:
        self.leave_story()
        self._reviewer.toggle()
        self._advise()

    def learn(self) -> None:
        self._go(self.session.at)
        self.drill = Drill(self.platform, self.board, self._judging, self._reviewer.review, self._reviewer.own_mistakes)
        self._follow_drill(self.drill)

    def give_up(self) -> None:
        if self.drill:
            self.drill.give_up()

    def go_on_learning(self) -> None:
        if self.drill and not self.drill.go_on():
            self.stop_learning()
        elif self.drill:
            self._follow_drill(self.drill)

    def stop_learning(self) -> None:
        if drill := self.drill:
            self.slide(drill.at)
            self.board.tell(drill.tally)

    def play_on(self) -> None:
        self.device.begin(self.session.table_from(self.board.scene.game))

    @property
    def _shown(self) -> Place:
        return self.session.study.entries[self.session.at].parent if self._mistake else self.session.at

    @property
    def _has_story(self) -> bool:
        return bool(self.session.table and self.session.table.game.result)

    @property
    def _own_seats(self) -> tuple[int, ...]:
        return own_seats(self.session.table) if self.session.table else ()

    def _tell_story(self) -> None:
        """Show the story's present step, if the review is complete."""
        story, review, line = self._story, self._reviewer.review, self.session.study.main_line
        if story and not story.step and review.is_complete:
            story.tell(review)
        if story and story.step and (at := story.step.at) is not None:
            self._go(line[at + 1], mistake=None if story.step.is_played_out else review.findings[at], story=story)
        elif story and story.step:
            self._go(line[-1], story=story)

    def _collect(self) -> None:
        if self._has_story and self._own_seats and self._reviewer.review.is_complete:
            self._collecting.start(collect_mistakes(self.device, self._reviewer.review, self._own_seats))

    def _new_draft(self) -> CommentDraft:
        game = self.board.scene.game if self.drill else self.session.study.game_at(self.session.at)
        return self.session.begin_comment(game.moves)

    def _follow_drill(self, drill: Drill) -> None:
        """The player's place is the position that the drill shows, so that nothing acts on a move that is hidden."""
        self.session.at, self._draft = self.session.study.main_line[drill.at], None
        self._note_place()
        self._advise()

    def _return_to_place(self) -> bool:
        """Returns whether the player has come back to a place, by Back or a reload."""
        moves = self.device.place_to_return_to(self.session.subject)
        if moves is None and self.platform.is_return() and (noted := self.platform.noted_place()) is not None:
            moves = [*map(Move.parse, noted.split())]
        if moves is not None:
            self.session.at = self.session.study.find(moves)
        return moves is not None

    def _note_place(self) -> None:
        game = self.board.scene.game
        self._setup_address = setup_address(game)
        self.device.keep_place(self.session.subject, game.moves)
        self.platform.note_place(" ".join(map(str, game.moves)))

    def _begin(self) -> None:
        session, self._aids = self.session, self.session.aids
        if (source := session.source) and source.next_player and not (source.helped or self._aids.ban):
            with suppress(RecordError):  # Another tab may have deleted it.
                self.device.library.mark_as_helped(source.id)
        self._reviewer = Reviewer(self.device, session, self._reviewing, self._hear_review)
        self._go(session.at)

    def _change(self, change: Callable[[], object], animate: bool = False) -> bool:
        """Returns whether it could be made."""
        try:
            change()
        except RecordError as error:
            self.board.refuse(str(error))
            return False
        self._reviewer.follow()
        self._go(self.session.at, animate)
        return True

    def _go(
        self, place: Place, animate: bool = False, mistake: Finding | None = None, story: Story | None = None
    ) -> None:
        self._playing.cancel()
        self._judging.cancel()
        self.session.at, self._mistake, self.drill, self._draft, self._story = place, mistake, None, None, story
        self._show(animate)

    def _show(self, animate: bool = False) -> None:
        session, entry = self.session, self.session.study.entries[self.session.at]
        game = session.study.game_at(self._shown)
        scene = Scene(game, session.names, not game.state.is_over, self._aids.shown, is_study=True)
        self.board.show(scene._replace(hides_last_move=bool(self._story and self._mistake)), animate)
        self._note = ""
        self._note_place()
        self._advise()
        if self._story:
            self.board.say(Status(unseen=self._story.announcement))
            return
        said = words.blame(session.names[game.state.mover], self._mistake) if self._mistake else scene.last_move()
        said = f"{entry.number}. {said}" if entry.move else _("The start.")
        self.board.say(Status(said, unseen=sentences(entry.comment, self._note)))

    def _hear_review(self) -> None:
        if self._story and not self._story.step:
            self._tell_story()
        if not self._reviewer.is_running:
            self._collect()
        self._hear()

    def _hear(self) -> None:
        self._advise()
        self.on_change()

    def _advise(self) -> None:
        """Bring all that the computer shows up to date, and leave a move that is being made alone."""
        game = self.board.scene.game
        is_busy = self.drill or self._story or self._mistake or self._playing.is_running
        is_wanted = self.device.settings.get(LINES) and not (is_busy or self._aids.ban or game.state.is_over)
        self._lines.follow(game if is_wanted else None, is_brief=self._reviewer.is_running)
        if self.drill:
            return
        if story := self._story:
            self.board.labelled, note = story.step.marks if story.step else (), ""
        elif mistake := self._mistake:
            self.board.labelled = wording.beside(mistake.own[0], mistake.best[0])
            note = words.lesson(game.state, mistake)
        else:
            self.board.labelled, note = self._lines.marks, words.note(self.session, self._reviewer.review)
        if note != self._note:
            self._note = note
            self.board.note(note)


def _comment_title(moves: Sequence[Move]) -> str:
    return _("Comment on {number}. {move}", number=len(moves), move=moves[-1]) if moves else _("Comment on the start")
