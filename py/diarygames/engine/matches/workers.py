"""Plays a match's games in several processes.

Each worker gets one game at a time and reports every turn. So if a worker hangs or dies, the parent knows the game so
far and whose turn it was. The standard library's pools can neither tell that nor stop a single task.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Generator
from contextlib import suppress
from math import inf
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import Any, NamedTuple

from diarygames.core import Move
from diarygames.engine.matches.schedule import Entrant, Played, Schedule

# A forked process inherits its bots, which then need no pickling. Only Linux forks safely.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
MAX_WINDOWS_WORKERS = 61
"""Windows can wait on no more pipes at once."""
GRACE = 2.0
"""The seconds that a worker gets to report a timeout itself, to finish its game after another's failure, or to exit."""


class WorkerError(RuntimeError):
    """A worker ended outside any player's turn."""


class _Turn(NamedTuple):
    """A worker's message that a player is being asked for a move."""

    last_move: Move | None
    timeout: float


class _Worker:
    """The parent's end of one worker process."""

    def __init__(self, schedule: Schedule, payload: Schedule | bytes) -> None:
        self.schedule = schedule
        context: Any = multiprocessing.get_context(START_METHOD)
        self.connection, workers_end = context.Pipe()
        self.process = context.Process(target=_work, args=(payload, workers_end))
        self.process.start()
        workers_end.close()
        self.number: int | None = None
        """The game being played, or None while the worker is idle."""
        self.moves: list[Move] | None = None
        """The game's moves so far, or None before its first turn."""
        self.deadline = inf

    def assign(self, number: int | None) -> None:
        """Gives the worker its next game. None tells the worker to exit."""
        self.number, self.moves, self.deadline = number, None, inf
        with suppress(OSError):  # The worker has died, which `receive` reports.
            self.connection.send(number)

    def receive(self) -> Played | None:
        """Handles the worker's next message, if there is one. Returns the game once it has finished or failed."""
        try:
            message = self.connection.recv() if self.connection.poll() else None
        except (EOFError, OSError):
            self.process.join(GRACE)
            return self._failed(f"was to move when the process died, with exit code {self.process.exitcode}.")
        match message:
            case Played():
                return message
            case _Turn(last_move, timeout):
                self.moves = self.moves or []
                self.moves += [last_move] if last_move else []
                self.deadline = monotonic() + timeout + GRACE
            case str(trace):
                raise WorkerError(f"Another process could not load the bots. One job needs no other.\n\n{trace}")
            case None if monotonic() > self.deadline:
                # The bot is stuck where it cannot be interrupted, such as in compiled code.
                self.process.kill()
                return self._failed(self.schedule.timed_out)
        return None

    def _failed(self, cause: str) -> Played:
        if self.number is None or self.moves is None:
            advice = 'On macOS and Windows, a script must call match under `if __name__ == "__main__":`.'
            raise WorkerError(f"A process died before its game began. {advice}")
        return self.schedule.failed(self.number, self.moves, cause)


def play_in_processes(schedule: Schedule, games: int, jobs: int) -> Generator[Played, None, None]:
    """Each game as soon as it ends. After a failed game no more are begun. Raises WorkerError."""
    payload = schedule if START_METHOD == "fork" else _pickled(schedule)
    numbers, give_up_at = iter(range(games)), inf
    workers: list[_Worker] = []
    try:
        for _ in range(min(jobs, games, MAX_WINDOWS_WORKERS if sys.platform == "win32" else jobs)):
            workers.append(_Worker(schedule, payload))
            workers[-1].assign(next(numbers))
        while (busy := [each for each in workers if each.number is not None]) and monotonic() < give_up_at:
            # Waking twice a second is enough for the deadlines, and lets Ctrl-C through on Windows.
            ready = wait([each.connection for each in busy], timeout=0.5)
            for worker in busy:
                is_due = worker.connection in ready or monotonic() > worker.deadline
                if is_due and (played := worker.receive()):
                    if played.error:
                        numbers, give_up_at = iter(()), min(give_up_at, monotonic() + GRACE)
                    worker.assign(next(numbers, None))
                    yield played
    finally:
        _stop(workers)


def _stop(workers: list[_Worker]) -> None:
    """Idle workers have been told to exit, and get a moment to do so. All others are killed."""
    deadline = monotonic() + GRACE
    try:
        for worker in workers:
            if worker.number is None:
                worker.process.join(max(0, deadline - monotonic()))
    finally:
        for worker in workers:
            worker.process.kill()
        for worker in workers:
            worker.process.join()
            worker.connection.close()


def _pickled(schedule: Schedule) -> bytes:
    """The schedule as a spawned process can load it. Raises ValueError, naming a bot that cannot be sent."""
    import cloudpickle  # It is installed only where processes are spawned.

    # cloudpickle sends the code of a lambda or of a notebook's function, with every value that the code uses.
    try:
        return bytes(cloudpickle.dumps(schedule))
    except Exception as error:
        cause = error
    # A spawned process imports a script again, and so makes its own copy of a value that cannot be pickled.
    if hasattr(sys.modules["__main__"], "__file__"):
        with suppress(Exception):
            return pickle.dumps(schedule)

    def can_send(player: Entrant) -> bool:
        with suppress(Exception):
            return bool(cloudpickle.dumps(player))
        return False

    names = (name for name, player in zip(schedule.names, schedule.players, strict=True) if not can_send(player))
    advice = "Create that value inside the bot, import the bot from a module, or use one job."
    raise ValueError(f"{next(names, 'The match')} uses a value that cannot go to another process ({cause}). {advice}")


def _work(payload: Schedule | bytes, parent: Connection) -> None:
    """A worker's whole life: it plays each game whose number the parent sends, until that is None."""
    # Ctrl-C reaches every process. The parent reports it, and stops the workers.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        schedule = pickle.loads(payload) if isinstance(payload, bytes) else payload
    except Exception:
        parent.recv()  # A pipe that is closed with a message unread may lose the reply.
        parent.send(traceback.format_exc().rstrip())
        return
    with suppress(EOFError, ConnectionError):  # The parent has gone.
        for number in iter(parent.recv, None):
            played = schedule.play(number, lambda moves, limit: parent.send(_Turn(moves[-1] if moves else None, limit)))
            if sys.stdout:
                sys.stdout.flush()  # What a bot printed must not be lost if this process is killed.
            parent.send(played)


def _exit_with_parent() -> None:
    """A parent that is killed cannot stop its workers, so each worker watches for that."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
