"""The warden's event loop: the host's commands, and a look at every busy worker on each tick."""

from __future__ import annotations

import selectors
import socket
import sys
import time

from ..frames import HOST_FD, Header, unpack
from .cgroups import Cgroups
from .family import Family
from .folders import remove_tree
from .jobs import Jobs
from .link import Link

_TICK_SECONDS = 0.02
_HASTY_TICK_SECONDS = 0.002
# The threads that a cell leaves go on for this long. Then they are stopped until the next cell.
_PAUSE_AFTER_SECONDS = 0.25


class Supervisor:
    def __init__(
        self, cgroups: Cgroups | None, server: socket.socket, group: int, ready: Header
    ) -> None:
        self._selector = selectors.DefaultSelector()
        self._host = Link(self._selector, socket.socket(fileno=HOST_FD), self._hear_host)
        self._family: Family = Family(self._selector, cgroups, lambda c: self._jobs.listen(c))
        self._jobs: Jobs = Jobs(self._family, self._host)
        self._adopted: list[str] = []
        self._family.found(server, group)
        self._host.send(ready)

    def run(self) -> None:
        """Returns when the host or the first fork server is gone, and then so is every worker."""
        tick: float | None = None
        try:
            while not self._host.ended and 0 in self._family.children:
                self._host.flush()
                wait = None if tick is None else max(0.0, tick - time.monotonic())
                for key, events in self._selector.select(wait):
                    key.data(events)
                if tick is not None and time.monotonic() >= tick:
                    self._tick()
                    tick = None
                if tick is None and self._has_work():
                    tick = time.monotonic() + self._tick_seconds()
        finally:
            self._family.close()
            for folder in self._adopted:
                remove_tree(folder)

    def _has_work(self) -> bool:
        children = self._family.children.values()
        return bool(self._family.dying) or any(c.job or c.enclosure.idle_since for c in children)

    def _tick_seconds(self) -> float:
        waits = any(child.job and child.job.held for child in self._family.children.values())
        return _HASTY_TICK_SECONDS if waits else _TICK_SECONDS

    def _tick(self) -> None:
        for child in list(self._family.children.values()):
            now, enclosure = time.monotonic(), child.enclosure
            if child.id not in self._family.children:
                continue
            if child.job:
                enclosure.resume_again(now)
                self._jobs.inspect(child, now)
            elif child.role == "cell":
                self._jobs.watch(child)
            if enclosure.idle_since and now - enclosure.idle_since > _PAUSE_AFTER_SECONDS:
                enclosure.pause()
        self._family.bury()

    def _hear_host(self) -> None:
        while frame := unpack(self._host.inbox, sys.maxsize, sys.maxsize):
            self._obey(*frame)

    def _obey(self, header: Header, body: bytes) -> None:
        kind = header["type"]
        if kind == "ping":
            self._host.send({"type": "pong"})
            return
        if kind == "adopt":
            self._adopted.append(header["folder"])
            return
        child = self._family.children.get(header["parent" if kind == "fork" else "id"])
        if kind == "release":
            if enclosure := self._family.dying.get(header["id"]):
                enclosure.awaits_release = False
        elif child is None:
            if kind == "fork":
                self._host.send({"type": "done", "id": header["id"], "outcome": "lost"})
        elif kind == "fork":
            try:
                self._family.fork(child, header)
            except OSError as error:
                failure = {"type": "done", "id": header["id"], "outcome": "failed"}
                self._host.send(failure, str(error).encode())
        elif kind == "request":
            self._jobs.begin(child, header, body)
        elif kind == "warm":
            self._jobs.warm(child, header)
        elif kind == "suspend":
            self._jobs.suspend(child)
        elif kind == "proceed":
            self._jobs.proceed(child)
        elif kind == "kill":
            self._jobs.end(child, "aborted")
        else:
            child.send(header)
