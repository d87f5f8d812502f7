"""The study that is open: where it came from, where the player is in it, and its changes, each saved as it is made."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, Self

from diarygames.control.base.device import Device, address_of
from diarygames.control.base.problem import problem
from diarygames.control.study.address import study_address
from diarygames.core import Move, RecordError
from diarygames.core.errors import UnreadableMove
from diarygames.core.words import quoted
from diarygames.games.game_type import GameType
from diarygames.i18n import _
from diarygames.play.aids import Aids
from diarygames.play.player import HERE, MY_LEVEL, Computer
from diarygames.play.table import Table, new_id
from diarygames.records.game import Game
from diarygames.records.link.study_link import SharedStudy
from diarygames.records.new import new_game
from diarygames.records.replica import Author
from diarygames.records.study import edits
from diarygames.records.study.document import COMMENT, Edit, StudyDocument, StudyFact
from diarygames.records.study.study import Study
from diarygames.records.study.tree import START, Place
from diarygames.storage import deleting, trash
from diarygames.storage.games.studies import STUDIES, Studies
from diarygames.storage.store import name_of

UNDO_STEPS = 100
_NOT_TAGS = ("players", "moves", "at")


class _Undo(NamedTuple):
    edit: Edit
    at: Place
    deleted: trash.Deleted | None = None
    """The entry that the change put in the trash."""
    notes: tuple[str, Table] | None = None
    """If the change made a copy of the notes on a game: their id, and the game."""


class CommentDraft(NamedTuple):
    """A comment that is being typed. It names its move, so it stays right whatever happens to the study meanwhile."""

    moves: Sequence[Move]
    replaces: frozenset[StudyFact]
    is_begun: bool = False


def unseated(game: Game) -> Table:
    """A table for its names and its verdict, at which nobody is "You"."""
    return Table(game, (HERE,) * len(game.names))


class StudySession:
    study: Study
    document: StudyDocument
    """What the player sees."""
    _stored: StudyDocument
    _following: Edit
    """What turns the stored document into that one, by making a saved game's present moves its main line."""

    def __init__(
        self, device: Device, study_id: str, document: StudyDocument, at: Place, table: Table | None = None
    ) -> None:
        """With a table, the study's main line is that game, which nothing here changes. Raises RecordError."""
        self._device, self._studies = device, Studies(device.store)
        self.id, self.at, self.table = study_id, at, table
        self.source = table
        """The game that says what help is allowed and who the players are, also in a copy."""
        self.asked_move: int | None = None
        """The number of the move that the address asks to examine."""
        self._undos: list[_Undo] = []
        self._show(document, None)

    @classmethod
    def new(cls, device: Device, kind: GameType, query: Mapping[str, str]) -> Self:
        """It is stored once something is done in it. Raises Problem, as the next two do."""
        with problem(_("This study cannot be started")):
            game = _game_in(kind, query)
            if (at := query.get("at", str(len(game.moves)))) not in map(str, range(len(game.states))):
                raise RecordError(_("It has no position after {number} moves.", number=quoted(at)))
        if not query:
            device.platform.rename(study_address(game))  # So that a reload or Back finds the same deal.
        return cls(device, new_id(), StudyDocument.of(Study.of(game)), edits.node_after(game.moves[: int(at)]))

    @classmethod
    def stored(cls, device: Device, study_id: str) -> Self:
        with problem(_("This study cannot be opened")):
            at, document = Studies(device.store).read(study_id)[1:]
            with suppress(RecordError):
                if device.library.read(study_id).game.states[0] == document.start.state:
                    return cls.of_game(device, study_id, at)
            return cls(device, study_id, document, at)

    @classmethod
    def of_game(cls, device: Device, game_id: str, at: Place | None = None) -> Self:
        with problem(_("This game cannot be opened")):
            table, studies = device.library.read(game_id), Studies(device.store)
            blank = StudyDocument(table.record.upto(0).header)
            notes = studies.get(study_id := studies.fitting_id(game_id, blank))
            document = notes.document if notes else blank
            if table.game.moves:
                return cls(device, study_id, document, edits.node_after(table.game.moves) if at is None else at, table)
            # A variation replaces a move, so a game that has none can only be studied apart.
            session = cls(device, new_id(), _apart(document.study() if notes else Study.of(blank.start)), START)
        session.source = table
        return session

    @classmethod
    def review_of(cls, device: Device, game_id: str, move: str = "") -> Self:
        """A number that is not one of the game's moves is passed over."""
        session = cls.of_game(device, game_id)
        if move in map(str, range(1, len(session.study.main_line))):
            session.asked_move = int(move)
        return session

    @property
    def address(self) -> str:
        return f"{address_of(self.table)}/review" if self.table else f"#/studies/{self.id}"

    @property
    def subject(self) -> Hashable:
        """What is the same when Back leads here again. Until it is stored, a study gets a new id each time."""
        return self.address if self.is_kept else self.study

    @property
    def is_kept(self) -> bool:
        return self.table is not None or self._device.store.has(STUDIES, self.id)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.source or unseated(self.study.start)).names

    @property
    def aids(self) -> Aids:
        return self._device.aids(self.source) if self.source else Aids(shown=True, coach=False, ban=None)

    @property
    def verdict(self) -> str:
        """Of a main line that has a result."""
        game = self.study.game
        return (replace(self.source, game=game) if self.source else unseated(game)).verdict().headline

    @property
    def can_undo(self) -> bool:
        return bool(self._undos or self._deleted())

    @property
    def can_delete(self) -> bool:
        return self.at != START and not (self.table and self.study.is_main(self.at))

    def play(self, at: Place, moves: Sequence[Move]) -> list[Place]:
        """Add some moves, and go to the first. Returns the place after each. All changes raise RecordError."""
        before = self.study.game_at(at).moves
        places = [step.node for step in edits.steps_of([*before, *moves])[len(before) :]]
        self._change(edits.play(self.document, [*before, *moves]), places[0])
        return places

    def begin_comment(self, moves: Sequence[Move]) -> CommentDraft:
        return CommentDraft(moves, frozenset(self.document.facts_at(edits.node_after(moves), COMMENT)))

    def comment(self, draft: CommentDraft, text: str, at: Place) -> CommentDraft:
        """Save what has been typed so far. Undo takes it all back at once."""
        edit = edits.comment(self.document, draft.moves, text, draft.replaces)
        if not self._change(edit, at):
            return draft
        if draft.is_begun and len(self._undos) > 1:
            last, earlier = self._undos.pop(), self._undos.pop()
            self._undos.append(earlier._replace(edit=last.edit.then(earlier.edit)))
        written = {fact for fact in edit.added if fact.kind == COMMENT}
        return CommentDraft(draft.moves, (draft.replaces - edit.removed) | written, is_begun=True)

    def promote(self) -> None:
        """Put the present variation first: in a copy, if that would change a game as it was played."""
        fork = self.study.fork_of(self.at)
        if not (self.table and self.study.is_main(self.study.entries[fork].parent)):
            self._change(edits.promote(self.document, fork), self.at)
            return
        copy, undo = _apart(self.study), _Undo(Edit(), self.at, notes=(self.id, self.table))
        copy = copy.edited(edits.promote(copy, fork), Author())
        study = copy.study(self.study).checked()
        self.id, self.table, self.at = new_id(), None, abs(self.at)
        self._show(self._studies.edit(self.id, copy, Edit(), self.at), study)
        self._undos.append(undo._replace(edit=self.document.whole().reversed()))
        self._device.platform.rename(self.address)

    def delete(self) -> None:
        """Move the present move, and all that follows it, to the trash."""
        document, edit = self.document, edits.delete(self.document, self.at)
        with self._device.store.together():
            self._change(edit, self.study.entries[self.at].parent)
            deleted = self._studies.put_in_trash(self.id, document.only(edit.removed))
        self._undos[-1] = self._undos[-1]._replace(deleted=deleted)

    def undo(self) -> None:
        """Take back the last change of this visit, or else bring back what was last deleted from the study."""
        store = self._device.store
        if not self._undos:
            for latest in self._deleted()[:1]:
                deleting.restore(store, latest)
            self.reload()
            return
        edit, at, deleted, notes = self._undos.pop()
        with store.together():
            if notes:
                self._studies.edit(self.id, self.document, edit, START)
                self.id, self.table = notes
                stored, self.at = self._studies.get(self.id), at
                self._show(stored.document if stored else StudyDocument(self.document.header), self.study)
                self._device.platform.rename(self.address)
            else:
                self._save(edit, at)
            if deleted:
                trash.remove(store, deleted)

    def share(self) -> SharedStudy:
        """The study is stored first, so that its link finds it again."""
        if not self._studies.get(self.id) or self._following.added or self._following.removed:
            self._save(Edit(), self.at)
        return SharedStudy(self.id, self._stored, abs(self.at))

    def share_as_text(self) -> str:
        return self._studies.as_text(self.share().id, self.study)

    def table_from(self, game: Game) -> Table:
        """A new game in which the player has the next move, against the computer that they met or their own level."""
        fresh = new_game(game.kind.key, None, **game.kind.rule_tags(game.tags)).play_all(game.moves)
        met = (player for player in (self.source.players if self.source else ()) if isinstance(player, Computer))
        computer = next(met, MY_LEVEL)
        players = [HERE if seat == fresh.state.mover else computer for seat in range(len(game.names))]
        return replace(Table.seat(fresh, players), helped=True)

    def reload(self) -> bool:
        """Take in what another tab has done to the study or its game. Returns whether there was anything."""
        stored, before = self._studies.get(self.id), self.table
        with suppress(RecordError):
            if before and (table := self._device.library.read(before.id)).game != before.game and table.game.moves:
                self.table = self.source = table
        document = stored.document if stored else self._stored
        if self.table is before and document.facts.items.keys() == self._stored.facts.items.keys():
            self._stored = document
            return False
        with suppress(RecordError):
            self._show(document, self.study)
        return True

    def _deleted(self) -> list[trash.Deleted]:
        return trash.contents(self._device.store, name_of(STUDIES, self.id))

    def _change(self, edit: Edit, at: Place) -> bool:
        """Returns whether the edit changes anything. It is refused if the study could not be read back."""
        if not (edit.added or edit.removed):
            self.at = at
            return False
        undo = _Undo(edit.reversed(), self.at)
        self._save(edit, at, self.document.edited(edit, Author()).study(self.study).checked())
        self._undos = [*self._undos, undo][-UNDO_STEPS:]
        return True

    def _save(self, edit: Edit, at: Place, earlier: Study | None = None) -> None:
        was_kept, self.at = self.is_kept, at
        stored = self._studies.edit(self.id, self.document, self._following.then(edit), abs(at))
        self._show(stored, earlier or self.study)
        if not was_kept:
            self._device.platform.rename(self.address)

    def _show(self, stored: StudyDocument, earlier: Study | None) -> None:
        """Take a stored document as the study. The player stays at their move, or the last before it that is left."""
        following, document = Edit(), stored
        if self.table:
            following = edits.follow_game(stored, self.table.record)
            document = replace(stored, header=self.table.record.upto(0).header).edited(following, Author())
        self.study = document.study(earlier)
        self._stored, self._following, self.document = stored, following, document
        while self.at not in self.study.entries:
            step = document.steps.get(self.at) or (earlier and earlier.entries.get(self.at))
            self.at = -self.at if self.at < 0 else step.parent if step else START


def _game_in(kind: GameType, query: Mapping[str, str]) -> Game:
    """Raises RecordError."""
    start = new_game(kind.key, None, **{key.title(): value for key, value in query.items() if key not in _NOT_TAGS})
    try:
        moves = [Move.parse(move) for move in query.get("moves", "").split(",") if move]
    except UnreadableMove as error:
        raise RecordError(str(error)) from None
    return Game.replay(kind, start.header, moves)


def _apart(study: Study) -> StudyDocument:
    """A study that no longer belongs to a saved game."""
    return StudyDocument.of(replace(study, start=study.start.tagged({"Id": None})))
