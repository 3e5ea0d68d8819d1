"""What a matplotlib figure shows, as data that a program can check."""

from __future__ import annotations

from typing import Any

from .errors import shorten
from .series import series_of


def describe_figure(figure: Any) -> dict[str, Any] | None:
    """None for a blank figure."""
    plots = [axes for axes in figure.axes if axes.get_visible() and not hasattr(axes, "_colorbar")]
    drawn = [figure.texts, figure.images, figure.lines, figure.patches, figure.artists]
    if not any(drawn) and not any(map(_has_content, plots)):
        return None
    panels = [_describe_axes(axes) for axes in plots if _has_content(axes)]
    legend = [_text(text) for box in figure.legends for text in box.get_texts()]
    legend += [label for panel in panels for label in panel["legend"]]

    def first(own: str, key: str) -> str:
        return _text(getattr(figure, own, None)) or next((p[key] for p in panels if p[key]), "")

    return {
        "title": first("_suptitle", "title"),
        "xLabel": first("_supxlabel", "xLabel"),
        "yLabel": first("_supylabel", "yLabel"),
        "legend": list(dict.fromkeys(legend)),
        "series": [
            {**series, "axes": position}
            for position, panel in enumerate(panels)
            for series in panel.pop("series")
        ],
        "axes": panels,
    }


def _has_content(axes: Any) -> bool:
    return bool(axes.has_data() or axes.texts or axes.tables or axes.artists or _title(axes))


def _describe_axes(axes: Any) -> dict[str, Any]:
    legend = axes.get_legend()
    return {
        "title": _title(axes),
        "xLabel": _text(axes.xaxis.label),
        "yLabel": _text(axes.yaxis.label),
        "legend": [_text(text) for text in legend.get_texts()] if legend else [],
        "series": _series(axes),
    }


def _series(axes: Any) -> list[dict[str, Any]]:
    try:
        return series_of(axes)
    except MemoryError:
        raise
    except Exception:
        # Any library may add artists of its own, and the picture matters more than its data.
        return [{"kind": "other", "label": "", "points": [], "pointCount": 0}]


def _title(axes: Any) -> str:
    return shorten(axes.get_title() or axes.get_title("left") or axes.get_title("right"), 1000)


def _text(text: Any) -> str:
    return shorten(text.get_text(), 1000) if text is not None else ""
