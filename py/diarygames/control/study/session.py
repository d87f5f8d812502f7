"""The study that is open: where it came from, where the player is in it, and its changes, each saved as it is made."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, Self

from diarygames.control.base.device import Device, address_of
from diarygames.control.base.problem import Problem, problem
from diarygames.control.study.address import study_address
from diarygames.core import Move, RecordError
from diarygames.core.errors import UnreadableMove
from diarygames.core.words import quoted
from diarygames.games.game_type import GameType
from diarygames.play.aids import Aids
from diarygames.play.player import HERE, MY_LEVEL, Computer
from diarygames.play.table import Table, new_id
from diarygames.records.game import Game
from diarygames.records.new import new_game
from diarygames.records.study.study import Study
from diarygames.records.study.tree import START, Place
from diarygames.storage import studies
from diarygames.storage.studies import Studies

UNDO_STEPS = 100
_NOT_TAGS = ("players", "moves", "at")


class _Earlier(NamedTuple):
    study: Study
    at: Place
    table: Table | None


def unseated(game: Game) -> Table:
    """A table for its names and its verdict, at which nobody is "You"."""
    return Table(game, (HERE,) * len(game.names))


class StudySession:
    def __init__(self, device: Device, study_id: str, study: Study, at: Place, table: Table | None = None) -> None:
        """With a table, the study's main line is that game, which nothing here changes."""
        self._device, self._shelf = device, Studies(device.backlog)
        self.id, self.study, self.at, self.table = study_id, study, at, table
        self.source = table
        """The game that says what help is allowed and who the players are, also in a copy."""
        self._seen = self._shelf.text(study_id)
        self._earlier: list[_Earlier] = []

    @classmethod
    def new(cls, device: Device, kind: GameType, query: Mapping[str, str]) -> Self:
        """It is stored once something is done in it. Raises Problem, as the next two do."""
        with problem("This study cannot be started"):
            game = _game_in(kind, query)
            if (at := query.get("at", str(len(game.moves)))) not in map(str, range(len(game.states))):
                raise RecordError(f"It has no position after {quoted(at)} moves.")
        if not query:
            device.platform.rename(study_address(game))  # So that a reload or Back finds the same deal.
        return cls(device, new_id(), Study.of(game), int(at))

    @classmethod
    def stored(cls, device: Device, study_id: str) -> Self:
        with problem("This study cannot be opened"):
            if (text := Studies(device.backlog).text(study_id)) is None:
                raise RecordError("That study is not saved on this device.")
            study, at = studies.decode(text)
        with suppress(RecordError):
            if device.library.read(study_id).game.states[0] == study.start.state:
                return cls.of_game(device, study_id)
        return cls(device, study_id, study, at)

    @classmethod
    def of_game(cls, device: Device, game_id: str) -> Self:
        with problem("This game cannot be opened"):
            table = device.library.read(game_id)
        study, shelf = Study.of(table.record, is_fixed=True), Studies(device.backlog)
        if text := shelf.text(game_id):
            try:
                study = study.merged(_notes(studies.decode(text)[0]))
            except RecordError:
                shelf.set_aside(game_id)
        if not table.game.moves:
            # A variation replaces a move, so a game that has none can only be studied apart.
            session = cls(device, new_id(), _apart(replace(study, start=study.start.upto(0))), START)
            session.source = table
            return session
        return cls(device, game_id, study, study.main_line[-1], table)

    @property
    def address(self) -> str:
        return f"{address_of(self.table)}/review" if self.table else f"#/studies/{self.id}"

    @property
    def subject(self) -> Hashable:
        """What is the same when Back leads here again. Until it is stored, a study gets a new id each time."""
        return self.address if self.is_kept else self.study

    @property
    def is_kept(self) -> bool:
        return self.table is not None or self._seen is not None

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
        return (replace(self.source, game=game) if self.source else unseated(game)).verdict()[0]

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_delete(self) -> bool:
        return self.at != START and not (self.table and self.study.is_main(self.at))

    def change(self, study: Study, at: Place, is_own_step: bool = True) -> None:
        """Undo takes back a change that is no step of its own together with the one before."""
        if is_own_step and study is not self.study:
            self._remember()
        self._keep(study, at)

    def play(self, at: Place, moves: Sequence[Move]) -> None:
        """Add some moves, and go to the first."""
        study, places = self.study.play(at, moves)
        self.change(study, places[0])

    def table_from(self, game: Game) -> Table:
        """A new game in which the player has the next move, against the computer that they met or their own level."""
        fresh = new_game(game.kind.key, None, **game.kind.rule_tags(game.tags)).play_all(game.moves)
        met = (player for player in (self.source.players if self.source else ()) if isinstance(player, Computer))
        computer = next(met, MY_LEVEL)
        players = [HERE if seat == fresh.state.mover else computer for seat in range(len(game.names))]
        return replace(Table.seat(fresh, players), helped=True)

    def promote(self) -> None:
        """Put the present variation first: in a copy, if that would change a game as it was played."""
        study = self.study
        is_copied = bool(self.table) and study.is_main(study.entries[study.fork_of(self.at)].parent)
        promoted = (_apart(study) if is_copied else study).promoted(self.at)
        self._remember()
        if is_copied:
            self.id, self.table, self._seen = new_id(), None, None
        self._keep(promoted, self.at)

    def undo(self) -> None:
        study, at, table = self._earlier.pop()
        if table is not self.table and table:
            self._shelf.remove(self.id)
            self.id, self.table, self.study, self._seen = table.id, table, study, self._shelf.text(table.id)
            self._device.platform.rename(self.address)
        self._keep(study, at)

    def reopened(self) -> Self | None:
        """The study afresh, at the same position if it is still there, once another tab has changed it or its game."""
        with suppress(RecordError, Problem):
            has_moved = self.table and self._device.library.read(self.id).game != self.table.game
            if has_moved or self._shelf.text(self.id) != self._seen:
                session = (self.of_game if self.table else self.stored)(self._device, self.id)
                session.at = session.study.find(self.study.game_at(self.at).moves)
                return session
        return None

    def _remember(self) -> None:
        self._earlier = [*self._earlier, _Earlier(self.study, self.at, self.table)][-UNDO_STEPS:]

    def _keep(self, study: Study, at: Place) -> None:
        is_changed, was_kept, self.study, self.at = study is not self.study, self.is_kept, study, at
        if not is_changed:
            return
        if (theirs := self._shelf.text(self.id)) and theirs != self._seen:
            # Another tab's change has crossed with this one.
            try:
                self.study = study = study.merged(studies.decode(theirs)[0])
            except RecordError:
                self._shelf.set_aside(self.id)
        if self.table and study.is_bare:
            self._shelf.remove(self.id)
        else:
            self._shelf.put(self.id, study, at)
        self._seen = self._shelf.text(self.id)
        if not was_kept:
            self._device.platform.rename(self.address)


def _game_in(kind: GameType, query: Mapping[str, str]) -> Game:
    """Raises RecordError."""
    start = new_game(kind.key, None, **{key.title(): value for key, value in query.items() if key not in _NOT_TAGS})
    try:
        moves = [Move.parse(move) for move in query.get("moves", "").split(",") if move]
    except UnreadableMove as error:
        raise RecordError(str(error)) from None
    return Game.replay(kind, start.header, moves)


def _apart(study: Study) -> Study:
    return replace(study, start=study.start.tagged({"Id": None}), is_fixed=False)


def _notes(stored: Study) -> Study:
    """A stored study up to its last note. The game may have been taken back since, or played on another way."""
    entries, line = stored.entries, stored.main_line
    noted = [entries[place].number for place in line if entries[place].comment]
    noted += [entries[place].number + 1 for place in line if entries[place].children[1:]]
    bare = line[max(noted, default=0) + 1 :]
    return stored.without(bare[0]) if bare else stored
