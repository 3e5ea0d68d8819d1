"""The series on one set of matplotlib axes."""

from __future__ import annotations

from typing import Any


def series_of(axes: Any) -> list[dict[str, Any]]:
    return []
