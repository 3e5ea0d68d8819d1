"""Giving each column of a file its name and its type."""

from __future__ import annotations

import datetime as dt
from collections.abc import Sequence
from typing import Any

import pandas as pd

from ..values import exact_series
from .cells import MISSING, first_cells, tidy
from .conventions import Conventions
from .dates import is_date, is_iso_date, to_dates, to_iso_dates
from .header import Row, column_names
from .notes import notes_on
from .numerals import decimal_marks, to_number
from .reading import Reading
from .strings import cast_to_dates

_BOOLEANS = {"true": True, "false": False}


def finish_table(
    frame: Any,
    header: Row | None,
    reading: Reading,
    *,
    parsed_with: str | None = None,
    untidy: bool = True,
    missing: frozenset[str] = MISSING,
) -> Any:
    """Takes columns by position. `parsed_with` is the decimal mark of those parsed already."""
    names: Sequence[Any] = range(frame.shape[1])
    if header is not None:
        names = column_names(header.cells, frame.shape[1])
    columns = {name: column for name, (_, column) in zip(names, frame.items(), strict=True)}
    texts = {}
    for position, (name, column) in enumerate(list(columns.items())):
        if column.dtype.kind == "O" and untidy:
            column = columns[name] = _tidied(column, missing)
        if header and position not in header.filled and len(frame) and column.isna().all():
            del columns[name]  # A trailing separator, or a sheet's margin.
        elif column.dtype.kind != "O":
            continue
        elif (dates := as_iso_dates(column)) is not None:
            columns[name] = dates
        elif found := _convertible_texts(column):
            texts[name] = found
    conventions = Conventions(texts, columns.values(), parsed_with, reading)
    for name, found in texts.items():
        values = _convert(name, found, conventions)
        if values is not None:
            columns[name] = _replace(columns[name], found, values)
    table = pd.DataFrame({n: _settled(c) for n, c in columns.items()}, frame.index, copy=False)
    reading.notes += notes_on(table)
    return table


def _tidied(column: Any, missing: frozenset[str]) -> Any:
    def clean(cell: object) -> object:
        if not isinstance(cell, str):
            return cell
        text = tidy(cell)
        return float("nan") if text in missing else text

    return pd.Series([clean(cell) for cell in column.tolist()], column.index, dtype=object)


def as_iso_dates(column: Any) -> Any:
    cells = first_cells(column)
    if not cells:
        return None
    if not all(isinstance(cell, str) and is_iso_date(cell) for cell in cells):
        return None
    if (dates := cast_to_dates(column)) is not None:
        return dates
    # pandas would take a bare year or month for its first day, and a number for a time.
    if column.dtype == object and pd.api.types.infer_dtype(column) != "string":
        return None
    return to_iso_dates(column) if column.str.len().min() >= len("2024-1-1") else None


def _convertible_texts(column: Any) -> list[str]:
    """The column's different texts, unless its first ones show that it stays text."""
    first = [cell for cell in first_cells(column) if isinstance(cell, str) and cell not in MISSING]
    if not (decimal_marks(first) or all(map(is_date, first)) or _are_booleans(first)):
        return []
    cells = column.tolist() if column.dtype == object else column.dropna().unique().tolist()
    texts = dict.fromkeys(cell for cell in cells if isinstance(cell, str))
    return [text for text in texts if text not in MISSING]


def _are_booleans(texts: Sequence[str]) -> bool:
    return all(text.lower() in _BOOLEANS for text in texts)


def _convert(name: object, texts: Sequence[str], conventions: Conventions) -> Any:
    """The value of each text, or None if they are not all of one type."""
    if _are_booleans(texts):
        return [_BOOLEANS[text.lower()] for text in texts]
    if mark := conventions.decimal_mark(name):
        return [to_number(text, mark) for text in texts]
    if all(map(is_date, texts)):
        return to_dates(texts, conventions.day_first(name))
    return None


def _replace(column: Any, texts: Sequence[str], values: Any) -> Any:
    are_dates = isinstance(values, pd.DatetimeIndex)
    if are_dates and pd.api.types.infer_dtype(column) == "string":
        positions = pd.Index(texts).get_indexer(column)
        return pd.Series(values.array.take(positions, allow_fill=True), column.index)
    cells = column.tolist()
    # A sheet or a JSON file may hold some values as text and the rest as what they are.
    allowed = dt.date if are_dates else bool if isinstance(values[0], bool) else (int, float)
    if not all(isinstance(c, (str, allowed)) or c is None or c != c for c in cells):
        return column
    meanings = dict(zip(texts, values, strict=True))
    cells = [meanings.get(c) if isinstance(c, str) else c for c in cells]
    return pd.Series(cells, column.index, dtype=object)


def _settled(column: Any) -> Any:
    """The narrowest type that holds a column of Python objects."""
    if column.dtype != object:
        return column
    first = first_cells(column)
    if first and all(isinstance(cell, str) for cell in first):
        return column.infer_objects()
    if not first:
        return column.astype(float) if len(column) else column.astype(object)
    cells = column.tolist()
    texts = {cell for cell in cells if isinstance(cell, str)}
    if texts and texts <= MISSING and any(isinstance(cell, (int, float)) for cell in first):
        cells = [None if isinstance(cell, str) else cell for cell in cells]
    return exact_series(cells).set_axis(column.index)
