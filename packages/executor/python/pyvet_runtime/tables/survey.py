"""A quick look for signs of totals, so that a long table without any is not searched."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from .cells import first_cells
from .labels import statistic_of, total_label
from .ledger import DURATION, holds_figures
from .strings import cells_at

_ROWS_AT_EACH_END = 200
_MEASURES_TO_TRY = 3
_STRETCHES = 200


def measures_of(columns: Mapping[Any, Any]) -> list[Any]:
    """The names of the columns that a total would add up."""
    measures = [name for name, column in columns.items() if holds_figures(name, column)]
    first, *rest = columns
    if measures[:1] == [first] and _labels_rows(columns[first], len(measures) == len(columns)):
        measures = measures[1:]
    # With nothing else to add up, "No." is a count, 2000 is no year, and 1:30 is a length of time.
    return measures or [n for n in rest if _has_large_figure(columns[n]) or _has_times(columns[n])]


def _has_times(column: Any) -> bool:
    cells = first_cells(column) if column.dtype.kind == "O" else []
    return len(cells) > 2 and all(DURATION.fullmatch(str(cell)) for cell in cells)


def _has_large_figure(column: Any) -> bool:
    """Whether one number is as large as a total of the others would be."""
    if column.dtype.kind not in "iuf" or column.count() < 3:
        return False
    return bool(column.max() >= max(2 * column.min(), 0.33 * column.sum()))


def _labels_rows(column: Any, alone: bool) -> bool:
    """Whether a first column of numbers names the rows, as sizes or weeks do."""
    if column.dtype.kind == "O":
        return bool(_labelled([*first_cells(column), *column.array[-_ROWS_AT_EACH_END:]]).any())
    if not alone or not (pd.isna(column.array[0]) or pd.isna(column.array[-1])):
        return False
    numbers = column.dropna()
    return bool(numbers.is_monotonic_increasing and (numbers % 1 == 0).all())


def columns_with_signs(columns: Mapping[Any, Any], measures: Sequence[Any]) -> list[Any]:
    """Those with a total's label or an empty one, at an end of the table or at a figure's peak."""
    suspects = {
        name: column
        for name, column in columns.items()
        if column.dtype.kind == "O" or (name not in measures and column.hasnans)
    }
    if not suspects:
        return []
    length = len(columns[measures[0]])
    numeric = [columns[name] for name in measures if columns[name].dtype.kind != "O"]
    numeric = numeric[:_MEASURES_TO_TRY]
    figures = functools.cache(lambda: [column.to_numpy(float, na_value=0) for column in numeric])
    short = length <= 2 * _ROWS_AT_EACH_END
    ends = min(length, _ROWS_AT_EACH_END)
    peaks = [] if short else [_peaks(column) for column in numeric]
    rows = np.unique(np.concatenate([np.r_[:ends, length - ends : length], *peaks]))
    found = []
    for name, column in suspects.items():
        cells = cells_at(column, rows)
        labelled = _labelled(cells.tolist()) if column.dtype.kind == "O" else np.zeros(0, bool)
        has_label, has_gap = labelled.any(), name not in measures and cells.isna().any()
        if numeric and not short:
            has_label = has_label and _stand_out(labelled, [values[rows] for values in figures()])
            has_gap = has_gap and _gaps_add_up(np.flatnonzero(column.isna()), figures())
        if has_label or has_gap:
            found.append(name)
    return found


def _peaks(column: Any) -> Any:
    """The row of the largest figure in each stretch of the table, where a subtotal would be."""
    # A copy of the whole column would take longer than the search.
    values = column.to_numpy(float, na_value=0) if column.hasnans else column.to_numpy()
    size = len(values) // _STRETCHES
    stretches = values[: size * _STRETCHES].reshape(_STRETCHES, size)
    return [size * at + abs(np.asarray(part, float)).argmax() for at, part in enumerate(stretches)]


def _labelled(cells: Sequence[object]) -> Any:
    texts = {cell for cell in cells if isinstance(cell, str)}
    labels = {text for text in texts if total_label(text) or statistic_of(text)}
    return np.array([isinstance(cell, str) and cell in labels for cell in cells], bool)


def _stand_out(labelled: Any, figures: Sequence[Any]) -> bool:
    """Whether the labelled rows may be more than rows of a firm called Total."""
    if labelled.all() or labelled.sum() < 5:
        return True
    return any(
        values.min() < 0 or middle(values[labelled]) > 1.3 * middle(values[~labelled])
        for values in figures
        for middle in (np.mean, np.median)
    )


def _gaps_add_up(gaps: Any, figures: Sequence[Any]) -> bool:
    """Whether the rows without a label are often the sum of those between, or one is of all."""
    for values in figures:
        own = values[gaps]
        between = np.add.reduceat(values, np.r_[0, gaps])
        before, after = between[:-1] - np.r_[0, own[:-1]], between[1:] - own
        before[0] *= gaps[0] > 0
        sums = np.isclose(own, before, rtol=0.01) | np.isclose(own, after, rtol=0.01)
        whole = np.isclose(2 * own, values.sum(), rtol=0.01)
        if (sums & (own != 0)).mean() > 0.4 or (whole & (own != 0)).any():
            return True
    return False
