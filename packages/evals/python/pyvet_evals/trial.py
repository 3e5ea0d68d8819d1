"""Runs a block's cases in a fork, against a changed function."""

from __future__ import annotations

import json
import os
import select
import signal
from collections.abc import Callable, Iterable
from typing import Any

from .block import Block, Trial
from .working_folder import snapshots

# What a fork gets beyond its own deadline, to tear down its fixtures.
_GRACE_SECONDS = 1.0


def try_in_fork(
    block: Block,
    change: Callable[[], None],
    cases: Iterable[int],
    timeout: float,
    after: Callable[[], Any] | None = None,
) -> Trial:
    """In a fork: calls `change`, and runs the cases.

    Fixtures and files are fresh, `timeout` is for each case, and the first failure ends it. The
    JSON value that `after` returns comes back as `extra`.
    """
    folders = snapshots()
    reader, writer = os.pipe()
    child = os.fork()
    if child == 0:
        try:

            def send(message: object) -> None:
                line = memoryview(json.dumps(message).encode() + b"\n")
                while line:
                    line = line[os.write(writer, line) :]

            change()
            trial = block.first_failure(cases, timeout, send)
            send(trial._replace(extra=after() if after else None))
        finally:
            os._exit(0)
    os.close(writer)
    try:
        return _listen(reader, child, timeout + _GRACE_SECONDS)
    finally:
        os.close(reader)
        os.waitpid(child, 0)
        for folder in folders:
            folder.restore()


def _listen(reader: int, child: int, patience: float) -> Trial:
    """The fork sends each case's index as it starts, and last its trial."""
    received, outcome = b"", "crash"
    while not received.endswith(b"]\n"):
        if not select.select([reader], [], [], patience)[0]:
            os.kill(child, signal.SIGKILL)
            outcome = "timeout"
            break
        if not (more := os.read(reader, 1 << 16)):
            break
        received += more
    lines = received.split(b"\n")[:-1]
    last = json.loads(lines[-1]) if lines else None
    return Trial(*last) if isinstance(last, list) else Trial(outcome, last)
