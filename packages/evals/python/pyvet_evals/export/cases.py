"""One case as the body of a test."""

from __future__ import annotations

import ast
import inspect
import re
from typing import NamedTuple

from ..block import Block
from ..checks import parse_assertion
from ..plan import Definition


class Call(NamedTuple):
    """How a block's function is called, as source."""

    function: str
    this: str
    named: list[str]
    serializer: str


def body_of(block: Block, case: Definition, shared: list[Definition], call: Call) -> list[str]:
    checks = [line for check in [*case["checks"], *shared] for line in _check(check)]
    text = "\n".join(checks)
    known = {
        "input": case["input"],
        "expected": case.get("expected", "None"),
        "metadata": "None",
        "metrics": "{}",
    }
    steps = []
    if call.serializer:
        made = f"{call.serializer}.arguments({case['form']!r}, {case['input']}, {block.parameters})"
        steps.append(f"args, kwargs, _ = {made}")
        known["input"], arguments = f"{made}.seen", "*args, **kwargs"
    else:
        arguments = _arguments(case)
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


def _arguments(case: Definition) -> str:
    literal: str = case["input"]
    return {"one": literal, "list": literal[1:-1], "map": f"**{literal}"}[case["form"]]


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
