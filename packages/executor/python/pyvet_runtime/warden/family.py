"""The tree of workers: how each is forked, and how it and all that it used are done away with."""

from __future__ import annotations

import contextlib
import os
import selectors
import signal
import socket
import time
from collections.abc import Callable

from ..frames import Header
from .cgroups import Cgroups
from .child import Child
from .enclosure import Enclosure
from .folders import remove_tree

_CLOSE_SECONDS = 10


class Family:
    def __init__(
        self,
        selector: selectors.BaseSelector,
        cgroups: Cgroups | None,
        on_input: Callable[[Child], object],
    ) -> None:
        self.children: dict[int, Child] = {}
        # Killed, and waiting for their processes to go and for the host to take their files.
        self.dying: dict[int, Enclosure] = {}
        self._selector, self._cgroups, self._on_input = selector, cgroups, on_input

    def found(self, link: socket.socket, group: int) -> Child:
        """Records the first fork server, which the warden forked itself."""
        enclosure = Enclosure("", None)
        enclosure.group = group
        server = Child(0, "server", None, enclosure, self._selector, self._on_input, link)
        self.children[0] = server
        return server

    def fork(self, parent: Child, header: Header) -> None:
        role, doors = header["role"], []
        if role == "cell":
            enclosure = parent.enclosure
            enclosure.resume()
            enclosure.rest()
        elif role == "server":
            enclosure = Enclosure("", None)
        else:
            os.mkdir(header["folder"], 0o700)
            for name in ("work", "tmp"):
                os.mkdir(os.path.join(header["folder"], name))
            enclosure = Enclosure(header["folder"], self._cgroups.take() if self._cgroups else None)
            doors = enclosure.cgroup.doors() if enclosure.cgroup else []
        child = Child(header["id"], role, parent, enclosure, self._selector, self._on_input)
        self.children[child.id] = child
        parent.send(header, fds=child.descriptors + doors)

    def identify(self, child: Child, claimed: object) -> bool:
        """Learns a new worker's process, and says whether it is where it should be."""
        pid = child.link.sender or claimed
        if not isinstance(pid, int):
            return False
        try:
            group, session = os.getpgid(pid), os.getsid(pid)
        except OSError:
            return False
        parent = child.parent
        if child.role == "cell":
            if group != child.enclosure.group:
                return False
        elif parent:
            if group != pid or (parent.role == "load" and session != parent.enclosure.group):
                return False
            child.enclosure.group = group
        child.pid = pid
        return True

    def commit(self, cell: Child, worker: int | None) -> Child:
        """Makes a cell its session's checkpoint, ends all else there, and returns the old one."""
        assert cell.parent and cell.parent.pid and cell.pid and worker
        old = cell.parent
        cell.enclosure.sweep(cell.pid, [cell.parent.pid, worker])
        cell.role, cell.parent = "session", old.parent
        del self.children[old.id]
        old.close()
        return old

    def offspring(self, parent: Child) -> list[Child]:
        return [child for child in self.children.values() if child.parent is parent]

    def kill(self, child: Child) -> None:
        if child.role != "cell":
            child.enclosure.signal(signal.SIGKILL)
            self.dying[child.id] = child.enclosure
        elif child.parent and child.parent.pid:
            child.enclosure.sweep(child.parent.pid, [child.pid] if child.pid else [])
            child.enclosure.rest()

    def forget(self, child: Child) -> None:
        del self.children[child.id]
        child.close()

    def bury(self) -> None:
        for child_id, enclosure in list(self.dying.items()):
            if enclosure.signal(0):
                continue
            enclosure.group = None
            if not enclosure.awaits_release:
                del self.dying[child_id]
                if enclosure.folder:
                    remove_tree(enclosure.folder)
                if self._cgroups and enclosure.cgroup:
                    self._cgroups.give_back(enclosure.cgroup)

    def close(self) -> None:
        enclosures = [child.enclosure for child in self.children.values()]
        for child in self.children.values():
            child.enclosure.signal(signal.SIGKILL)
            child.close()
        enclosures += self.dying.values()
        deadline = time.monotonic() + _CLOSE_SECONDS
        # Orphans come to the warden, so having no child left means that none is left at all.
        while (_reap() or any(e.signal(0) for e in enclosures)) and time.monotonic() < deadline:
            time.sleep(0.001)


def _reap() -> bool:
    """Whether the warden still has a child."""
    with contextlib.suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
        return True
    return False
