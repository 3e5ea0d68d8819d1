"""Control groups below the host's own, which make the kernel hold the totals between two looks."""

from __future__ import annotations

import contextlib
import errno
import os

from .usage import read_text

_CONTROLLERS = ("memory", "pids")


class Cgroup:
    """A group that one run after another uses, since a memory group is slow to make and to free."""

    def __init__(self, memory: str, pids: str) -> None:
        self._memory, self._pids = memory, pids
        self._unified = memory == pids
        self._written: dict[str, int] = {}
        self.folders = list(dict.fromkeys((memory, pids)))
        for folder in self.folders:
            os.mkdir(folder)
        with contextlib.suppress(OSError):
            _write(memory, "memory.swap.max" if self._unified else "memory.swappiness", 0)

    def doors(self) -> list[int]:
        """Descriptors through which a process with one thread joins, by writing "0" to each."""
        name = "cgroup.procs" if self._unified else "tasks"
        return [os.open(os.path.join(folder, name), os.O_WRONLY) for folder in self.folders]

    def limit(self, memory: int, tasks: int) -> None:
        self._set(self._pids, "pids.max", min(tasks, 1 << 22))
        # Version 1 refuses a limit below what is in use. The next look ends such a run.
        with contextlib.suppress(OSError):
            name = "memory.max" if self._unified else "memory.limit_in_bytes"
            self._set(self._memory, name, memory)

    def _set(self, folder: str, name: str, value: int) -> None:
        if self._written.get(name) != value:
            _write(folder, name, value)
            self._written[name] = value

    def processes(self) -> list[int]:
        return [int(pid) for pid in _read(self._pids, "cgroup.procs")]

    def oom_kills(self) -> int:
        words = _read(self._memory, "memory.events" if self._unified else "memory.oom_control")
        return int(words[words.index("oom_kill") + 1])


class Cgroups:
    """One folder of groups for each hierarchy. The constructor raises OSError if it is refused."""

    def __init__(self, name: str) -> None:
        self._own = [_own_group(controller) for controller in _CONTROLLERS]
        self._parents = [os.path.join(own, name) for own in self._own]
        self._free: list[Cgroup] = []
        self._count = 0
        self._moved_host = False
        self.folders: list[str] = []
        try:
            for folder in dict.fromkeys(self._parents):
                os.mkdir(folder)
                self.folders.append(folder)
            if len(self.folders) == 1:
                self._delegate(self._own[0], self.folders[0])
            self.give_back(self.take())
        except OSError:
            self.close()
            raise

    def take(self) -> Cgroup:
        if self._free:
            return self._free.pop()
        self._count += 1
        return Cgroup(*(os.path.join(parent, str(self._count)) for parent in self._parents))

    def give_back(self, group: Cgroup) -> None:
        self._free.append(group)

    def close(self) -> None:
        with contextlib.suppress(OSError):
            if self._moved_host:
                for folder in (self.folders[0], self._own[0]):
                    _write(folder, "cgroup.subtree_control", "-memory -pids")
                _move_all(os.path.join(self.folders[0], "host"), self._own[0])
        for top in self.folders:
            for folder, _, _ in os.walk(top, topdown=False):
                with contextlib.suppress(OSError):
                    os.rmdir(folder)

    def _delegate(self, own: str, folder: str) -> None:
        """Version 2 gives controllers only to the children of a group that holds no process."""
        if not set(_CONTROLLERS) <= set(_read(own, "cgroup.controllers")):
            raise OSError(errno.ENOTSUP, "the memory and pids controllers are not delegated")
        if not set(_CONTROLLERS) <= set(_read(own, "cgroup.subtree_control")):
            if not all(_is_ours(int(pid)) for pid in _read(own, "cgroup.procs")):
                raise OSError(errno.EBUSY, "other programs share this process's cgroup")
            os.mkdir(os.path.join(folder, "host"))
            self._moved_host = True
            _move_all(own, os.path.join(folder, "host"))
            _write(own, "cgroup.subtree_control", "+memory +pids")
        _write(folder, "cgroup.subtree_control", "+memory +pids")


def _own_group(controller: str) -> str:
    """The folder of this process's group, in the hierarchy that has `controller`."""
    with open("/proc/self/cgroup") as file:
        rows = [line.rstrip("\n").split(":", 2) for line in file]
    paths = {name: path for _, names, path in rows for name in names.split(",")}
    legacy = controller in paths
    path = paths.get(controller if legacy else "", "")
    with open("/proc/self/mountinfo", errors="replace") as file:
        for words in map(str.split, file):
            root, mount_point, kind, options = words[3], words[4], words[-3], words[-1].split(",")
            matches = kind == "cgroup" and controller in options if legacy else kind == "cgroup2"
            if matches and f"{path}/".startswith(root.rstrip("/") + "/"):
                return os.path.normpath(f"{mount_point}/{path[len(root) :]}")
    raise OSError(errno.ENOENT, f"no cgroup with the {controller} controller is mounted")


def _is_ours(pid: int) -> bool:
    """Whether `pid` is the host or descends from it."""
    while pid > 0 and pid != os.getppid():
        with open(f"/proc/{pid}/stat", errors="replace") as file:
            pid = int(file.read().rpartition(")")[2].split()[1])
    return pid > 0


def _move_all(source: str, target: str) -> None:
    for pid in _read(source, "cgroup.procs"):
        with contextlib.suppress(ProcessLookupError):
            _write(target, "cgroup.procs", pid)


def _read(folder: str, name: str) -> list[str]:
    return read_text(f"{folder}/{name}").split()


def _write(folder: str, name: str, value: object) -> None:
    fd = os.open(f"{folder}/{name}", os.O_WRONLY)
    try:
        os.write(fd, str(value).encode())
    finally:
        os.close(fd)
