"""One quick pass over a whole CSV file, for what the parsed table no longer shows."""

from __future__ import annotations

import io
import mmap
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any, NamedTuple

import numpy as np

from .quotes import IrregularQuotesError, are_regular
from .reading import TableError
from .strings import packed_texts

# Small enough that every pass over a chunk stays in the processor's cache.
_CHUNK = 1 << 17
_WORTH_A_THREAD = 1 << 22

HOLDS_NUL = "It holds NUL bytes, so it is damaged or is not text. Export it again as CSV."


class Scan(NamedTuple):
    zero_led: int
    """How many fields begin like 00123, whose zeros pandas drops if they are numbers.

    The count may be too high, which costs only time.
    """
    has_quotes: bool


def content_of(source: IO[bytes]) -> bytes | mmap.mmap:
    if isinstance(source, io.BytesIO):
        return source.getvalue()
    return mmap.mmap(source.fileno(), 0, access=mmap.ACCESS_READ)


def begin_scan(
    content: bytes | mmap.mmap, start: int, separator: str, *, check_quotes: bool
) -> Callable[[], Scan]:
    """The function that it returns waits for the scan to end."""

    def scan() -> Scan:
        found = _scan(content, start, ord(separator))
        if check_quotes and found.has_quotes and not are_regular(content, start, separator):
            raise IrregularQuotesError
        return found

    if len(content) < _WORTH_A_THREAD:
        found = scan()
        return lambda: found
    pool = ThreadPoolExecutor(1)
    scanning = pool.submit(scan)

    def finish() -> Scan:
        pool.shutdown()
        return scanning.result()

    return finish


def _scan(content: bytes | mmap.mmap, start: int, mark: int) -> Scan:
    codes = np.frombuffer(content, np.uint8)[start:]
    # Each window has the two bytes before a field's first, and the one after it.
    count = _count(np.frombuffer(b"\n\n" + content[start : start + 3], np.uint8), mark)
    has_quotes = False
    for at in range(0, len(codes), _CHUNK):
        if content.find(b"\0", start + at, start + at + _CHUNK) >= 0:
            raise TableError(HOLDS_NUL)
        count += _count(codes[at : at + _CHUNK + 3], mark)
        has_quotes = has_quotes or content.find(b'"', start + at, start + at + _CHUNK) >= 0
    return Scan(count, has_quotes)


def _count(codes: Any, mark: int) -> int:
    # Line ends, tabs and quotes all come before the comma, and so does a space.
    edge = codes <= ord(",")
    if mark > ord(","):
        edge |= codes == mark
    led = codes[2:-1] == ord("0")
    led &= edge[1:-2]
    led &= codes[3:] >= ord("0")
    if not led.any():
        return 0
    if mark != ord(" "):
        # A space after a word or a date, as before the hour, is inside its field.
        edge[:-3] |= codes[1:-2] != ord(" ")
        led &= edge[:-3]
    if led.any():
        led &= codes[3:] <= ord("9")
    return int(np.count_nonzero(led))


def count_zero_led(column: Any) -> int:
    """How many of the fields that the scan counted are safe in this column of text."""
    if (packed := packed_texts(column)) is None:
        texts = column.dropna()
        return int(((texts >= "00") & (texts < "0:")).sum())
    count = 0
    for codes, offsets in packed:
        starts = offsets[:-1]
        led = codes.take(starts, mode="clip") == ord("0")
        if not led.any():
            continue
        seconds = starts + 1
        led &= seconds < offsets[1:]
        second = codes.take(seconds, mode="clip")
        count += int(np.count_nonzero(led & (second >= ord("0")) & (second <= ord("9"))))
    return count
