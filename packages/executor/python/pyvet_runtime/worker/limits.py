"""Resource limits. They refuse one huge request at once; the warden counts the totals."""

from __future__ import annotations

import contextlib
import os
import resource
from typing import NamedTuple

_MIB = 1 << 20
# Address space that libraries reserve and do not touch: thread stacks, and BLAS buffers per thread.
_DATA_SLACK = (256 + 80 * int(os.environ.get("OPENBLAS_NUM_THREADS", "1"))) * _MIB
_MAPPING_SLACK = 2048 * _MIB
_OPEN_FILES = 1024
# A limit of one byte stops a core dump even where the kernel would pipe it to a program.
_NO_CORE = 1


class Footprint(NamedTuple):
    """A process's size in bytes: what is mapped, what is writable, and what is in use."""

    mapped: int
    writable: int
    used: int


class Gauge:
    """Measures this process. It is opened before confinement, which closes /proc."""

    def __init__(self) -> None:
        self._fd = os.open("/proc/self/statm", os.O_RDONLY)
        self._peak = os.open("/proc/self/clear_refs", os.O_WRONLY)

    def forget_peak(self) -> None:
        """The warden judges the code by the process's peak, of which loading is no part."""
        os.write(self._peak, b"5")

    def read(self) -> Footprint:
        page = resource.getpagesize()
        pages = [int(field) * page for field in os.pread(self._fd, 256, 0).split()]
        return Footprint(mapped=pages[0], writable=pages[5], used=pages[1] - pages[2])

    def close(self) -> None:
        os.close(self._fd)
        os.close(self._peak)


def limit_basics() -> None:
    _lower(resource.RLIMIT_CORE, _NO_CORE, final=True)
    _lower(resource.RLIMIT_NOFILE, _OPEN_FILES, final=True)


def limit_memory(base: Footprint, size: int, final: bool) -> None:
    _lower(resource.RLIMIT_DATA, base.writable + size + _DATA_SLACK, final)
    _lower(resource.RLIMIT_AS, base.mapped + size + _DATA_SLACK + _MAPPING_SLACK, final)


def limit_file_size(size: int, final: bool) -> None:
    """One byte more gets through, so that the warden sees a total past the limit and names it."""
    _lower(resource.RLIMIT_FSIZE, size + 1, final)


def volunteer_for_oom_killer() -> None:
    """If the machine runs out of memory, the kernel should end this process and not the host."""
    with contextlib.suppress(OSError):
        fd = os.open("/proc/self/oom_score_adj", os.O_WRONLY)
        try:
            os.write(fd, b"1000")
        finally:
            os.close(fd)


def _lower(kind: int, value: int, final: bool) -> None:
    hard = resource.getrlimit(kind)[1]
    if hard != resource.RLIM_INFINITY:
        value = min(value, hard)
    resource.setrlimit(kind, (value, value if final else hard))
