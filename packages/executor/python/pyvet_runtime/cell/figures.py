"""A cell's figures. Each of matplotlib's is caught once, whether shown, saved or left open."""

from __future__ import annotations

import base64
import contextlib
import functools
import json
import os
import re
import sys
import weakref
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..values import TooLargeError
from . import outputs
from .charts import describe_figure
from .composites import watch_composites, watch_pandas_lines
from .fonts import import_with_cache
from .glyphs import add_fallback_fonts
from .import_hooks import around_import
from .pictures import picture_of
from .previews import preview_of

MISSING_GLYPHS = (
    "A chart has characters that no installed font can draw. Install a font that has them, "
    "such as fonts-noto-cjk for Chinese, Japanese and Korean, or label the chart in Latin letters."
)

_WINDOWED = re.compile("tk|qt|gtk|wx|macosx|webagg|nbagg", re.I)
_MAX_FIGURES = 100
_PICTURES = (".png", ".jpg", ".jpeg")
_MAX_CHART_BYTES = 12 * 2**20


@dataclass
class _Capture:
    bytes_left: int = sys.maxsize
    figures: list[dict[str, Any]] = field(default_factory=list)
    # What each figure held when it was last delivered.
    delivered: weakref.WeakKeyDictionary[Any, object] = field(
        default_factory=weakref.WeakKeyDictionary
    )
    # The entry of that delivery. A later `savefig` replaces one that has the image itself.
    entries: weakref.WeakKeyDictionary[Any, dict[str, Any]] = field(
        default_factory=weakref.WeakKeyDictionary
    )
    # The picture of each entry that an output has shown, by its id, in case its file is lost.
    shown: dict[str, bytes] = field(default_factory=dict)
    # What `_stamp` gave for the file of each entry when it was saved, by its id.
    stamps: dict[str, object] = field(default_factory=dict)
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


def finish() -> tuple[list[dict[str, Any]], list[dict[str, Any]], BaseException | None]:
    """The cell's figures, the outputs of those left open, and why one could not be drawn."""
    failure = None
    left_open: list[dict[str, Any]] = []
    try:
        _show(left_open.append)
    except BaseException as error:
        failure = error
    figures = list(map(_surviving, _capture.figures))
    _fit_charts([figure["chart"] for figure in figures if "chart" in figure])
    begin(sys.maxsize)
    return figures, left_open, failure


def _surviving(entry: dict[str, Any]) -> dict[str, Any]:
    """What was shown stays, though the code has since removed its file or saved another there."""
    picture = _capture.shown.get(entry["id"])
    return entry if picture is None or _is_intact(entry) else _as_image(entry, picture)


def _as_image(entry: dict[str, Any], picture: bytes) -> dict[str, Any]:
    image = base64.b64encode(picture).decode("ascii")
    return {"id": entry["id"], "mimeType": "image/png", "image": image, "chart": entry["chart"]}


def _is_intact(entry: dict[str, Any]) -> bool:
    return "file" not in entry or _capture.stamps.get(entry["id"]) == _stamp(entry["file"])


def _stamp(name: str) -> object:
    with contextlib.suppress(OSError):
        facts = os.stat(os.path.join(working_folder, name))
        return facts.st_ino, facts.st_size, facts.st_mtime_ns
    return None


def _fit_charts(charts: list[dict[str, Any]]) -> None:
    """The reply has a size limit. Past it, a series keeps only its count of points."""
    bytes_left = _MAX_CHART_BYTES
    for series in (series for chart in charts for series in chart["series"]):
        bytes_left -= len(json.dumps(series))
        if bytes_left < 0:
            series["points"] = []


def add(entry: dict[str, Any]) -> str:
    """Adds an `image` in base64, or a `spec`, to the reply. Returns the id that outputs name."""
    if len(_capture.figures) >= _MAX_FIGURES:
        raise TooLargeError(f"The code drew more than {_MAX_FIGURES} figures. Use subplots.")
    is_image = "image" in entry
    _capture.bytes_left -= (
        len(entry["image"]) * 3 // 4 if is_image else len(json.dumps(entry["spec"]))
    )
    if _capture.bytes_left < 0:
        raise TooLargeError("The figures are larger than the limit on files. Draw fewer.")
    name = entry["id"] = _new_id()
    _capture.figures.append(entry)
    return name


def output_of(figure: Any) -> dict[str, Any]:
    """The output that shows a matplotlib figure."""
    entry = _deliver(figure)
    return _output(figure, entry) if entry else outputs.output_of({"text/plain": repr(figure)})


def _output(figure: Any, entry: dict[str, Any]) -> dict[str, Any]:
    bundle = {"text/plain": repr(figure)}
    name = entry.get("file", "")
    if name.lower().endswith(".png"):
        picture = Path(working_folder, name).read_bytes()
    else:
        image = entry.get("image") or _draw(figure)
        picture = base64.b64decode(image)
        if name and not name.lower().endswith(_PICTURES):
            bundle["image/png"] = image
    _capture.shown[entry["id"]] = picture
    return outputs.output_of(bundle | preview_of(picture), entry["id"])


def _new_id() -> str:
    """A process that the code forks shows figures too, so a count would not do."""
    return os.urandom(8).hex()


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
        has_changed = figure.stale
        add_fallback_fonts(figure)
        save(figure, fname, *args, **kwargs)
        figure.stale = has_changed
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
    module.Figure.show = lambda figure, warn=True: _show_once(figure, outputs.send)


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
        _show(outputs.send)

    pyplot.savefig, pyplot.show = savefig, show


def _show(send: Callable[[dict[str, Any]], None]) -> None:
    """As in a notebook, showing closes the figures, so the next plot starts a new one."""
    pyplot: Any = sys.modules.get("matplotlib.pyplot")
    if pyplot is None or not pyplot.get_fignums():
        return
    _capture.last_shown = pyplot.gcf()
    try:
        for number in pyplot.get_fignums():
            _show_once(pyplot.figure(number), send)
    finally:
        pyplot.close("all")


def _show_once(figure: Any, send: Callable[[dict[str, Any]], None]) -> None:
    entry = _deliver(figure)
    if entry and entry["id"] not in _capture.shown:
        send(_output(figure, entry))


def _deliver(figure: Any) -> dict[str, Any] | None:
    """The entry of the figure as it is now. None for a blank one."""
    # A chart leaves out colours, notes and pixels, but matplotlib marks any change, as `stale`.
    has_changed = figure.stale
    chart = describe_figure(figure)
    if chart is None:
        return None
    last = _capture.entries.get(figure) if _capture.delivered.get(figure) == chart else None
    if last is None or has_changed or not _is_intact(last):
        image = _draw(figure)
        if last is None or image != last.get("image"):
            add(last := {"mimeType": "image/png", "image": image, "chart": chart})
            _capture.delivered[figure] = describe_figure(figure)
            _capture.entries[figure] = last
    figure.stale = False
    return last


def _draw(figure: Any) -> str:
    return base64.b64encode(picture_of(figure)).decode("ascii")


def _note_file(figure: Any, path: str, file_format: str | None) -> None:
    if file_format is None and not os.path.splitext(path)[1][1:]:
        path = f"{path.rstrip('.')}.{figure.canvas.get_default_filetype()}"
    name = os.path.relpath(path, working_folder).replace(os.sep, "/")
    has_changed = figure.stale
    chart = describe_figure(figure)
    # A file that the host will not collect, such as a temporary one, delivers nothing.
    if chart is None or any(part.startswith(".") for part in name.split("/")):
        return
    is_same = not has_changed and _capture.delivered.get(figure) == chart
    last = _capture.entries.get(figure) if is_same else None
    replaced = last if last and last.get("file", name) == name else None
    entry_id = replaced["id"] if replaced else _new_id()
    entry = {"id": entry_id, "file": name, "chart": chart}
    _capture.stamps[entry_id] = _stamp(name)
    others = [
        _as_image(other, _capture.shown[other["id"]]) if other.get("file") == name else other
        for other in _capture.figures
        if other is not replaced and (other.get("file") != name or other["id"] in _capture.shown)
    ]
    figure.stale = False
    _capture.figures = [*others, entry][-_MAX_FIGURES:]
    _capture.delivered[figure] = chart
    if last and not replaced:
        return  # A copy in a second format is not what an output shows.
    _capture.entries[figure] = entry
