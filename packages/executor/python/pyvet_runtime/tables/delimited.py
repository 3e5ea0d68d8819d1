"""CSV and its kin. pandas does the parsing, once, for a file that is clean."""

from __future__ import annotations

import io
import itertools
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import IO, Any

import pandas as pd

from .cells import MISSING
from .columns import finish_table
from .dates import is_date
from .header import Row, find_header
from .numerals import decimal_marks, first_marked
from .reading import Reading, TableError
from .scan import scan
from .separator import check_quotes, find_separator, split_rows

_SAMPLE_LINES = 200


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
    width = _width(header, body, separator)
    if not body and not any(line.strip() for line in lines[above:]) and not source.read(1):
        return finish_table(pd.DataFrame(columns=range(width)), header, reading)
    start += len("".join(lines[:above]).encode())
    try:
        return _read_body(source, start, header, body, width, reading)
    except pd.errors.ParserError as error:
        raise _explain(error, above, separator) from None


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
    start: int,
    header: Row | None,
    body: Sequence[Row],
    width: int,
    reading: Reading,
) -> Any:
    separator = reading.separator or ","

    def parse(**options: Any) -> Any:
        source.seek(start)
        # In pieces, pandas would neither agree on types nor check the first row of each.
        return pd.read_csv(
            source, sep=separator, header=None, names=range(width), low_memory=False,
            skipinitialspace=separator != " ", **options,
        )  # fmt: skip

    source.seek(start)
    found = scan(source, separator)
    samples = [
        [row.cells[at] for row in body if at < len(row.cells) and row.cells[at] not in MISSING]
        for at in range(width)
    ]
    decimal = reading.decimal or _likely_decimal(samples, separator)
    as_text = {
        at: _text_dtype(sample)
        for at, sample in enumerate(samples)
        if at in found.zero_led or _needs_care(sample, decimal, reading)
    }
    frame = parse(dtype=as_text, decimal=decimal)
    if not _has_empty_rows(frame):
        return finish_table(frame, header, reading, parsed_with=decimal, untidy=found.untidy)
    # Rows of bare separators have turned integers into floats, and look like rows of NA.
    frame = parse(dtype=object, na_filter=False)
    filled = frame.apply(lambda column: column.fillna("").str.strip() != "").any(axis=1)
    return finish_table(frame[filled].reset_index(drop=True), header, reading)


def _likely_decimal(samples: Sequence[Sequence[str]], separator: str) -> str:
    shown = {marks.pop() for marks in map(decimal_marks, samples) if len(marks) == 1}
    return "," if "." not in shown and (shown or separator == ";") else "."


def _needs_care(sample: Sequence[str], decimal: str, reading: Reading) -> bool:
    """Whether pandas would read the column wrongly, or slowly."""
    marks = decimal_marks(sample)
    if not marks:
        return all(map(is_date, sample))
    if any(len(text) > 15 and text.lstrip("-").isdigit() for text in sample):
        return True  # With one missing value, they would be rounded to floats.
    unsure = reading.decimal is None and (decimal == "," or reading.separator == ";")
    return unsure and len(marks) == 2 and first_marked(sample) is not None


def _text_dtype(sample: Sequence[str]) -> object:
    """A file has few different days, and as categories each is made and parsed once."""
    days = sample and all(":" not in text and is_date(text) for text in sample)
    return "category" if days else str


def _has_empty_rows(frame: Any) -> bool:
    empty = None
    for _, column in frame.items():
        empty = column.isna() if empty is None else empty & column.isna()
        if not empty.any():
            return False
    return bool(frame.shape[1] > 1)


def _explain(error: Exception, lines_above: int, separator: str) -> TableError:
    if match := re.search(r"Expected (\d+) fields in line (\d+), saw (\d+)", str(error)):
        return _too_wide(int(match[2]) + lines_above, int(match[3]), int(match[1]), separator)
    if match := re.search(r"EOF inside string starting at row (\d+)", str(error)):
        line = int(match[1]) + lines_above + 1
        return TableError(f"A quote on line {line} is not closed. Close it, or remove it.")
    return TableError(f"It is not a well-formed table ({str(error).strip()}).", "format")


def _too_wide(line: int, fields: int, expected: int, separator: str) -> TableError:
    return TableError(
        f"Split at {separator!r}, line {line} has {fields} fields and the header has {expected}. "
        "Either a field lacks its quotes, or the separator is another.",
        "separator",
    )
