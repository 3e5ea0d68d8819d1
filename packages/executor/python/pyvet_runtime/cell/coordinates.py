"""From positions on an axis back to the categories and dates that they stand for."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from typing import Any

from .errors import shorten

Coordinate = float | str | None


def number(value: Any) -> float | None:
    return float(value) if math.isfinite(value) else None


def reader_for(axis: Any, reach: float = 1e-9) -> Callable[[Any], Coordinate]:
    """`reach` is how far from its tick a position may be, as a bar in a group is."""
    labels = _labels(axis)
    to_date = _date_reader(axis)

    def read(position: Any) -> Coordinate:
        value = number(position)
        if value is None:
            return None
        if to_date is not None:
            return str(to_date(value).replace(tzinfo=None).isoformat()).removesuffix("T00:00:00")
        for tick in (value, round(value), math.floor(value) + 0.5):
            if tick in labels and abs(tick - value) <= reach:
                return labels[tick]
        nearest = min(labels, key=lambda tick: abs(tick - value), default=math.inf)
        return labels[nearest] if abs(nearest - value) <= reach else value

    return read


def _labels(axis: Any) -> dict[float, str]:
    from matplotlib import ticker

    if hasattr(axis, "_pyvet_labels"):
        return {at: shorten(str(label), 200) for at, label in enumerate(axis._pyvet_labels)}
    formatter, locator = axis.get_major_formatter(), axis.get_major_locator()
    named = isinstance(formatter, ticker.FixedFormatter) or (
        # What set_ticklabels installs. Any other function only spells a number.
        isinstance(formatter, ticker.FuncFormatter) and hasattr(formatter.func, "args")
    )
    if named and isinstance(locator, ticker.FixedLocator):
        ticks = list(locator())
        pairs = zip(ticks, formatter.format_ticks(ticks), strict=True)
        return {float(tick): shorten(str(label), 200) for tick, label in pairs if label}
    categories = getattr(axis.units, "_mapping", {})
    return {float(tick): shorten(str(label), 200) for label, tick in categories.items()}


def _date_reader(axis: Any) -> Callable[[float], Any] | None:
    from matplotlib import dates

    converter = axis.get_converter() if hasattr(axis, "get_converter") else axis.converter
    name = type(converter).__name__
    frequency = getattr(axis, "freq", None) or getattr(axis.axes, "freq", None)
    if name == "PeriodConverter" and frequency is not None:
        pandas: Any = sys.modules["pandas"]
        return lambda value: pandas.Period(ordinal=round(value), freq=frequency).start_time
    if "Date" in name:
        return dates.num2date
    return None
