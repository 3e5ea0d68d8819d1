"""Excel workbooks."""

from __future__ import annotations

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import IO, Any

import openpyxl

from .formulas import note_on_formulas
from .grid import read_grid
from .reading import Reading, TableError, quoted


def read_workbook(source: IO[bytes], reading: Reading) -> Any:
    try:
        book = openpyxl.load_workbook(source, read_only=True, data_only=True, keep_links=False)
    except MemoryError:
        raise
    except Exception as error:
        raise TableError(f"It is not a whole xlsx workbook ({error}). Save it again.") from None
    try:
        sheet = _choose_sheet(book.worksheets, reading)
        if note := note_on_formulas(source, sheet._worksheet_path):
            reading.notes.append(note)
        return read_grid(list(_rows(sheet)), reading)
    finally:
        book.close()


def _choose_sheet(sheets: Sequence[Any], reading: Reading) -> Any:
    if reading.sheet is None:
        visible = [sheet for sheet in sheets if sheet.sheet_state == "visible"] or sheets
        tables = [sheet for sheet in visible if _widths(sheet).count(2) > 1]
        first, *others = tables or [sheet for sheet in visible if _widths(sheet)] or visible
        if others:
            reading.notes.append(f"Sheet {quoted(first.title)} was read, not {_titles(others)}.")
        return first
    wanted = str(reading.sheet).strip().casefold()
    by_name = [sheet for sheet in sheets if sheet.title.strip().casefold() == wanted]
    by_position = [sheet for position, sheet in enumerate(sheets, 1) if str(position) == wanted]
    matches = by_position + by_name if isinstance(reading.sheet, int) else by_name + by_position
    if not matches:
        message = f"It has no sheet {quoted(reading.sheet)}, only {_titles(sheets)}."
        raise TableError(message, "sheet")
    return matches[0]


def _titles(sheets: Sequence[Any]) -> str:
    return ", ".join(quoted(sheet.title) for sheet in sheets[:30])


def _widths(sheet: Any) -> list[int]:
    """For each of the first rows that has cells: 1, or 2 for more."""
    counts = (sum(cell is not None for cell in row) for row in islice(_rows(sheet), 50))
    return [min(count, 2) for count in counts if count]


def _rows(sheet: Any) -> Iterator[list[Any]]:
    # Some writers declare a wrong size, which would cut the table.
    sheet.reset_dimensions()
    return ([_value(cell) for cell in row] for row in sheet.iter_rows())


def _value(cell: Any) -> Any:
    value = cell.value
    if cell.data_type == "e":
        return None
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        value = int(value)
    if type(value) is int and re.fullmatch("00+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    if type(value) is dt.date:
        return dt.datetime.combine(value, dt.time())
    return value
