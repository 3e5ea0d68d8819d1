"""One event loop for a process, so that an async fixture's value works in an async function."""

from __future__ import annotations

import os
from collections.abc import Awaitable
from typing import Any

_loops: dict[int, Any] = {}


def settle(value: Any) -> Any:
    """The value itself, or what it comes to when awaited."""
    if not isinstance(value, Awaitable):
        return value
    import asyncio

    if os.getpid() not in _loops:
        _loops[os.getpid()] = asyncio.new_event_loop()
    loop = _loops[os.getpid()]
    asyncio.set_event_loop(loop)
    task = asyncio.ensure_future(value, loop=loop)
    try:
        return loop.run_until_complete(task)
    finally:
        task.cancel()
