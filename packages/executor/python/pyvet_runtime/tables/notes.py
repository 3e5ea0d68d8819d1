"""What was read as it stands, but could make an answer wrong."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .amounts import distinct_units, is_amount, split_amount
from .cells import first_cells, kind_of
from .group_labels import label_columns
from .reading import Reading, quoted

_MAX_NOTES = 10


def notes_on(table: Any, reading: Reading) -> list[str]:
    """Columns with the same trouble share a note, and a last note counts those past the limit."""
    troubles: dict[str, list[object]] = {}
    for name, column in table.items():
        if trouble := _trouble(name, column, reading):
            troubles.setdefault(trouble, []).append(name)
    notes = [f"{_subject(names)} {trouble}" for trouble, names in troubles.items()][:_MAX_NOTES]
    if rest := [name for names in list(troubles.values())[_MAX_NOTES:] for name in names]:
        notes.append(f"{_subject(rest)} may have the wrong type too.")
    if labels := label_columns(table):
        notes.append(
            f"{_subject(labels)} seems to name each group on its first row alone. "
            "If so, fill it with .ffill() before you filter or group by it."
        )
    return notes


def _subject(names: Sequence[object]) -> str:
    if len(names) == 1:
        return f"Column {quoted(names[0])}"
    return f"Each of {len(names)} columns ({listed(names)})"


def listed(names: Iterable[object]) -> str:
    shown = list(map(quoted, names))
    return ", ".join(shown[:_MAX_NOTES]) + ", …" * (len(shown) > _MAX_NOTES)


def note_on_units(units: Mapping[Any, str]) -> str:
    named = [f"{quoted(name)} ({unit})" for name, unit in list(units.items())[:_MAX_NOTES]]
    more = ", …" if len(units) > _MAX_NOTES else ""
    percent = " 12% is 0.12." if "%" in units.values() else ""
    return f"Amounts are numbers, without their unit, in {', '.join(named)}{more}.{percent}"


def _amounts(column: Any) -> str | None:
    texts = column.dropna().astype(str).unique()
    if odd := next((text for text in texts if not split_amount(text)), None):
        return f"is text, since {quoted(odd)} is no amount."
    units = [amount.unit for amount in map(split_amount, texts) if amount]
    if len(found := distinct_units(units) + ["none"] * ("" in units)) > 1:
        return f"is text, since its units differ: {', '.join(found[:5])}."
    return None


def _trouble(name: object, column: Any, reading: Reading) -> str | None:
    if column.dtype.kind in "if":
        named_date = re.search(r"(?<![a-z])(date|datum)(?![a-z])", str(name), re.I)
        if named_date and len(column) and column.min() > 20_000 and column.max() < 60_000:
            return (
                "may hold a spreadsheet's day numbers. "
                "pd.to_datetime(..., unit='D', origin='1899-12-30') makes them dates."
            )
    if column.dtype.kind != "O":
        return None
    first = [str(cell) for cell in first_cells(column)]
    if 2 * sum(map(is_amount, first)) > len(first):
        return None if reading.keep_units else _amounts(column)
    if any(text.isdigit() and text[0] == "0" != text for text in first):
        return None  # Codes are text by design.
    kinds = [kind_of(text) for text in first if text[-1:].isdigit() or text[:1].isdigit()]
    for kind in ("number", "date"):
        if 2 * kinds.count(kind) > len(first):
            with contextlib.suppress(StopIteration):
                row, odd = next(_others(column, kind))
                return f"is text, since {quoted(odd)} (index {row}) is no {kind}."
            if kind == "date":
                return (
                    "is text, since its dates are not all real, "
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
