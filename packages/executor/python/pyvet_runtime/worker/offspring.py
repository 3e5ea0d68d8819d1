"""A parent's children: it reaps them as they end, and takes them along when it ends itself."""

from __future__ import annotations

import contextlib
import os
import select
import signal
from collections.abc import Iterator


class Offspring:
    def __init__(self) -> None:
        self._ids: dict[int, int] = {}
        self._wake, self._waker = os.pipe()
        os.set_blocking(self._waker, False)
        self._handler = signal.signal(signal.SIGCHLD, lambda *_: None)
        signal.set_wakeup_fd(self._waker, warn_on_full_buffer=False)

    def add(self, pid: int, child_id: int) -> None:
        self._ids[pid] = child_id

    def exits_until_readable(self, fd: int) -> Iterator[tuple[int, int]]:
        """Yields the id and exit code of each child that ends before `fd` has input."""
        poll = select.poll()
        poll.register(fd, select.POLLIN)
        poll.register(self._wake, select.POLLIN)
        while True:
            ready = dict(poll.poll())
            if self._wake in ready:
                os.read(self._wake, 4096)
                yield from self._reap()
            if fd in ready:
                return

    def disown(self) -> None:
        """In a new child, undoes what the constructor did."""
        signal.set_wakeup_fd(-1)
        signal.signal(signal.SIGCHLD, self._handler)
        os.close(self._wake)
        os.close(self._waker)

    def kill(self) -> None:
        """Idle children leave when their own link closes. This is for those that are busy."""
        for pid in self._ids:
            with contextlib.suppress(OSError):
                os.killpg(pid, signal.SIGKILL)

    def _reap(self) -> Iterator[tuple[int, int]]:
        with contextlib.suppress(ChildProcessError):
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                pid, status = ended
                if pid in self._ids:
                    yield self._ids.pop(pid), os.waitstatus_to_exitcode(status)
