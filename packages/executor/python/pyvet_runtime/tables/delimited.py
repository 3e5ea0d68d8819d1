"""CSV and its kin. pandas does the parsing, once, for a file that is clean."""

from __future__ import annotations

import io
import itertools
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import IO, Any

import pandas as pd

from .cells import MISSING
from .columns import finish_table
from .dates import PANDAS_VERSION
from .header import Row, find_header
from .numerals import decimal_marks, first_marked
from .reading import Reading, TableError
from .scan import Scan, count_zero_led, scan
from .separator import check_quotes, find_separator, split_rows
from .strings import as_plain_text, parser_text_dtype

_SAMPLE_LINES = 200
# An older pandas, reading in pieces, silently cuts a piece's first row if it is too wide.
_CHECKS_EVERY_PIECE = PANDAS_VERSION >= (3, 1)


def read_delimited(source: IO[bytes], reading: Reading) -> Any:
    """`source` is UTF-8, positioned after any byte-order mark."""
    start, skipped = source.tell(), max(0, (reading.header_row or 1) - 1)
    lines = _first_lines(source, skipped + _SAMPLE_LINES)
    separator = reading.separator
    if lines and (declared := re.fullmatch(r'"?sep=(.)"?[,;\s]*', lines[0], re.I)):
        separator, skipped = separator or declared[1], max(skipped, 1)
    separator = separator or find_separator(lines[skipped:], bool(reading.header_row))
    reading = replace(reading, separator=separator)
    rows = split_rows(lines[skipped:], separator, skipped + 1)
    for row in rows:
        if row.last_line > row.line:
            check_quotes(lines, separator, row)
    header = find_header(rows, reading.header_row)
    above = header.last_line if header else skipped
    body = [row for row in rows if row.line > above]
    if not body and len(lines) < skipped + _SAMPLE_LINES and header:
        return finish_table(pd.DataFrame(columns=range(len(header.cells))), header, reading)
    source.seek(start)
    try:
        return _read_body(source, lines[:above], header, body, reading)
    except pd.errors.ParserError as error:
        raise _explain(source, start, above, separator, error) from None


def _first_lines(source: IO[bytes], count: int) -> list[str]:
    text = io.TextIOWrapper(source, "utf-8", newline="")
    try:
        lines = list(itertools.islice(text, count))
    finally:
        text.detach()
    if any("\0" in line for line in lines):
        raise TableError("It holds NUL bytes, so it is not UTF-8 text.", "encoding")
    if lines and lines[0].startswith("```"):
        raise TableError("Line 1 is a Markdown code fence. Remove it, and the one that closes it.")
    return lines


def _width(header: Row | None, body: Sequence[Row], separator: str) -> int:
    for row in body:
        if header and max(row.filled) >= len(header.cells):
            raise _too_wide(row.line, len(row.cells), len(header.cells), separator)
    return max((len(row.cells) for row in ([header, *body] if header else body)), default=0)


def _read_body(
    source: IO[bytes],
    above: Sequence[str],
    header: Row | None,
    body: Sequence[Row],
    reading: Reading,
) -> Any:
    separator = reading.separator or ","
    width = _width(header, body, separator)
    start = source.tell() + len("".join(above).encode())
    source.seek(start)
    found = scan(source, separator)
    # Given a path, pandas reads on several cores. Its way of counting lines agrees up to one.
    path = getattr(source, "name", None) if len(above) == 1 and above[0].endswith("\n") else None

    def parse(**options: Any) -> Any:
        source.seek(start)
        frame = pd.read_csv(
            path or source, skiprows=1 if path else 0, compression=None, sep=separator,
            header=None, names=range(width), skipinitialspace=found.padded and separator != " ",
            low_memory=_CHECKS_EVERY_PIECE, **options,
        )  # fmt: skip
        return pd.DataFrame({at: as_plain_text(cells) for at, cells in frame.items()}, copy=False)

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
    shown = {marks.pop() for marks in map(decimal_marks, samples) if len(marks) == 1}
    return "," if "." not in shown and (shown or separator == ";") else "."


def _needs_care(sample: Sequence[str], decimal: str, reading: Reading) -> bool:
    """Whether pandas would read the column wrongly."""
    if any(text.isdigit() and text[0] == "0" != text for text in sample):
        return True
    marks = decimal_marks(sample)
    if any(len(text) > 15 and text.lstrip("-").isdigit() for text in sample):
        return True  # With one missing value, they would be rounded to floats.
    unsure = reading.decimal is None and (decimal == "," or reading.separator == ";")
    return unsure and len(marks) == 2 and first_marked(sample) is not None


def _has_empty_rows(frame: Any) -> bool:
    empty = None
    for _, column in frame.items():
        empty = column.isna() if empty is None else empty & column.isna()
        if not empty.any():
            return False
    return bool(frame.shape[1] > 1)


def _explain(
    source: IO[bytes], start: int, above: int, separator: str, error: Exception
) -> TableError:
    """pandas counts records from where it began, so the line is found afresh."""
    source.seek(start)
    lines = _first_lines(source, sys.maxsize)
    rows = split_rows(lines[above:], separator, above + 1)
    if match := re.search(r"Expected (\d+) fields", str(error)):
        for row in rows:
            if len(row.cells) > int(match[1]):
                return _too_wide(row.line, len(row.cells), int(match[1]), separator)
    if "EOF inside string" in str(error):
        return TableError(f"A quote on line {rows[-1].line} is not closed. Close it, or remove it.")
    return TableError(f"It is not a well-formed table ({str(error).strip()}).", "format")


def _too_wide(line: int, fields: int, expected: int, separator: str) -> TableError:
    return TableError(
        f"Split at {separator!r}, line {line} has {fields} fields and the header has {expected}. "
        "Either a field lacks its quotes, or the separator is another.",
        "separator",
    )
