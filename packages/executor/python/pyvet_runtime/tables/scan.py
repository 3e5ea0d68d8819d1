"""One quick pass over a whole CSV file, for what its first lines cannot tell."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO, Any

import numpy as np

from .reading import TableError

# Small enough that every pass over a chunk stays in the processor's cache.
_CHUNK = 1 << 17
_LOOSE_CHARACTERS = (b"\xcc", b"\xcd", "\u00a0".encode(), "\u3000".encode())


@dataclass
class Scan:
    """Each figure may be too high, which costs only time."""

    # How many fields begin like 00123. pandas would drop the zeros of those that are numbers.
    zero_led: int = 0
    # Whether a space follows a separator, which the parser can be told to skip.
    spaced: bool = False
    # Whether a field may have any other spaces around it.
    padded: bool = False
    # Whether a field may have loose accents or unusual spaces.
    loose: bool = False


def scan(source: IO[bytes], separator: str) -> Scan:
    """Reads from the current position to the end."""
    found, mark = Scan(), ord(separator)
    for chunk in _chunks(source):
        if b"\0" in chunk:
            raise TableError("It holds NUL bytes, so it is not UTF-8 text.", "encoding")
        codes = np.frombuffer(chunk, np.uint8)
        # Line ends, tabs and quotes all come before the comma, and so does a space.
        edge = codes <= ord(",")
        if mark > ord(","):
            edge |= codes == mark
        if mark != ord("\t") and b"\t" in chunk:
            found.padded = True
        if mark != ord(" ") and b" " in chunk:
            space = codes == ord(" ")
            leading = space[1:] & edge[:-1]
            if not found.padded and (leading.any() or (space[:-1] & edge[1:]).any()):
                _judge_spaces(found, codes, space, mark)
            edge ^= space
            edge[1:] |= leading
        led = edge[:-2] & (codes[1:-1] == ord("0")) & (codes[2:] >= ord("0"))
        if led.any():
            found.zero_led += int(np.count_nonzero(led & (codes[2:] <= ord("9"))))
        if not (found.loose or chunk.isascii()):
            found.loose = any(sign in chunk for sign in _LOOSE_CHARACTERS)
    return found


def _judge_spaces(found: Scan, codes: Any, space: Any, mark: int) -> None:
    marks = codes == mark
    bounds = (codes < ord(" ")) | (codes == ord('"'))
    found.spaced = found.spaced or bool((marks[:-1] & space[1:]).any())
    found.padded = bool(
        (bounds[:-1] & space[1:]).any() or (space[:-1] & (bounds | marks)[1:]).any()
    )


def count_zero_led(column: Any) -> int:
    """How many of the fields that `scan` counted are safe in this column of text."""
    texts = column.dropna() if column.dtype == object else column
    return int(((texts >= "00") & (texts < "0:")).sum())


def _chunks(source: IO[bytes]) -> Iterator[bytes]:
    """Whole lines, after the line end that precedes them."""
    while chunk := source.read(_CHUNK):
        yield b"".join((b"\n", chunk, source.readline(), b"\n"))
