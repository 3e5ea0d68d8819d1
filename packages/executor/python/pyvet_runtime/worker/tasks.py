"""What a request asks of a process that is already confined."""

from __future__ import annotations

import contextlib
import json
import os
import sys
from typing import Any

from .. import cell, tables

Task = dict[str, Any]


def enter_folder(folder: str) -> None:
    """Temporary files go beside the working folder, so that they never become artifacts."""
    os.chdir(os.path.join(folder, "work"))
    os.environ["HOME"] = os.environ["TMPDIR"] = folder
    if "tempfile" in sys.modules:
        sys.modules["tempfile"].tempdir = None  # type: ignore[attr-defined]


def bind(task: Task, namespace: dict[str, Any]) -> bytes | None:
    """Applies the task's environment and reads its data. Returns the failure, if there is one."""
    os.environ.update(task.get("env", {}))
    failure = tables.bind_inputs(task["data"], namespace) if task.get("data") else None
    sys.path[:0] = task.get("pythonPath", [])
    return None if failure is None else json.dumps(failure).encode()


def perform(task: Task, namespace: dict[str, Any]) -> tuple[bool, bytes]:
    """Whether the namespace is worth keeping, and the reply."""
    reply: Any = None
    keep = task["action"] == "hold"
    if task["action"] == "run":
        reply = cell.run_cell(task["code"], namespace, task["options"])
        keep = reply["error"] is None
    elif task["action"] == "describe":
        reply = tables.describe(namespace)
    elif task["action"] == "inspect":
        reply = cell.inspect_interpreter(task["request"])
    for stream in (sys.stdout, sys.stderr):
        # The code may have closed the stream, or put anything in its place.
        with contextlib.suppress(Exception):
            stream.flush()
    return keep, json.dumps(reply).encode()
