"""Turns what a call did into the check of a case."""

from __future__ import annotations

import ast
import dis
import math
from typing import Any, NamedTuple

from ..block import Result
from ..comparing import fields_of
from ..display import repr_of
from ..plan import Definition, value_of
from ..shapes import is_library_file
from .spelling import as_python, as_yaml

_MAX_CHARACTERS = 600
# Unless the code raises them itself, these tell of an input of the wrong type, or of the machine.
_MEANINGLESS = (TypeError, AttributeError, NameError, RecursionError, MemoryError, OSError)


class Behaviour(NamedTuple):
    """A case's key and its value as YAML, and what they add to the case once it is loaded."""

    key: str
    yaml: str
    loaded: Definition
    # It is an exception that no `raise` of the project's threw, such as a division by zero.
    is_accident: bool = False


def behaviour_of(case: Definition, result: Result) -> Behaviour | None:
    """None where the input did not reach the function, or no short check says what happened."""
    if result.unbuilt or (result.error and result.error["kind"] != "exception"):
        return None
    if result.raised is not None:
        return _raising(result.raised)
    try:
        found = _leaving(result) or _changing(case, result) or _returning(result.output)
    except (ValueError, RecursionError):  # An endless structure, or an int too long to print.
        return None
    return found if found and len(found.yaml) <= _MAX_CHARACTERS else None


def _raising(error: BaseException) -> Behaviour | None:
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    is_meant = False
    if last and not is_library_file((code := last.tb_frame.f_code).co_filename):
        is_meant = dis.opname[code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
    if not is_meant and (isinstance(error, _MEANINGLESS) or not isinstance(error, Exception)):
        return None
    name = type(error).__name__
    loaded = {"raises": {"type": name, "optional": False}, "checks": []}
    return Behaviour("raises", as_yaml(name), loaded, not is_meant)


def _leaving(result: Result) -> Behaviour | None:
    """For a method that returns nothing: the public fields of its object afterwards."""
    if result.output is not None or "self" not in result.objects:
        return None
    facts = []
    for name, held in (fields_of(result.objects["self"]) or {}).items():
        # A fixture's value may differ from run to run, as a temporary folder does.
        if not isinstance(held, int | str) and any(held is one for one in result.objects.values()):
            continue
        shown = repr_of(held, _MAX_CHARACTERS)
        try:
            is_literal = bool(ast.literal_eval(shown) == held)
        except (ValueError, SyntaxError):
            is_literal = False
        if is_literal:
            facts.append(f"self.{name} == {shown}")
        elif " at 0x" not in shown:
            facts.append(f"repr(self.{name}) == {shown!r}")
    return _asserting(" and ".join(["output is None", *facts])) if facts else None


def _changing(case: Definition, result: Result) -> Behaviour | None:
    """For a function that returns nothing, and changes its input in place."""
    if result.output is not None or not isinstance(result.input, list | dict | set):
        return None
    try:
        as_yaml(result.input)
    except TypeError:
        return None
    after = as_python(result.input)
    if result.input == value_of(case["input"]) or "datetime." in after:
        return None
    return _asserting(f"output is None and input == {after}")


def _returning(output: Any) -> Behaviour | None:
    # The last digits of such a float may differ between machines, or after a harmless rewrite.
    if type(output) is float and math.isfinite(output) and float(f"{output:.10g}") != output:
        return _asserting(f"abs(output - {output:.12g}) <= {1e-9 * max(1, abs(output)):.0e}")
    if type(output) is float and math.isnan(output):
        return _asserting("output != output")
    try:
        written = as_yaml(output)
    except TypeError:
        shown = repr_of(output, _MAX_CHARACTERS)
        return None if " at 0x" in shown else _asserting(f"repr(output) == {shown!r}")
    loaded = {"expected": as_python(output), "checks": [{"kind": "expected", **_NO_PLACE}]}
    return Behaviour("expected", written, loaded)


_NO_PLACE = {"name": "", "line": 0}


def _asserting(text: str) -> Behaviour:
    check = {"kind": "assertion", "assertion": text, **_NO_PLACE}
    return Behaviour("assertion", as_yaml(text), {"checks": [check]})
