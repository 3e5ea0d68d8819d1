"""Keeping the order of sets and dicts the same for every reader."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any

from .scalars import Json

_ARRAY_INDEX = re.compile(r"0|[1-9][0-9]{0,9}")


def in_order(items: Collection[Any]) -> Collection[Any]:
    """A set's own order changes from one process to the next."""
    try:
        return sorted(items)
    except (TypeError, ValueError, ArithmeticError):
        return items


def fits_javascript_object(keys: list[Json]) -> bool:
    """JavaScript moves keys that look like array indices to the front, in rising order."""
    last_index: float = -1
    for key in keys:
        if not isinstance(key, str) or key == "$type":
            return False
        if _ARRAY_INDEX.fullmatch(key) and int(key) < 2**32 - 1:
            if int(key) <= last_index:
                return False
            last_index = int(key)
        else:
            last_index = float("inf")
    return len(set(map(str, keys))) == len(keys)
