"""What the host sends: a spec that it has checked, with what was supplied in code."""

from __future__ import annotations

import datetime
from functools import cache
from types import CodeType
from typing import Any

# These mirror `Plan` in src/runner/plan.ts and the types in src/spec/spec.ts.
Plan = dict[str, Any]
Definition = dict[str, Any]


class SpecError(Exception):
    """A fault of the spec, as opposed to a failed case."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


def value_of(literal: str) -> Any:
    """A new object each time, so that no call sees what an earlier one did to its input."""
    return eval(compiled(literal), {"datetime": datetime})


@cache
def compiled(literal: str) -> CodeType:
    return compile(literal, "<value>", "eval")
