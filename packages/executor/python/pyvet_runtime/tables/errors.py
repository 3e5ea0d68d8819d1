from __future__ import annotations

from typing import Literal

Option = Literal["separator", "headerRow", "encoding", "dayFirst", "decimal", "sheet", "format"]


class TableError(Exception):
    """An input that cannot be read, or not in one way only. `option` is what would settle it."""

    def __init__(self, message: str, option: Option | None = None, ambiguous: bool = False) -> None:
        super().__init__(message)
        self.option = option
        self.ambiguous = ambiguous
