"""The pages that common work writes to. A fork shares them, and copying them ahead saves time."""

from __future__ import annotations

import contextlib
import mmap
import os
import re
import struct
from collections.abc import Callable, Iterator

from .libc import call

# It is in Linux from 5.14 on. It copies a shared page as a write would, and changes no byte.
_MADV_POPULATE_WRITE = 23
_PRIVATE = r"(?m)^(\w+)-(\w+) rw-p"
# pagemap has eight bytes for each page. The last is this for a present page that nobody shares.
_OWNED = rb"\x81+"
_SPAN = struct.Struct("NN")
_SPANS_PER_STEP = 16

_spans: list[tuple[int, int]] = []


def learn(work: Callable[[], object]) -> None:
    """Does `work` in a fork, and notes its pages for this process's later children."""
    reader, writer = os.pipe()
    with open(reader, "rb") as answer:
        with open(writer, "wb") as report:
            pid = os.fork()
            if pid == 0:
                try:
                    report.write(b"".join(_SPAN.pack(*span) for span in _written_by(work)))
                    report.flush()
                finally:
                    os._exit(0)
        found = answer.read()
    if os.waitpid(pid, 0)[1] == 0:
        _spans[:] = _SPAN.iter_unpack(found)


def copy_ahead() -> Iterator[None]:
    """Gives this process its own copy of those pages, a few at each step."""
    for first in range(0, len(_spans), _SPANS_PER_STEP):
        for start, size in _spans[first : first + _SPANS_PER_STEP]:
            with contextlib.suppress(OSError):
                call("madvise", start, size, _MADV_POPULATE_WRITE)
        yield


def _written_by(work: Callable[[], object]) -> Iterator[tuple[int, int]]:
    # What the work maps is left out, since another child will have other things there.
    with open("/proc/self/maps", errors="replace") as maps:
        regions = re.findall(_PRIVATE, maps.read())
    work()
    page = mmap.PAGESIZE
    with open("/proc/self/pagemap", "rb", buffering=0) as pagemap:
        for first, last in regions:
            start, end = int(first, 16), int(last, 16)
            flags = os.pread(pagemap.fileno(), (end - start) // page * 8, start // page * 8)[7::8]
            for run in re.finditer(_OWNED, flags):
                yield start + run.start() * page, len(run[0]) * page
