"""What was read as it stands, but could make an answer wrong."""

from __future__ import annotations

import contextlib
import itertools
import math
import re
from typing import Any

from .cells import first_cells, kind_of
from .reading import quoted

_MAX_NOTES = 10
_TOTAL = re.compile(
    r"(grand |sub)?(totals?|totale|totaal|sum|summe|suma|gesamt|итого|合[计計])\b.{0,20}", re.I
)
_WITH_UNIT = re.compile(r"-?[$€£¥] ?-?[\d.,]+|-?[\d.,]+(?: ?[%$€£¥]| [^\W\d]{1,4})")


def notes_on(table: Any) -> list[str]:
    columns = dict(table.items())
    notes = [_total_row(list(columns.values())), *itertools.starmap(_column, columns.items())]
    return [note for note in notes if note][:_MAX_NOTES]


def _total_row(columns: list[Any]) -> str | None:
    last = [c.array[-1] for c in columns if c.dtype.kind == "O" and len(c) > 2]
    label = next((c for c in last if isinstance(c, str) and _TOTAL.fullmatch(c)), None)
    if label is None:
        return None
    for column in columns:
        if column.dtype.kind in "if" and math.isclose(
            column.iloc[:-1].sum(), column.iloc[-1], rel_tol=1e-3
        ):
            return f"The last row ({quoted(label)}) totals the others. It was kept: leave it out."
    return None


def _column(name: object, column: Any) -> str | None:
    if column.dtype.kind in "if":
        named_date = re.search(r"(?<![a-z])(date|datum)(?![a-z])", str(name), re.I)
        if named_date and len(column) and column.min() > 20_000 and column.max() < 60_000:
            return (
                f"Column {quoted(name)} may hold a spreadsheet's day numbers. "
                "pd.to_datetime(..., unit='D', origin='1899-12-30') makes them dates."
            )
    if column.dtype.kind != "O":
        return None
    first = [str(cell) for cell in first_cells(column)]
    if first and all(map(_WITH_UNIT.fullmatch, first)):
        return f"Column {quoted(name)} is text, as its numbers have units: {quoted(first[0])}."
    if any(text.isdigit() and text[0] == "0" != text for text in first):
        return None  # Codes are text by design.
    kinds = [kind_of(text) for text in first if text[-1:].isdigit() or text[:1].isdigit()]
    for kind in ("number", "date"):
        if 2 * kinds.count(kind) > len(first):
            with contextlib.suppress(StopIteration):
                row, odd = next(_others(column, kind))
                return (
                    f"Column {quoted(name)} is text, since {quoted(odd)} (index {row}) "
                    f"is no {kind}."
                )
            if kind == "date":
                return (
                    f"Column {quoted(name)} is text, since its dates are not all real, "
                    "or differ in their order or in having a time zone."
                )
    return None


def _others(column: Any, kind: str) -> Any:
    present = column.dropna()
    # A column may be codes whose zeros come late, and those need no look at each cell.
    texts = present.astype(str)
    suspects = texts[~texts.str.isdigit()] if kind == "number" else texts
    return (
        (row, text)
        for row, text in suspects.drop_duplicates().items()
        if kind_of(text) not in (kind, "missing")
    )
