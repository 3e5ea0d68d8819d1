"""Short cuts for a pandas that keeps its text in Arrow arrays, as it does from version 3."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd


def _is_arrow(dtype: Any) -> bool:
    return getattr(dtype, "storage", None) == "pyarrow"


def parser_text_dtype() -> Any:
    """The type that `read_csv` fills fastest with text. Asked for `str`, it makes each object."""
    if not _is_arrow(pd.Series([""]).dtype):
        return str
    import pyarrow as pa

    return pd.ArrowDtype(pa.large_string())


def as_plain_text(column: Any) -> Any:
    """A column that was read as `parser_text_dtype`, in the type that pandas gives text."""
    if not isinstance(column.dtype, getattr(pd, "ArrowDtype", ())):
        return column
    import pyarrow as pa

    return pd.Series(pd.Series([""]).dtype.__from_arrow__(pa.array(column.array)), column.index)


def cast_to_dates(column: Any) -> Any:
    """None unless the column is Arrow text, all in ISO 8601 and without a time zone."""
    if not _is_arrow(column.dtype):
        return None
    import pyarrow as pa

    try:
        dates = pa.array(column.array).cast(pa.timestamp("us"))
    except pa.ArrowInvalid:
        return None
    return pd.Series(np.array(dates), column.index, copy=False)
