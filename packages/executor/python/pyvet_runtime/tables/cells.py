"""What one cell of text looks like."""

from __future__ import annotations

import re
import unicodedata
from typing import Literal

from .dates import is_date
from .numerals import decimal_marks

# What `pandas.read_csv` takes for a missing value.
MISSING = frozenset(
    ["", "NA", "N/A", "n/a", "NaN", "nan", "-NaN", "-nan", "NULL", "null", "None", "<NA>", "#NA",
     "#N/A", "#N/A N/A", "1.#IND", "-1.#IND", "1.#QNAN", "-1.#QNAN"]
)  # fmt: skip

_COMBINING = re.compile("[\u0300-\u036f]")
_LOOSE_SPACE = re.compile(r"(?<!\d)\u00a0|\u00a0(?!\d)")

Kind = Literal["missing", "number", "date", "text"]


def tidy(text: str) -> str:
    """As it would be typed: no padding, plain spaces, and accents joined to their letters."""
    text = text.strip()
    if text.isascii():
        return text
    # Between digits, a no-break space shows that they are one number.
    text = _LOOSE_SPACE.sub(" ", text)
    return unicodedata.normalize("NFC", text) if _COMBINING.search(text) else text


def kind_of(text: str) -> Kind:
    if text in MISSING:
        return "missing"
    if text.isdigit() or decimal_marks([text]):
        return "number"
    return "date" if is_date(text) else "text"
