"""Values and exceptions as people read them. Nothing here decides a verdict."""

from __future__ import annotations

import os
import sys
from typing import Any

from .project import advice_for, real_path

_OWN_FOLDER = os.path.dirname(__file__)
_MAX_FRAMES = 20


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}… ({len(text):,} characters)"


def show(value: object, limit: int = 500) -> str:
    return repr_of(_with_rows_opened(value), limit)


def _with_rows_opened(value: Any) -> object:
    """The `repr` of a sqlite3 row is only its address."""
    row = getattr(sys.modules.get("sqlite3"), "Row", None)

    def opened(one: Any) -> object:
        return dict(zip(one.keys(), one, strict=True)) if type(one) is row else one

    if type(value) in (list, tuple) and any(type(one) is row for one in value):
        return type(value)(map(opened, value))
    return opened(value)


def repr_of(value: object, limit: int) -> str:
    try:
        return shorten(repr(value), limit)
    except Exception:
        return f"<{type(value).__name__} that cannot be shown>"


def message_of(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return "<a message that cannot be shown>"


def summarise(error: BaseException) -> str:
    return f"{type(error).__name__}: {shorten(message_of(error), 2000)}".removesuffix(": ")


def describe(kind: str, error: BaseException, message: str | None = None) -> dict[str, Any]:
    """A `CaseError`, whose traceback has only the user's frames."""
    import traceback

    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith((_OWN_FOLDER, "<frozen importlib"))
        and not {"_pytest", "pluggy"} & set(frame.filename.split(os.sep))
    ]
    # The event loop that ran an async function.
    while frames and os.path.basename(os.path.dirname(frames[0].filename)) == "asyncio":
        del frames[0]
    return {
        "kind": "memory" if isinstance(error, MemoryError) else kind,
        "type": type(error).__name__,
        "message": real_path(message or summarise(error) + advice_for(error)),
        "traceback": shorten(
            real_path("".join(traceback.format_list(frames[-_MAX_FRAMES:]))), 8000
        ),
    }
