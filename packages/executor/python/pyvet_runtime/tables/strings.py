"""Short cuts for a pandas that keeps its text in Arrow arrays, as it does from version 3."""

from __future__ import annotations

import itertools
import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pandas as pd

_LOOSE_CHARACTERS = (b"\xcc", b"\xcd", "\u00a0".encode(), "\u3000".encode())
_ROWS_WORTH_THREADS = 400_000
_MOST_THREADS = 4


def _is_arrow(dtype: Any) -> bool:
    return getattr(dtype, "storage", None) == "pyarrow"


def parser_text_dtype() -> Any:
    """The type that `read_csv` fills fastest with text. Asked for `str`, it makes each object."""
    if not _is_arrow(pd.Series([""]).dtype):
        return str
    import pyarrow as pa

    return pd.ArrowDtype(pa.large_string())


def as_plain_text(column: Any) -> Any:
    """A column that was read as `parser_text_dtype`, in the type that pandas gives text."""
    if not isinstance(column.dtype, getattr(pd, "ArrowDtype", ())):
        return column
    import pyarrow as pa

    return pd.Series(pd.Series([""]).dtype.__from_arrow__(pa.array(column.array)), column.index)


def cells_at(column: Any, rows: Any) -> Any:
    """`rows` are positions, in rising order. Arrow's own `take` first joins all the pieces."""
    if not _is_arrow(column.dtype):
        return column.array.take(rows)
    import pyarrow as pa

    taken, start = [], 0
    for piece in column.array.__arrow_array__().chunks:
        first, last = np.searchsorted(rows, [start, start + len(piece)])
        taken.append(piece.take(rows[first:last] - start))
        start += len(piece)
    return column.dtype.__from_arrow__(pa.chunked_array(taken))


def packed_texts(column: Any) -> list[tuple[Any, Any]] | None:
    """Each piece of a column of Arrow text as its UTF-8 bytes, and where each cell's begin."""
    if not _is_arrow(column.dtype):
        return None
    import pyarrow as pa

    pieces = []
    for piece in column.array.__arrow_array__().cast(pa.large_string()).chunks:
        _, offsets, content = piece.buffers()
        if content:
            bounds = np.frombuffer(offsets, np.int64, len(piece) + 1, 8 * piece.offset)
            pieces.append((np.frombuffer(content, np.uint8), bounds))
    return pieces


def is_padded(column: Any) -> bool:
    """Whether a cell of this column of text may begin or end with a space."""
    if (packed := packed_texts(column)) is None:
        return any(text != text.strip() for text in column.dropna().unique())
    return any(
        codes.min() <= ord(" ")
        and min(codes.take(ends, mode="clip").min() for ends in (offsets[:-1], offsets[1:] - 1))
        <= ord(" ")
        for codes, offsets in packed
    )


def cells_of_several_lines(column: Any) -> list[str]:
    packed = packed_texts(column)
    if packed is not None and all(codes.min() > ord("\r") for codes, _ in packed):
        return []
    return [text for text in column.dropna().unique().tolist() if "\n" in text or "\r" in text]


def is_loose(column: Any) -> bool:
    """Whether a cell of this column of text may have loose accents or unusual spaces."""
    if (packed := packed_texts(column)) is None:
        pieces = ["".join(column.dropna().tolist()).encode()]
    else:
        pieces = [codes.tobytes() for codes, _ in packed if codes.max() > 127]
    return any(sign in piece for piece in pieces for sign in _LOOSE_CHARACTERS)


def cast_to_dates(column: Any) -> Any:
    """None unless the column is Arrow text, all in ISO 8601 and without a time zone."""
    if not _is_arrow(column.dtype):
        return None
    import pyarrow as pa
    import pyarrow.compute as pc

    # Piece by piece, so that the column is not held a second time.
    dates = np.empty(len(column), "datetime64[us]")
    pieces = column.array.__arrow_array__().chunks
    starts = itertools.accumulate(map(len, pieces), initial=0)

    def cast(piece: Any, start: int) -> None:
        if pc.max(pc.binary_length(piece)).as_py() == len("2024-01-02"):
            piece = piece.cast(pa.date32())  # It takes the same days, in half the time.
        dates[start : start + len(piece)] = piece.cast(pa.timestamp("us"))

    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        each = pool.map if len(column) >= _ROWS_WORTH_THREADS else map
        try:
            list(each(cast, pieces, starts))
        except pa.ArrowInvalid:
            return None
    return pd.Series(dates, column.index, copy=False)
