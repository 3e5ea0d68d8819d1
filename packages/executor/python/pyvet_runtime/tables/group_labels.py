"""Leading columns that name a group on its first row alone, as a printed table does."""

from __future__ import annotations

import itertools
from typing import Any

_PROBE = 1000


def label_columns(table: Any) -> list[object]:
    """A gap may also be a value that is really missing, so these are named and not filled."""
    names: list[object] = []
    outer = None
    for name, column in itertools.islice(table.items(), max(table.shape[1] - 1, 0)):
        if not column.iloc[:_PROBE].hasnans or not _heads_groups(column, outer):
            break
        names.append(name)
        outer = column.notna()
    return names


def _heads_groups(column: Any, outer: Any) -> bool:
    """`outer` has the rows that begin a group of the column before, which begin one here too."""
    named = column.notna()
    labels = column[named]
    if not named.iloc[0] or not 2 <= len(labels) <= len(column) / 2:
        return False
    if column.dtype.kind == "f" and not labels.isin(range(1900, 2100)).all():
        return False
    texts = labels.astype(str)
    if outer is None:
        return bool(texts.is_unique)
    repeats = texts.eq(texts.shift()) & ~outer[named]
    return bool(named[outer].all() and not repeats.any())
