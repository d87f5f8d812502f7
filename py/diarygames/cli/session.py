"""A game played in the terminal."""

import os
import textwrap
from collections.abc import Sequence
from pathlib import Path

import diarygames
from diarygames.cli.arguments import BadInput
from diarygames.core import IllegalMove, RecordError
from diarygames.i18n import is_you, join_list
from diarygames.play.player import HERE, Computer
from diarygames.play.table import Table
from diarygames.records.files import file_name
from diarygames.records.game import Game
from diarygames.records.tags import one_line

INTERRUPTED = 130
HELP = """\
Type a move, such as b2-b4, or one of these:
  moves        list the legal moves
  undo         take back your last move
  save [FILE]  write the record to a file
  resign       give up the game
  stop         end the game, and let the score stand
  quit         leave; the record is printed unless it is saved"""


def ask(prompt: str) -> str | None:
    try:
        return input(prompt).strip("\ufeff \t\r")
    except EOFError:
        print()
        return None


def report(game: Game, names: Sequence[str]) -> str:
    """The board, the score, and the result or whose turn it is."""
    state, result = game.state, game.result
    score = ", ".join(f"{name} {points}" for name, points in zip(names, state.scores, strict=True))
    if result is None:
        outcome = f"To move: {names[state.mover]}"
    elif len(result.winners) == len(names):
        outcome = f"Result: A draw. {result.reason}"
    else:
        winners = join_list(names[seat] for seat in result.winners)
        verb = "wins" if len(result.winners) == 1 and not is_you(winners) else "win"
        outcome = f"Result: {winners} {verb}. {result.reason}"
    return f"{state}\n\nScore: {score}{' (lowest wins)' if state.lowest_wins else ''}\n{outcome}"


class Session:
    """A game in the terminal. However it ends, the record is in a file or on the screen."""

    def __init__(self, table: Table, source: Path | None, seconds: float, seed: int | None) -> None:
        self.table, self.seconds, self.seed = table, seconds, seed
        self.saved = table.game if source else None
        self.files = {source.resolve(): table.game.dump().encode()} if source else {}
        """What each of this game's files should hold. One that holds anything more, such as comments, is kept."""

    @property
    def names(self) -> list[str]:
        seats = zip(self.table.game.names, self.table.players, strict=True)
        return [name if player == HERE else f"{name} ({player.name.lower()})" for name, player in seats]

    def run(self) -> int:
        try:
            print(f"{self.table.game.kind.name}. Type a move, such as b2-b4, or help.")
            self._play()
        except KeyboardInterrupt:
            print()
            return INTERRUPTED
        finally:
            if self.table.game != self.saved:
                print(f"\n{self.table.game.dump()}", end="")
        return 0

    def _play(self) -> None:
        shown = None
        while True:
            game, mover = self.table.game, self.table.next_player
            if game is not shown and not isinstance(mover, Computer):
                print(f"\n{report(game, self.names)}")
                shown = game
            if isinstance(mover, Computer):
                self._let_computer_move(mover.level)
            elif (
                HERE not in self.table.players
                or (line := ask("> " if mover else "save, undo or quit > ")) is None
                or line.lower() in ("quit", "exit")
            ):
                return
            elif line:
                try:
                    self._obey(line)
                except (IllegalMove, RecordError, BadInput) as error:
                    print(error)

    def _let_computer_move(self, level: int) -> None:
        state = self.table.game.state
        seed = None if self.seed is None else self.seed + state.played
        move = diarygames.choose_move(state, level, self.seconds, seed)
        try:
            self.table = self.table.play(move)
            print(f"{self.names[state.mover]} plays {move}.", flush=True)
        except IllegalMove:  # The record is full.
            self.table = self.table.stop()

    def _obey(self, line: str) -> None:
        table, (word, _, rest) = self.table, line.partition(" ")
        match word.lower(), rest.strip():
            case "help" | "?", "":
                print(HELP)
            case "moves", "":
                moves = " ".join(map(str, sorted(table.game.state.legal_moves()))) if table.next_player else "None."
                print(textwrap.fill(moves, break_on_hyphens=False))
            case "undo", "":
                if (earlier := table.undo()) is None:
                    raise BadInput("There is no move of yours to take back.")
                self.table = earlier
            case "resign", "":
                self.table = table.resign(table.game.state.mover)
            case "stop", "":
                self.table = table.stop()
            case "save", name:
                self._save(Path(os.path.expanduser(name.strip("\"'"))) if name else self._usual_file())
            case _:
                self.table = table.play(line)

    def _usual_file(self) -> Path:
        if own := [path for path in self.files if self._is_own(path)]:
            return own[-1]
        path, copies = Path(file_name(self.table.game)), 1
        while os.path.exists(path):
            copies += 1
            path = Path(file_name(self.table.game, f"-{copies}.txt"))
        return path

    def _is_own(self, path: Path) -> bool:
        try:
            return path in self.files and path.is_file() and path.read_bytes() == self.files[path]
        except OSError:
            return False

    def _save(self, path: Path) -> None:
        record = self.table.game.dump().encode()
        try:
            target = path.resolve()
            if self._is_own(target):
                # Written beside it first, so that a full disk cannot cost the earlier save.
                draft = target.with_name(f"{target.name}.{os.getpid()}")
                draft.write_bytes(record)
                draft.replace(target)
            else:
                with open(target, "xb") as file:
                    file.write(record)
        except FileExistsError:
            raise BadInput(f"{one_line(str(path))} is already there, and is left alone. Choose another name.") from None
        except (OSError, ValueError) as error:
            raise BadInput(f"Cannot write {one_line(str(path))}: {getattr(error, 'strerror', error)}.") from None
        self.files.pop(target, None)
        self.files[target] = record
        self.saved = self.table.game
        print(f"Saved as {one_line(str(path))}.")
