"""A figure as a PNG, cut to its content as `savefig(bbox_inches="tight")` cuts it."""

from __future__ import annotations

import io
from typing import Any

# With these, what a canvas shows is what `savefig` would write.
_AS_ON_CANVAS: dict[Any, object] = {
    "savefig.dpi": "figure",
    "savefig.facecolor": "auto",
    "savefig.transparent": False,
}
# For a dense chart this takes a third less time than the default, and a twentieth more room.
_PACKING = {"compress_level": 4}
# A figure that overflows its canvas is painted again. With more points, that risk does not pay.
_MOST_POINTS = 10_000


def picture_of(figure: Any) -> bytes:
    """`savefig` draws twice, first to find the edges. Most figures need only be drawn and cut."""
    from matplotlib import rcParams

    png = io.BytesIO()
    box: Any = "tight"
    if _saves_as_shown(figure) and _count_points(figure) <= _MOST_POINTS:
        content = _draw_on_canvas(figure)
        box = content.padded(rcParams["savefig.pad_inches"])
        if all(figure.bbox_inches.fully_contains(*corner) for corner in content.get_points()):
            _cut(figure, box).save(png, "png", dpi=(figure.dpi, figure.dpi), **_PACKING)
            return png.getvalue()
    figure.savefig(png, format="png", bbox_inches=box, pil_kwargs={**_PACKING})
    return png.getvalue()


def _saves_as_shown(figure: Any) -> bool:
    from matplotlib import rcParams
    from matplotlib.backends.backend_agg import FigureCanvasAgg

    return (
        type(figure.canvas) is FigureCanvasAgg
        and all(rcParams[name] == value for name, value in _AS_ON_CANVAS.items())
        and figure.dpi == getattr(figure, "_original_dpi", figure.dpi)
        # A frame would have to move to the new edges.
        and not figure.patch.get_linewidth()
        # Such a layout moves each time that it is worked out.
        and not (figure.get_constrained_layout() or figure.get_tight_layout())
    )


def _count_points(figure: Any) -> int:
    marks = [one.get_offsets() for axes in figure.axes for one in axes.collections]
    lines = [one.get_xydata() for axes in figure.axes for one in axes.lines]
    return sum(map(len, marks + lines))


def _draw_on_canvas(figure: Any) -> Any:
    """Returns the box around all that was drawn, in inches."""
    canvas = figure.canvas
    # Animated artists are otherwise left out.
    canvas._is_saving = True
    try:
        canvas.draw()
        return figure.get_tightbbox(canvas.get_renderer())
    finally:
        canvas._is_saving = False


def _cut(figure: Any, box: Any) -> Any:
    """The box's margin may reach past the canvas, whose corner has the background's colour."""
    import numpy as np
    from PIL import Image

    whole = Image.fromarray(np.asarray(figure.canvas.buffer_rgba()))
    left, bottom, width, height = (inches * figure.dpi for inches in box.bounds)
    part = Image.new("RGBA", (int(width), int(height)), whole.getpixel((0, 0)))
    part.paste(whole, (-round(left), round(bottom) + part.height - whole.height))
    return part
