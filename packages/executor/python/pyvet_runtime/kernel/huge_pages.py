"""Huge pages, which make a process quicker to fork, and its children quicker to end."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator

from .libc import call

_SIZE = 2 << 20
# It is in Linux from 6.1 on.
_MADV_COLLAPSE = 25
_ANONYMOUS = r"(?ms)^(\w+)-(\w+) rw-p \w+ 00:00 0 .*?^Anonymous: +(\d+)"


def gather_heap() -> Iterator[None]:
    """Moves what it can of the heap to huge pages, and yields after each."""
    with open("/proc/self/smaps", errors="replace") as file:
        regions = re.findall(_ANONYMOUS, file.read())
    for first, last, kibibytes in regions:
        start, end = int(first, 16), int(last, 16)
        # Stacks and buffers that are mostly untouched would only grow.
        if 2 * 1024 * int(kibibytes) > end - start:
            for page in range(start + -start % _SIZE, end - _SIZE + 1, _SIZE):
                with contextlib.suppress(OSError):
                    call("madvise", page, _SIZE, _MADV_COLLAPSE)
                yield
