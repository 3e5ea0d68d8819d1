"""Plots that matplotlib draws as loose lines and patches. Their numbers are kept as they pass."""

from __future__ import annotations

import contextlib
import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass
class Composite:
    kind: str
    # Positions and values, or a pie's labels and values.
    points: list[tuple[Any, Any]]
    horizontal: bool = False


def composite_of(artist: Any) -> Composite | None:
    found: Composite | None = getattr(artist, "_pyvet_composite", None)
    return found


def watch_composites(module: Any, execute: Callable[[], None]) -> None:
    execute()
    for name, summarise in (("pie", _pie), ("bxp", _boxes), ("hist", _histogram)):
        setattr(module.Axes, name, _marking(getattr(module.Axes, name), summarise))


def watch_pandas_lines(module: Any, execute: Callable[[], None]) -> None:
    """pandas plots a text index as 0, 1, 2 and so on, and labels only a few of those."""
    execute()
    finish = getattr(module.LinePlot, "_post_plot_logic", None)
    if finish is None:
        return

    def keep_labels(plot: Any, axes: Any, data: Any) -> None:
        finish(plot, axes, data)
        if data.index.inferred_type in ("string", "categorical"):
            axes.xaxis._pyvet_labels = data.index

    module.LinePlot._post_plot_logic = keep_labels


def _marking(method: Any, summarise: Callable[[dict[str, Any]], Composite]) -> Any:
    @functools.wraps(method)
    def draw(axes: Any, *args: Any, **kwargs: Any) -> Any:
        before = set(axes.get_children())
        drawn = method(axes, *args, **kwargs)
        # A call that cannot be summed up is still drawn.
        with contextlib.suppress(Exception):
            composite = summarise(inspect.signature(method).bind(axes, *args, **kwargs).arguments)
            for artist in set(axes.get_children()) - before:
                artist._pyvet_composite = composite
        return drawn

    return draw


def _pie(arguments: dict[str, Any]) -> Composite:
    values, labels = arguments["x"], arguments.get("labels")
    if isinstance(values, str):  # Both name columns of `data`.
        table = arguments["data"]
        values, labels = table[values], table[labels] if isinstance(labels, str) else labels
    names = range(len(values)) if labels is None else map(str, labels)
    return Composite("pie", list(zip(names, map(float, values), strict=True)))


def _boxes(arguments: dict[str, Any]) -> Composite:
    boxes, positions = arguments["bxpstats"], arguments.get("positions")
    places = range(1, len(boxes) + 1) if positions is None else positions
    points = [
        (float(place), float(box[key]))
        for place, box in zip(places, boxes, strict=True)
        for key in ("whislo", "q1", "med", "q3", "whishi")
    ]
    horizontal = arguments.get("vert") is False or arguments.get("orientation") == "horizontal"
    return Composite("box", points, horizontal)


def _histogram(_arguments: dict[str, Any]) -> Composite:
    return Composite("histogram", [])
