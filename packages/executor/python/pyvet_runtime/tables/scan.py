"""One quick pass over a whole CSV file, for what its first lines cannot tell."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import IO, Any

import numpy as np

from .reading import TableError

_CHUNK = 1 << 18


@dataclass
class Scan:
    # The columns in which a field begins like 00123. pandas would drop the zeros.
    zero_led: set[int] = field(default_factory=set)
    # Whether a field may have padding or loose accents.
    untidy: bool = False


def scan(source: IO[bytes], separator: str) -> Scan:
    """Reads from the current position. It may name too much, which costs only time."""
    found, mark = Scan(), ord(separator)
    while chunk := _whole_records(source):
        if b"\0" in chunk:
            raise TableError("It holds NUL bytes, so it is not UTF-8 text.", "encoding")
        codes = np.frombuffer(b"\n" + chunk + b"\n\n", np.uint8)
        edge = (codes == mark) | (codes <= ord('"'))  # Line ends, tabs, spaces and quotes too.
        digit = codes - np.uint8(ord("0")) < 10
        led = edge[:-3] & (codes[1:-2] == ord("0")) & digit[2:-1] & (digit[3:] | edge[3:])
        if led.any():
            found.zero_led |= _columns_at(codes, np.flatnonzero(led) + 1, mark)
        found.untidy = found.untidy or _is_untidy(chunk, codes, edge, mark)
    return found


def _whole_records(source: IO[bytes]) -> bytes:
    chunk = source.read(_CHUNK) + source.readline()
    if b'"' in chunk and np.count_nonzero(np.frombuffer(chunk, np.uint8) == ord('"')) % 2:
        for _ in range(100):
            chunk += (line := source.readline())
            if line.count(b'"') % 2:
                break
    return chunk


def _columns_at(codes: Any, positions: Any, mark: int) -> set[int]:
    quotes = np.flatnonzero(codes == ord('"'))
    marks = np.flatnonzero(codes == mark)
    ends = np.flatnonzero((codes == ord("\n")) | (codes == ord("\r")))
    if len(quotes):
        marks, ends = (at[np.searchsorted(quotes, at) % 2 == 0] for at in (marks, ends))
    starts = ends[np.searchsorted(ends, positions) - 1]
    columns = np.searchsorted(marks, positions) - np.searchsorted(marks, starts)
    return set(np.flatnonzero(np.bincount(columns)).tolist())


def _is_untidy(chunk: bytes, codes: Any, edge: Any, mark: int) -> bool:
    for padding in set(b" \t") - {mark}:
        if padding in chunk:
            space = codes == padding
            # The parser itself skips the spaces that follow a separator.
            after = space[1:] & edge[:-1] & ((codes[:-1] != mark) | (padding != ord(" ")))
            if (space[:-1] & edge[1:]).any() or after.any():
                return True
    signs = (b"\xcc", b"\xcd", "\u00a0".encode(), "\u3000".encode())
    return not chunk.isascii() and any(sign in chunk for sign in signs)
