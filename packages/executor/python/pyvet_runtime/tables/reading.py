from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

Option = Literal["separator", "headerRow", "encoding", "dayFirst", "decimal", "sheet", "format"]


class TableError(Exception):
    """An input that cannot be read. `option` is what would settle it."""

    def __init__(self, message: str, option: Option | None = None) -> None:
        super().__init__(message)
        self.option = option


class AmbiguousError(TableError):
    """An input that can be read in more than one way."""


@dataclass
class Reading:
    """The caller's options for one file, and what its readers have to tell."""

    separator: str | None = None
    header_row: int | None = None
    encoding: str | None = None
    day_first: bool | None = None
    decimal: str | None = None
    sheet: str | int | None = None
    # Things that were read as they stand, but that could make an answer wrong.
    notes: list[str] = field(default_factory=list)


def quoted(value: object) -> str:
    """A cell or a name, short enough for a message."""
    text = str(value)
    return repr(text if len(text) <= 60 else f"{text[:60]}…")
