"""What each kind of worker does while nobody waits for it, in steps that a request can cut."""

from __future__ import annotations

import contextlib
import gc
import sys
from collections.abc import Iterator

from .. import cell
from ..kernel import hot_pages, huge_pages, probe

# Python 3.11 rewrites a function's bytecode on its eighth call, which no child should have to.
_SERVER_ROUNDS = 8


def steps(role: str, is_confined: bool) -> Iterator[None]:
    """A parent does the libraries' lazy set-up once for all. A spare takes its page faults."""
    if role in ("session", "cell"):
        # The tour would run in the user's own state, so a session only copies the tour's pages.
        yield from hot_pages.copy_ahead()
        return
    watching = sys.modules.get("pyvet_runtime.watching") if is_confined else None
    roster = watching and watching.current()
    if roster:
        roster.prepare(fully=True)
        yield
    if role == "load":
        cell.rehearse_reader()
        yield
    elif role == "server":
        cell.rehearse_chart()
        yield
    for _ in range(_SERVER_ROUNDS if role == "server" else 1):
        yield from cell.warm_up(watched=bool(roster))
    if role == "server":
        gc.freeze()
        if probe.supported():
            yield from huge_pages.gather_heap()
            with contextlib.suppress(OSError):
                hot_pages.learn(lambda: list(cell.warm_up()))
