"""Writes the same functions and cases as a spec and as pytest tests, into the working folder.

It reads HumanEval's programs as JSON from stdin, and keeps the first COUNT that suit both.
"""

from __future__ import annotations

import ast
import json
import sys
from pathlib import Path
from typing import Any


def literal_cases(test: str) -> list[tuple[list[Any], Any]]:
    """Each `assert candidate(LITERALS) == LITERAL` whose values JSON keeps as they are."""
    cases = []
    for node in ast.walk(ast.parse(test)):
        match node:
            case ast.Assert(
                ast.Compare(ast.Call(ast.Name("candidate"), given), [ast.Eq()], [wanted])
            ):
                try:
                    case = [ast.literal_eval(one) for one in given], ast.literal_eval(wanted)
                    text = json.dumps(case)
                except (ValueError, TypeError):
                    continue
                if tuple(json.loads(text)) == case and "e-" not in text:
                    cases.append(case)
    return cases


def main() -> None:
    spec: dict[str, object] = {}
    for folder in ("functions", "tests"):
        Path(folder).mkdir()
    for problem in json.load(sys.stdin):
        code, name, module = problem["code"], problem["name"], f"f{len(spec)}"
        nodes = list(ast.walk(ast.parse(code)))
        defined = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        loops = any(isinstance(node, ast.While) for node in nodes)
        cases = literal_cases(problem["test"])
        if len(spec) == int(sys.argv[1]) or len(defined) > 1 or loops or len(cases) < 3:
            continue
        Path(f"functions/{module}.py").write_text(code)
        checks = "".join(
            f"    assert {name}(*{given!r}) == {wanted!r}\n" for given, wanted in cases
        )
        test = f"from functions.{module} import {name}\n\ndef test_{module}():\n{checks}"
        Path(f"tests/test_{module}.py").write_text(test)
        dataset = [{"case": {"inputs": given, "expected": wanted}} for given, wanted in cases]
        spec[f"functions.{module}.{name}"] = {"dataset": dataset}
    Path("functions/__init__.py").touch()
    Path("spec.yml").write_text(json.dumps(spec))
    Path("setup.cfg").write_text("[mutmut]\nsource_paths=functions\n")


main()
