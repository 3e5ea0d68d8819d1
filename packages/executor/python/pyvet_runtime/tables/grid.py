"""A table from rows of cells that already have types, such as a sheet's."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import pandas as pd

from .columns import finish_table
from .header import Row, find_header
from .reading import Reading

_SAMPLE_ROWS = 100


def read_grid(grid: Sequence[Sequence[Any]], reading: Reading) -> Any:
    filled = [(line, cells) for line, cells in enumerate(grid, 1) if any(map(_text, cells))]
    sample = filled[: _SAMPLE_ROWS + (reading.header_row or 0)]
    rows = [Row(line, line, list(map(_text, cells))) for line, cells in sample]
    header = find_header(rows, reading.header_row)
    body = [cells for line, cells in filled if header is None or line > header.line]
    width = max(map(len, [*body, header.cells if header else []]))
    padded = [[*cells, *[None] * (width - len(cells))] for cells in body]
    return finish_table(pd.DataFrame(padded, columns=range(width), dtype=object), header, reading)


def _text(cell: object) -> str:
    return "" if cell is None else str(cell).strip().removesuffix(" 00:00:00")
