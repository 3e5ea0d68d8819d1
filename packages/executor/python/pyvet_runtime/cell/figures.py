"""Catching each matplotlib figure once, whether the code shows it, saves it or leaves it open."""

from __future__ import annotations

import base64
import functools
import io
import json
import os
import re
import sys
import weakref
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ..values import TooLargeError
from .charts import describe_figure
from .composites import watch_composites, watch_pandas_lines
from .fonts import import_with_cache
from .glyphs import add_fallback_fonts
from .import_hooks import around_import

MISSING_GLYPHS = (
    "A chart has characters that no installed font can draw. Install a font that has them, "
    "such as fonts-noto-cjk for Chinese, Japanese and Korean, or label the chart in Latin letters."
)

_WINDOWED = re.compile("tk|qt|gtk|wx|macosx|webagg|nbagg", re.I)
_MAX_FIGURES = 100
_MAX_CHART_BYTES = 12 * 2**20


@dataclass
class _Capture:
    bytes_left: int = sys.maxsize
    figures: list[dict[str, Any]] = field(default_factory=list)
    # What each figure held when it was last delivered.
    delivered: weakref.WeakKeyDictionary[Any, object] = field(
        default_factory=weakref.WeakKeyDictionary
    )
    # The entry of a figure that was shown, which a later `savefig` replaces.
    shown: weakref.WeakKeyDictionary[Any, dict[str, Any]] = field(
        default_factory=weakref.WeakKeyDictionary
    )
    # pyplot has closed it, but a `plt.savefig` after `plt.show` still means this figure.
    last_shown: Any = None


_capture = _Capture()
# The host names files from here, wherever the code has moved to since.
working_folder = os.curdir


def watch_matplotlib() -> None:
    around_import("matplotlib", _on_matplotlib)
    around_import("matplotlib.axes", watch_composites)
    around_import("pandas.plotting._matplotlib.core", watch_pandas_lines)
    around_import("matplotlib.figure", _on_figure)
    around_import("matplotlib.pyplot", _on_pyplot)


def begin(max_bytes: int) -> None:
    global _capture
    _capture = _Capture(max_bytes)


def finish() -> tuple[list[dict[str, Any]], BaseException | None]:
    """The figures of the cell, and why one is missing if it could not be drawn."""
    failure = None
    try:
        _show()
    except BaseException as error:
        failure = error
    figures = _capture.figures
    _fit_charts([figure["chart"] for figure in figures])
    begin(sys.maxsize)
    return figures, failure


def _fit_charts(charts: list[dict[str, Any]]) -> None:
    """The reply has a size limit. Past it, a series keeps only its count of points."""
    bytes_left = _MAX_CHART_BYTES
    for series in (series for chart in charts for series in chart["series"]):
        bytes_left -= len(json.dumps(series))
        if bytes_left < 0:
            series["points"] = []


def deliver_if_figure(value: object) -> None:
    """A figure that was made without pyplot is known only as the cell's result."""
    module: Any = sys.modules.get("matplotlib.figure")
    if module and isinstance(value, module.Figure):
        _deliver(value)


def _on_matplotlib(matplotlib: Any, execute: Callable[[], None]) -> None:
    import logging

    import_with_cache(matplotlib, execute)
    matplotlib.rcParams["backend"] = "agg"
    use = matplotlib.use

    @functools.wraps(use)
    def use_without_window(backend: str, **options: Any) -> None:
        use("agg" if _WINDOWED.match(str(backend)) else backend, **options)

    matplotlib.use = use_without_window
    # Code often names a font that only its author has, and the fallback is no error.
    logging.getLogger("matplotlib.font_manager").setLevel("ERROR")


def _on_figure(module: Any, execute: Callable[[], None]) -> None:
    execute()
    save, draw = module.Figure.savefig, module.Figure.draw

    @functools.wraps(save)
    def savefig(figure: Any, fname: Any, *args: Any, **kwargs: Any) -> None:
        add_fallback_fonts(figure)
        save(figure, fname, *args, **kwargs)
        if isinstance(fname, (str, os.PathLike)):
            _note_file(figure, os.fsdecode(fname), kwargs.get("format"))

    def with_fonts(method: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(method)
        def measured(figure: Any, *args: Any, **kwargs: Any) -> Any:
            add_fallback_fonts(figure)
            return method(figure, *args, **kwargs)

        return measured

    module.Figure.savefig = savefig
    module.Figure.draw = with_fonts(draw)
    module.Figure.tight_layout = with_fonts(module.Figure.tight_layout)
    module.Figure.show = lambda figure, warn=True: _deliver(figure)


def _on_pyplot(pyplot: Any, execute: Callable[[], None]) -> None:
    execute()
    save = pyplot.savefig

    @functools.wraps(save)
    def savefig(*args: Any, **kwargs: Any) -> None:
        if _capture.last_shown is not None and not pyplot.get_fignums():
            _capture.last_shown.savefig(*args, **kwargs)
        else:
            save(*args, **kwargs)

    @functools.wraps(pyplot.show)
    def show(*_args: Any, **_kwargs: Any) -> None:
        _show()

    pyplot.savefig, pyplot.show = savefig, show


def _show() -> None:
    """As in a notebook, showing closes the figures, so the next plot starts a new one."""
    pyplot: Any = sys.modules.get("matplotlib.pyplot")
    if pyplot is None or not pyplot.get_fignums():
        return
    _capture.last_shown = pyplot.gcf()
    try:
        for number in pyplot.get_fignums():
            _deliver(pyplot.figure(number))
    finally:
        pyplot.close("all")


def _deliver(figure: Any) -> None:
    chart = describe_figure(figure)
    if chart is None or _capture.delivered.get(figure) == chart:
        return
    if len(_capture.figures) >= _MAX_FIGURES:
        raise TooLargeError(f"The code drew more than {_MAX_FIGURES} figures. Use subplots.")
    image = io.BytesIO()
    figure.savefig(image, format="png", bbox_inches="tight")
    _capture.bytes_left -= image.tell()
    if _capture.bytes_left < 0:
        raise TooLargeError("The figures are larger than the limit on files. Draw fewer.")
    entry = {"png": base64.b64encode(image.getvalue()).decode("ascii"), "chart": chart}
    _capture.figures.append(entry)
    _capture.delivered[figure] = describe_figure(figure)
    _capture.shown[figure] = entry


def _note_file(figure: Any, path: str, file_format: str | None) -> None:
    if file_format is None and not os.path.splitext(path)[1][1:]:
        path = f"{path.rstrip('.')}.{figure.canvas.get_default_filetype()}"
    name = os.path.relpath(path, working_folder).replace(os.sep, "/")
    chart = describe_figure(figure)
    # A file that the host will not collect, such as a temporary one, delivers nothing.
    if chart is None or any(part.startswith(".") for part in name.split("/")):
        return
    shown = _capture.shown.pop(figure, None) if _capture.delivered.get(figure) == chart else None
    others = [e for e in _capture.figures if e is not shown and e.get("file") != name]
    _capture.figures = [*others, {"file": name, "chart": chart}][-_MAX_FIGURES:]
    _capture.delivered[figure] = chart
