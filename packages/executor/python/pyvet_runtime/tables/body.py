"""The rows of a CSV file. pandas parses a clean file once, and again only what it got wrong."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import IO, Any

import pandas as pd

from .cells import MISSING
from .columns import finish_table
from .dates import PANDAS_VERSION
from .header import Row
from .numerals import decimal_marks, first_marked
from .reading import Reading
from .scan import Scan, count_zero_led, scan
from .strings import as_plain_text, parser_text_dtype

_CODE_OR_LONG = re.compile(r"^(0[0-9]+|-?[0-9]{16,})$", re.M)
# An older pandas, reading in pieces, silently cuts a piece's first row if it is too wide.
_CHECKS_EVERY_PIECE = PANDAS_VERSION >= (3, 1)


def read_body(
    source: IO[bytes],
    width: int,
    above: Sequence[str],
    header: Row | None,
    body: Sequence[Row],
    reading: Reading,
) -> Any:
    separator = reading.separator or ","
    start = source.tell() + len("".join(above).encode())
    source.seek(start)
    found = scan(source, separator)
    # Given a path, pandas reads on several cores. Its way of counting lines agrees up to one.
    path = getattr(source, "name", None) if len(above) == 1 and above[0].endswith("\n") else None

    def parse(**options: Any) -> Any:
        source.seek(start)
        frame = pd.read_csv(
            path or source,
            skiprows=1 if path else 0,
            compression=None,
            sep=separator,
            header=None,
            names=range(width),
            skipinitialspace=(found.spaced or found.padded) and separator != " ",
            low_memory=_CHECKS_EVERY_PIECE,
            **options,
        )
        for at in options.get("usecols", as_text):
            frame[at] = as_plain_text(frame[at])
        return frame

    samples = [
        [row.cells[at] for row in body if at < len(row.cells) and row.cells[at] not in MISSING]
        for at in range(width)
    ]
    decimal = reading.decimal or _likely_decimal(samples, separator)
    as_text = [at for at, sample in enumerate(samples) if _needs_care(sample, decimal, reading)]
    frame = parse(dtype=dict.fromkeys(as_text, parser_text_dtype()), decimal=decimal)
    if _has_empty_rows(frame):
        # Rows of bare separators have turned integers into floats, and look like rows of NA.
        frame = parse(dtype=object, na_filter=False)
        filled = frame.apply(lambda column: column.fillna("").str.strip() != "").any(axis=1)
        return finish_table(frame[filled].reset_index(drop=True), header, reading)
    if doubtful := _doubtful_columns(frame, samples, found):
        for at, texts in parse(dtype=parser_text_dtype(), usecols=doubtful).items():
            if frame[at].dtype.kind == "O" or count_zero_led(texts.str.strip()):
                frame[at] = texts
    padded = found.padded and any(_is_padded(column) for _, column in frame.items())
    return finish_table(frame, header, reading, parsed_with=decimal, untidy=padded or found.loose)


def _doubtful_columns(frame: Any, samples: Sequence[Sequence[str]], found: Scan) -> list[int]:
    """Those that changed their type after the first lines, or may have lost leading zeros."""
    mixed = [
        at
        for at, column in frame.items()
        if column.dtype == object and pd.api.types.infer_dtype(column).startswith("mixed")
    ]
    unexplained = found.zero_led
    # The columns that show zeros at once are the likeliest to account for them all.
    for at in sorted(frame, key=lambda at: not any(text[0] == "0" for text in samples[at])):
        if unexplained and at not in mixed and _is_text(frame[at]):
            unexplained -= count_zero_led(frame[at])
    numbers = [at for at, column in frame.items() if unexplained and _is_whole(column)]
    return mixed + numbers


def _is_text(column: Any) -> bool:
    return bool(column.dtype.kind == "O" and pd.api.types.infer_dtype(column) == "string")


def _is_whole(column: Any) -> bool:
    kind = column.dtype.kind
    return kind in "iu" or (kind == "f" and not (column % 1 > 0).any())


def _is_padded(column: Any) -> bool:
    if not _is_text(column):
        return False
    texts = pd.Series(column.unique()).dropna()
    return bool((texts.str.strip() != texts).any() or (texts == "").any())


def _likely_decimal(samples: Sequence[Sequence[str]], separator: str) -> str:
    if separator != ";" and not any(_has_decimal_commas(sample) for sample in samples):
        return "."
    shown = {marks.pop() for marks in map(decimal_marks, samples) if len(marks) == 1}
    return "," if "." not in shown and (shown or separator == ";") else "."


def _has_decimal_commas(sample: Sequence[str]) -> bool:
    return "," in "".join(sample) and decimal_marks(sample) == {","}


def _needs_care(sample: Sequence[str], decimal: str, reading: Reading) -> bool:
    """Whether pandas would read the column wrongly."""
    # A long integer is rounded to a float if one value is missing.
    if _CODE_OR_LONG.search("\n".join(sample)):
        return True
    unsure = reading.decimal is None and (decimal == "," or reading.separator == ";")
    return unsure and len(decimal_marks(sample)) == 2 and first_marked(sample) is not None


def _has_empty_rows(frame: Any) -> bool:
    empty = None
    for _, column in frame.items():
        empty = column.isna() if empty is None else empty & column.isna()
        if not empty.any():
            return False
    return bool(frame.shape[1] > 1)
