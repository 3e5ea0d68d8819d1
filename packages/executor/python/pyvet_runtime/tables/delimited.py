"""CSV and its kin: where the table begins, how it is split, and where it is damaged."""

from __future__ import annotations

import io
import itertools
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import IO, Any

import pandas as pd

from .body import read_body
from .columns import finish_table
from .footnotes import ROWS_TO_LOOK_AT, find_footnotes
from .header import MAX_ROWS_ABOVE, find_header
from .quotes import IrregularQuotesError, are_regular, requote
from .reading import AmbiguousError, Reading, TableError
from .rows import Row
from .scan import HOLDS_NUL
from .separator import find_separator, split_rows

_SAMPLE_LINES = 200
_TAIL_BYTES = 1 << 15


def read_delimited(source: IO[bytes], reading: Reading) -> Any:
    """`source` is UTF-8, positioned after any byte-order mark."""
    start, skipped = source.tell(), max(0, (reading.header_row or 1) - 1)
    lines = _first_lines(source, skipped + _SAMPLE_LINES)
    separator = reading.separator
    if lines and (declared := re.fullmatch(r'"?sep=(.)"?[,;\s]*', lines[0], re.I)):
        separator, skipped = separator or declared[1], max(skipped, 1)
    separator = separator or find_separator(lines[skipped:], bool(reading.header_row))
    reading = replace(reading, separator=separator)
    first = start + len("".join(lines[:skipped]).encode())
    if lines and not reading.keep_totals:
        source, reading = _without_footnotes(source, first, reading)
    style = reading.quotes
    if style is None and are_regular("".join(lines[skipped:]).encode(), 0, separator):
        try:
            return _read(source, start, skipped, reading, requoted=False)
        except IrregularQuotesError as error:
            style = error.style
    source.seek(0)
    above, text = source.read(first), source.read().decode()
    source = io.BytesIO(above + requote(text, separator, style, skipped + 1).encode())
    try:
        return _read(source, start, skipped, replace(reading, quotes=style), requoted=True)
    except IrregularQuotesError as error:
        source = io.BytesIO(above + requote(text, separator, error.style, skipped + 1).encode())
        return _read(source, start, skipped, replace(reading, quotes=error.style), requoted=True)


def _without_footnotes(
    source: IO[bytes], first: int, reading: Reading
) -> tuple[IO[bytes], Reading]:
    """They go before the parser sees them, since they would change its types or be too wide."""
    size, separator = source.seek(0, io.SEEK_END), reading.separator or ","
    begin = source.seek(max(first, size - _TAIL_BYTES))
    tail = source.read().splitlines(keepends=True)[begin > first :]
    # From the middle of a quoted cell, the lines of the rest would be split wrongly.
    while begin > first and tail and not are_regular(b"".join(tail), 0, separator):
        tail = tail[len(tail) // 4 + 1 :]
    rows = split_rows([line.decode() for line in tail], separator)[-ROWS_TO_LOOK_AT:]
    if not (found := find_footnotes(rows)):
        return source, reading
    footnotes = [f"{separator} ".join(filter(None, row.cells)) for row in found]
    source.seek(0)
    table = source.read(size - sum(map(len, tail)))
    gone = {line for row in found for line in range(row.line, row.last_line + 1)}
    last = max(row.last_line for row in rows if row.line not in gone)
    table += b"".join(text for line, text in enumerate(tail[:last], 1) if line not in gone)
    return io.BytesIO(table), replace(reading, footnotes=footnotes)


def _read(source: IO[bytes], start: int, skipped: int, reading: Reading, *, requoted: bool) -> Any:
    separator = reading.separator or ","
    source.seek(start)
    lines = _first_lines(source, skipped + _SAMPLE_LINES)
    rows = split_rows(lines[skipped:], separator, skipped + 1)
    rule = _markdown_rule(rows, lines) if separator == "|" else None
    header = find_header([row for row in rows if row is not rule], reading.header_row)
    above = header.last_line if header else skipped
    if rule and rule.line == above + 1:
        above += 1
    body = [row for row in rows if row.line > above]
    if not body and len(lines) < skipped + _SAMPLE_LINES and header:
        return finish_table(pd.DataFrame(columns=range(len(header.cells))), header, reading)
    source.seek(start)
    try:
        width, spaced = _width(header, body, separator), _is_spaced(lines[above:], separator)
        return read_body(
            source, width, lines[:above], header, body, reading, spaced=spaced, requoted=requoted
        )
    except pd.errors.ParserError as error:
        raise _explain(source, start, above, separator, error) from None


def _first_lines(source: IO[bytes], count: int) -> list[str]:
    text = io.TextIOWrapper(source, "utf-8", newline="")
    try:
        lines = list(itertools.islice(text, count))
    finally:
        text.detach()
    if any("\0" in line for line in lines):
        raise TableError(HOLDS_NUL)
    if lines and lines[0].startswith("```"):
        raise TableError("Line 1 is a Markdown code fence. Remove it, and the one that closes it.")
    return lines


def _markdown_rule(rows: Sequence[Row], lines: Sequence[str]) -> Row | None:
    """The dashes under a Markdown table's names. In `-|-` they may be missing values."""
    for row in rows:
        line = lines[row.line - 1].strip()
        only_dashes = all(re.fullmatch(r"(:?-+:?)?", cell) for cell in row.cells)
        if only_dashes and "|" in line and re.search(r"^\||:|---", line):
            return row
    return None


def _width(header: Row | None, body: Sequence[Row], separator: str) -> int:
    for position, row in enumerate(body):
        if header and max(row.filled) >= len(header.cells):
            if position >= MAX_ROWS_ABOVE - 1 and _is_table(body[position:], below=header):
                message = (
                    f"Line {row.line} may hold the names, below a long title. "
                    f"If it holds data, a field with {separator!r} in it lacks its quotes."
                )
                raise AmbiguousError(message, "headerRow")
            raise _too_wide(row.line, len(row.cells), len(header.cells), separator)
    return max((len(row.cells) for row in ([header, *body] if header else body)), default=0)


def _is_table(rows: Sequence[Row], below: Row) -> bool:
    return len(below.cells) == 1 and len(rows) > 1 and len({len(row.cells) for row in rows}) == 1


def _is_spaced(lines: Sequence[str], separator: str) -> bool:
    unquoted = re.sub(r'"[^"]*"', '""', "".join(lines))
    return unquoted.startswith(" ") or any(f"{edge} " in unquoted for edge in (separator, *"\r\n"))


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
        return TableError(f"A quote on line {rows[-1].line} is not closed.", "quotes")
    return TableError(f"It is not a well-formed table ({str(error).strip()}).", "format")


def _too_wide(line: int, fields: int, expected: int, separator: str) -> TableError:
    return TableError(
        f"Split at {separator!r}, line {line} has {fields} fields and the header has {expected}. "
        "Either a field lacks its quotes, or the separator is another.",
        "separator",
    )
