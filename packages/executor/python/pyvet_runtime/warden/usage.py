"""What a process group is using, as /proc tells it. Without /proc, every answer is zero."""

from __future__ import annotations

import contextlib
import os
import stat
from collections.abc import Iterable


def members(group: int) -> list[int]:
    found = []
    with contextlib.suppress(FileNotFoundError):
        for name in os.listdir("/proc"):
            if name.isdigit() and group_of(int(name)) == group:
                found.append(int(name))
    return found


def group_of(pid: int) -> int | None:
    try:
        return os.getpgid(pid)
    except OSError:
        return None


def fields(path: str) -> dict[str, str]:
    """A /proc file of "name: value" lines. It is empty once its process is gone."""
    try:
        with open(path, encoding="latin-1", newline="\n") as file:
            return dict(line.partition(":")[::2] for line in file)
    except OSError:
        return {}


class Usage:
    """One look at some processes."""

    def __init__(self, pids: Iterable[int]) -> None:
        self._status = {path: status for path, status in map(_living_status, pids) if status}

    def tasks(self) -> int:
        return sum(int(status.get("Threads", 1)) for status in self._status.values())

    def memory_exceeds(self, limit: int) -> bool:
        statuses = self._status.values()
        if any(_size(status, "VmHWM") - _size(status, "RssFile") > limit for status in statuses):
            return True
        if sum(_size(status, "RssAnon", "RssShmem") for status in statuses) <= limit:
            return False
        # Forks share pages. Counting each page once is slow, so it is the last resort.
        shares = (fields(f"{path}/smaps_rollup") for path in self._status)
        return sum(_size(share, "Pss_Anon", "Pss_Shmem") for share in shares) > limit

    def unlinked_bytes(self) -> int:
        """The size of open files that have no name, which no walk of a folder finds."""
        sizes = {}
        for path in self._status:
            with contextlib.suppress(OSError):
                for name in os.listdir(f"{path}/fd"):
                    with contextlib.suppress(OSError):
                        facts = os.stat(f"{path}/fd/{name}")
                        if stat.S_ISREG(facts.st_mode) and facts.st_nlink == 0:
                            sizes[facts.st_ino] = facts.st_size
        return sum(sizes.values())


def _living_status(pid: int) -> tuple[str, dict[str, str]]:
    """A process whose first thread has ended shows its memory only through another thread."""
    path = f"/proc/{pid}"
    status = fields(f"{path}/status")
    if "VmHWM" not in status and int(status.get("Threads", 1)) > 1:
        with contextlib.suppress(OSError):
            path = f"{path}/task/{os.listdir(f'{path}/task')[-1]}"
            status = fields(f"{path}/status")
    return path, status


def _size(values: dict[str, str], *names: str) -> int:
    return sum(int(values[name].split()[0]) * 1024 for name in names if name in values)
