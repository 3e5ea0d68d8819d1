"""One case as the body of a test."""

from __future__ import annotations

import ast
import inspect
import re
from typing import NamedTuple

from ..block import Block
from ..checks import parse_assertion
from ..plan import Definition

_STARS = {"one": "", "list": "*", "map": "**"}


class Call(NamedTuple):
    """How a block's function is called, as source."""

    function: str
    this: str
    named: list[str]
    serializer: str


def body_of(block: Block, case: Definition, shared: list[Definition], call: Call) -> list[str]:
    checks = [line for check in [*case["checks"], *shared] for line in _check(check)]
    text = "\n".join(checks)
    known = {"expected": case.get("expected", "None"), "metadata": "None", "metrics": "{}"}
    form, value, steps = case["form"], case["input"], []
    if call.serializer:
        made = f"{call.serializer}.arguments({form!r}, {value}, {block.parameters})"
        steps, arguments = [f"args, kwargs, input = {made}"], "*args, **kwargs"
    elif re.search(r"\binput\b", text):
        steps, arguments = [f"input = {value}"], f"{_STARS[form]}input"
    else:
        arguments = value[1:-1] if form == "list" else _STARS[form] + value
    expression = f"{call.function}({', '.join(filter(None, [call.this, arguments, *call.named]))})"
    statement = f"output = settle({expression})" if _is_async(block) else f"output = {expression}"
    if re.search(r"\bduration\b", text):
        steps += ["started = time.perf_counter()", statement]
        steps.append("duration = time.perf_counter() - started")
    else:
        steps.append(statement)
    given = [
        f"{name} = {value}" for name, value in known.items() if re.search(rf"\b{name}\b", text)
    ]
    raises = case.get("raises")
    if not raises:
        return [*steps, *given, *checks]
    attempt = ["try:", *_indent(steps), "except BaseException as error:", *_indent(_caught(raises))]
    if raises["optional"]:
        return [*attempt, "else:", *_indent([*given, *checks])] if checks else attempt
    return [*attempt, "else:", f"    pytest.fail({'Expected ' + raises['type']!r})"]


def _is_async(block: Block) -> bool:
    function = block.function
    forms = (function, inspect.unwrap(function), type(function).__call__)
    return any(inspect.iscoroutinefunction(form) for form in forms)


def _caught(raises: Definition) -> list[str]:
    if raises["type"] == "any":
        return ["assert not isinstance(error, KeyboardInterrupt)"]
    lines = [f"assert type(error).__name__ == {raises['type']!r}"]
    if match := raises.get("match"):
        lines.append(f"assert message_matches({match!r}, str(error))")
    return lines


def _check(check: Definition) -> list[str]:
    match check["kind"]:
        case "expected":
            test = "output == expected"
        case "contains":
            test = f"contains(output, {check['value']})"
        case "type":
            test = f"conforms(output, parse_type({check['type']!r}), strict={check['strict']})"
        case "assertion":
            test = ast.unparse(parse_assertion(check["assertion"].strip()))
        case "duration":
            test = f"duration <= {check['seconds']}"
        case "pattern":
            flags = "" if check["caseSensitive"] else ", re.IGNORECASE"
            test = f"re.search({check['pattern']!r}, str(output){flags})"
        case "contains-input":
            test = f"contains_input(output, input, {check['caseSensitive']}, {check['asStrings']})"
            test = test if check["wanted"] else f"not {test}"
        case _:
            return []
    return [f"assert {test}"]


def _indent(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]
