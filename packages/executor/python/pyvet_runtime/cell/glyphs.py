"""Finding a font for the characters that a chart's own font lacks."""

from __future__ import annotations

import functools
from typing import Any

# DejaVu Sans, matplotlib's default, covers Latin, Greek and Cyrillic.
_COVERED_BELOW = "\u0530"


def add_fallback_fonts(figure: Any) -> None:
    """Appends a family to each text that needs one. matplotlib falls back glyph by glyph."""
    from matplotlib.text import Text

    for axes in figure.axes:
        for axis in (axes.xaxis, axes.yaxis):
            # Category labels become text only when the ticks are computed.
            if hasattr(axis.units, "_mapping"):
                axis.get_ticklabels()
    texts = figure.findobj(Text)
    texts += [
        cell.get_text()
        for axes in figure.axes
        for table in axes.tables
        for cell in table.get_celld().values()
    ]
    for text in texts:
        unusual = frozenset(c for c in text.get_text() if c >= _COVERED_BELOW)
        if unusual:
            families = text.get_fontfamily()
            text.set_fontfamily([*families, *(f for f in _cover(unusual) if f not in families)])


@functools.cache
def _cover(characters: frozenset[str]) -> tuple[str, ...]:
    """Families that between them have the characters, as far as the host's fonts do."""
    missing = {ord(character) for character in characters}
    chosen = []
    for family, path in _families().items():
        found = missing & _code_points(path)
        if found:
            chosen.append(family)
            missing -= found
        if not missing:
            break
    return tuple(chosen)


@functools.cache
def _families() -> dict[str, str]:
    """One upright file for each family, the likeliest first."""
    from matplotlib.font_manager import fontManager

    def rank(font: Any) -> tuple[object, ...]:
        plain = font.style == "normal" and font.weight in (400, "normal", "regular")
        return (font.name != "DejaVu Sans", "CJK" not in font.name, not plain, font.name)

    families: dict[str, str] = {}
    for font in sorted(fontManager.ttflist, key=rank):
        # The Last Resort font has a placeholder box for every character.
        if not font.name.replace(" ", "").lstrip(".").startswith("LastResort"):
            families.setdefault(font.name, font.fname)
    return families


@functools.cache
def _code_points(path: str) -> frozenset[int]:
    from matplotlib.ft2font import FT2Font

    try:
        return frozenset(FT2Font(path).get_charmap())
    except (OSError, RuntimeError):
        return frozenset()
