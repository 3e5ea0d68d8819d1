"""The rows of a CSV file. pandas parses a clean file once, and again only what it got wrong."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence
from typing import IO, Any

import pandas as pd

from .cells import MISSING, first_cells
from .columns import as_iso_dates, finish_table
from .dates import PANDAS_VERSION
from .header import column_names
from .missing import DOUBTFUL, possible_values
from .numerals import decimal_marks, first_marked
from .quotes import check_for_swallowed_rows
from .reading import Reading
from .rows import Row
from .scan import begin_scan, content_of, count_zero_led
from .strings import as_plain_text, cells_of_several_lines, is_loose, is_padded, parser_text_dtype

_CODE_OR_LONG = re.compile(r"^(0[0-9]+|-?[0-9]{16,})$", re.M)
# An older pandas, reading in pieces, silently cuts a piece's first row if it is too wide.
_CHECKS_EVERY_PIECE = PANDAS_VERSION >= (3, 1)
_KNOWS_EVERY_WORD = PANDAS_VERSION >= (2, 1)


def read_body(
    source: IO[bytes],
    width: int,
    above: Sequence[str],
    header: Row | None,
    body: Sequence[Row],
    reading: Reading,
    *,
    spaced: bool,
    requoted: bool,
) -> Any:
    """`spaced` tells that spaces follow separators. Skipping them slows the parser by a third."""
    separator = reading.separator or ","
    origin = source.tell()
    start = origin + len("".join(above).encode())
    # Given a path, pandas reads on several cores. Its way of counting lines agrees up to one.
    path = getattr(source, "name", None) if len(above) == 1 and above[0].endswith("\n") else None

    missing = MISSING if reading.missing is None else reading.missing

    def parse(words: frozenset[str] = missing, **options: Any) -> Any:
        if words is not MISSING or not _KNOWS_EVERY_WORD:
            options.update(keep_default_na=False, na_values=list(words))
        source.seek(start)
        frame = pd.read_csv(
            path or source,
            skiprows=1 if path else 0,
            compression=None,
            sep=separator,
            header=None,
            names=range(width),
            skipinitialspace=spaced and separator != " ",
            low_memory=_CHECKS_EVERY_PIECE,
            **options,
        )
        for at in options.get("usecols", as_text):
            frame[at] = as_plain_text(frame[at])
        return frame

    def again_with_spaces() -> Any:
        source.seek(origin)
        return read_body(
            source, width, above, header, body, reading, spaced=True, requoted=requoted
        )

    samples = [
        [row.cells[at] for row in body if at < len(row.cells) and row.cells[at] not in missing]
        for at in range(width)
    ]
    decimal = reading.decimal or _likely_decimal(samples, separator)
    as_text = [at for at, sample in enumerate(samples) if _needs_care(sample, decimal, reading)]
    # Given a dict, even an empty one, pandas joins the pieces that it read on a single core.
    dtypes = dict.fromkeys(as_text, parser_text_dtype()) if as_text else None
    content = content_of(source)
    scanned = begin_scan(content, start, separator, check_quotes=not requoted)
    try:
        frame = parse(dtype=dtypes, decimal=decimal)
        _cast_dates(frame)
    except pd.errors.ParserError:
        if spaced:
            raise
        return again_with_spaces()  # A space before a quote hides the quote.
    finally:
        zero_led, has_quotes = scanned()
    if reading.quotes is None and has_quotes:
        for at, column in frame.items():
            if _is_text(column) and (cells := cells_of_several_lines(column)):
                check_for_swallowed_rows(cells, at, width, body, separator)
    if _has_empty_rows(frame):
        # Rows of bare separators have turned integers into floats, and look like rows of NA.
        spaced = True
        frame = parse(dtype=object, na_filter=False)
        filled = frame.apply(lambda column: column.fillna("").str.strip() != "").any(axis=1)
        return finish_table(frame[filled].reset_index(drop=True), header, reading, sample=body)
    if doubtful := _doubtful_columns(frame, samples, zero_led):
        for at, texts in parse(dtype=parser_text_dtype(), usecols=doubtful).items():
            if frame[at].dtype.kind == "O" or count_zero_led(texts.str.strip()):
                frame[at] = texts
    with_words = _may_have_lost_words(frame, header, content) if reading.missing is None else []
    if with_words:
        again = parse(MISSING - DOUBTFUL, dtype=parser_text_dtype(), usecols=with_words)
        for at, texts in again.items():
            frame[at] = texts
    columns = [column for _, column in frame.items() if _is_text(column)]
    padded = any(map(is_padded, columns))
    if padded and not spaced:
        return again_with_spaces()
    untidy = padded or any(map(is_loose, columns))
    return finish_table(
        frame,
        header,
        reading,
        sample=body,
        parsed_with=decimal,
        untidy=untidy,
        with_words=with_words,
    )


def _may_have_lost_words(frame: Any, header: Row | None, content: Any) -> list[int]:
    """The columns in which an NA or a None that pandas took for a gap could be a value."""
    names = column_names(header.cells if header else [], frame.shape[1])
    occurs = functools.cache(lambda word: content.find(word.encode(), 0) >= 0)
    return [
        at
        for at, column in frame.items()
        if (column.dtype.kind == "O" or (column.dtype.kind == "f" and not first_cells(column)))
        and column.hasnans
        and any(map(occurs, possible_values(names[at], column)))
    ]


def _cast_dates(frame: Any) -> None:
    """Done first, since a column of dates then needs none of the looks that text does."""
    for at, column in frame.items():
        if column.dtype.kind == "O" and (dates := as_iso_dates(column)) is not None:
            frame[at] = dates


def _doubtful_columns(frame: Any, samples: Sequence[Sequence[str]], zero_led: int) -> list[int]:
    """Those that changed their type after the first lines, or may have lost leading zeros."""
    mixed = [
        at
        for at, column in frame.items()
        if column.dtype == object and pd.api.types.infer_dtype(column).startswith("mixed")
    ]
    unexplained = zero_led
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
