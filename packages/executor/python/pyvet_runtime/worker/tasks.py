"""What a request asks of a process that is already confined."""

from __future__ import annotations

import contextlib
import json
import os
import site
import sys
from typing import Any

from .. import cell, host, tables
from ..cell import figures
from ..cell.namespace import INPUTS
from . import adding, import_path

Task = dict[str, Any]

# A check usually follows a load. Up to here, describing costs less than a process to do it in.
_MOST_COLUMNS_UNASKED = 30


def enter_folder(folder: str) -> None:
    """Temporary files go beside the working folder, so that they never become artifacts."""
    os.chdir(os.path.join(folder, "work"))
    figures.working_folder = os.getcwd()
    os.environ["HOME"] = os.environ["TMPDIR"] = os.path.join(folder, "tmp")
    if "tempfile" in sys.modules:
        sys.modules["tempfile"].tempdir = None  # type: ignore[attr-defined]


def bind(task: Task, namespace: dict[str, Any]) -> bytes | None:
    """Applies the task's environment and reads its data. Returns the failure, if there is one."""
    os.environ.update(task.get("env", {}))
    specs = task.pop("data", None)
    failure = None if "restore" in task else _bind_inputs(task, specs, namespace)
    import_path.put_first(task.get("pythonPath", []))
    if task.get("session"):
        from .. import saved

        namespace[INPUTS] = list(specs or ())
        saved.note_start()
    if "restore" in task:
        failure = _restore(task, specs or {}, namespace)
    return None if failure is None else json.dumps(failure).encode()


def _bind_inputs(task: Task, specs: Any, namespace: dict[str, Any]) -> dict[str, Any] | None:
    failure = tables.bind_inputs(specs, namespace) if specs else None
    if failure is None and task.get("tableFiles"):
        tables.watch_files(task["tableFiles"], specs, namespace)
    for name in specs or ():
        cell.note_given(namespace.get(name))
    return failure


def _restore(task: Task, specs: dict[str, Any], namespace: dict[str, Any]) -> dict[str, Any] | None:
    """Restoring is part of loading, so what comes back takes nothing from the cells' memory."""
    from .. import saved
    from . import limits

    request, own_files = task["restore"], task.get("tableFiles", {})
    # A save can run any code.
    limits.limit_file_size(request["room"]["fileBytes"], final=True)
    for name, variable in own_files.items():
        specs[variable]["path"] = os.readlink(name)
    task["restored"] = saved.restore_session({**request, "inputs": list(specs)}, namespace)
    return adding.add({"specs": specs, "names": [], "tables": own_files}, namespace)


def perform(task: Task, namespace: dict[str, Any], in_session: bool = False) -> tuple[bool, Any]:
    """Whether the namespace is worth keeping, and the reply: bytes, or a list of their parts."""
    if task["action"] == "save":
        from .. import saved

        return False, saved.save_session(task["request"], namespace)
    reply: Any = task.get("restored")
    keep = task["action"] == "hold"
    if task["action"] == "run":
        if plan := task.get("watch", {}).get("json"):
            from .. import watching

            watching.learn(plan)
        number = namespace.get("__cell__", 0)
        with host.offer(task.get("host"), namespace):
            reply = cell.run_to_end(task["code"], namespace, task["options"], in_session)
        keep = reply["error"] is None
        if in_session and not keep and reply["error"]["kind"] == "syntax":
            # Nothing has run, so there is nothing to undo, and threads may live on.
            keep, namespace["__cell__"] = True, number
    elif task["action"] == "survey":
        from .. import watching

        reply = (known := watching.current()) and known.survey()
    elif task["action"] == "add":
        reply = adding.add(task["request"], namespace)
        keep = reply is None
    elif task["action"] == "describe":
        reply = (tables.describe_briefly if task.get("brief") else tables.describe)(namespace)
    elif keep and task.get("brief") and _width(namespace) <= _MOST_COLUMNS_UNASKED:
        with contextlib.suppress(Exception):  # Whoever asks for it later hears why.
            reply = tables.describe_briefly(namespace)
    elif task["action"] == "inspect":
        folders = [*sys.path, *filter(None, [site.USER_SITE])]
        reply = {"inspection": cell.inspect_interpreter(task["request"]), "folders": folders}
    for stream in (sys.stdout, sys.stderr):
        # The code may have closed the stream, or put anything in its place.
        with contextlib.suppress(Exception):
            stream.flush()
    return keep, json.dumps(reply).encode()


def _frames(namespace: dict[str, Any]) -> dict[str, Any]:
    pandas = sys.modules.get("pandas")
    return {n: v for n, v in namespace.items() if pandas and isinstance(v, pandas.DataFrame)}


def _width(namespace: dict[str, Any]) -> int:
    return sum(frame.shape[1] for frame in _frames(namespace).values())
