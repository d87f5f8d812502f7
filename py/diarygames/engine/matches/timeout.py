"""Interrupts a bot that does not answer, without moving the bot to another thread or process."""

import ctypes
import signal
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from time import monotonic

DEFAULT_TIMEOUT = 60.0
"""The seconds that a bot has for one move."""
LONGEST_TIMER = 1_000_000
"""The seconds that every system's timers can count. A longer timeout is treated as none."""


class BotTimeout(BaseException):
    """Raised inside a bot whose time is up. It is no `Exception`, so that the bot's own handlers let it pass."""


def interrupt_after(seconds: float) -> AbstractContextManager[None]:
    """Raises BotTimeout in the code of a `with` block that runs for longer."""
    if seconds > LONGEST_TIMER:
        return nullcontext()
    has_alarm = hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()
    return _by_alarm(seconds) if has_alarm else _by_timer_thread(seconds)


@contextmanager
def _by_alarm(seconds: float) -> Iterator[None]:
    """A signal also wakes a bot that sleeps or waits. An alarm that the caller had set is put back afterwards."""

    def interrupt(*_: object) -> None:
        raise BotTimeout

    began, callers_handler = monotonic(), signal.signal(signal.SIGALRM, interrupt)
    # The alarm repeats every second, in case a bare `except` in the bot catches the first.
    callers_delay, callers_interval = signal.setitimer(signal.ITIMER_REAL, seconds, 1)
    try:
        yield
    finally:
        try:
            signal.setitimer(signal.ITIMER_REAL, 0)
        finally:
            signal.signal(signal.SIGALRM, callers_handler or signal.SIG_DFL)
            if callers_delay:
                left = max(0.001, callers_delay - (monotonic() - began))
                signal.setitimer(signal.ITIMER_REAL, left, callers_interval)


@contextmanager
def _by_timer_thread(seconds: float) -> Iterator[None]:
    """Windows has no alarm signal, and only the main thread can take one. This interrupts Python code alone."""
    arguments = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(BotTimeout)
    timer = threading.Timer(seconds, ctypes.pythonapi.PyThreadState_SetAsyncExc, arguments)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
