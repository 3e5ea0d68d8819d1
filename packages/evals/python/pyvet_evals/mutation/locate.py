"""Finds the Python function behind each target, and its source."""

from __future__ import annotations

import contextlib
import inspect
from types import FunctionType
from typing import Any

from ..plan import Plan
from ..suite import Suite


def underlying(target: object, name: str) -> FunctionType | None:
    """The function inside any decorators and bound methods."""
    seen: dict[int, FunctionType] = {}
    pending = [target]
    while pending:
        one: Any = pending.pop()
        one = inspect.unwrap(getattr(one, "__func__", one)) if callable(one) else None
        if not isinstance(one, FunctionType) or id(one) in seen:
            continue
        if one.__code__.co_name == name.rpartition(".")[2]:
            return one
        seen[id(one)] = one
        # A decorator without functools.wraps holds the function only in its closure.
        for cell in one.__closure__ or ():
            with contextlib.suppress(ValueError):
                pending.append(cell.cell_contents)
    return next(iter(seen.values()), None)


def _describe(function: FunctionType | None) -> dict[str, object]:
    if function is None or function.__code__.co_name == "<lambda>":
        return {"reason": "It is not defined by a `def` in Python."}
    try:
        lines, first = inspect.getsourcelines(function.__code__)
    except OSError:
        return {"reason": "Its source cannot be read."}
    # An indented definition parses only inside a block.
    opening = ["if True:\n"] if lines[0][0].isspace() else []
    return {
        "file": function.__code__.co_filename,
        "source": "".join(opening + lines),
        "offset": first - 1 - len(opening),
    }


def main(plan: Plan, targets: list[str]) -> list[dict[str, object]]:
    suite = Suite(plan)
    return [
        _describe(underlying(suite.block(at).function, name)) for at, name in enumerate(targets)
    ]
