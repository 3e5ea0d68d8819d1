"""Interrupts code that hangs, in a way that lets its fixtures be torn down."""

from __future__ import annotations

import signal

# Code that swallows the first interruption gets more. What ignores them all is killed from outside.
_REPEAT_SECONDS = 0.25


class CaseTimeout(BaseException):
    """It is no `Exception`, so that the code under test does not catch it by accident."""


class Deadline:
    """Bounds each `with` block. It does nothing without seconds, or on Windows."""

    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds if hasattr(signal, "setitimer") else None
        self._expired = False

    def __enter__(self) -> None:
        if self.seconds:
            self._expired = False
            signal.signal(signal.SIGALRM, self._interrupt)
            signal.setitimer(signal.ITIMER_REAL, self.seconds, _REPEAT_SECONDS)

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if self.seconds:
            signal.setitimer(signal.ITIMER_REAL, 0)
            if self._expired and kind is not CaseTimeout:
                raise CaseTimeout

    def _interrupt(self, *_: object) -> None:
        self._expired = True
        raise CaseTimeout
