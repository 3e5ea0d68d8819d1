"""Puts a mutant in place of a live function, so that every alias and recursive call meets it."""

from __future__ import annotations
import __future__

import ast
import warnings
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import TypedDict


class Mutant(TypedDict, total=False):
    id: int
    start: int
    end: int
    text: str
    parameter: str


def nested(code: CodeType) -> Iterator[CodeType]:
    """A code object and all those inside it, outermost first."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def definition_in(source: str) -> ast.FunctionDef | ast.AsyncFunctionDef:
    first = ast.parse(source).body[0]
    node = first.body[0] if isinstance(first, ast.If) else first
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        raise SyntaxError("no function is defined")
    return node


def compile_variant(function: FunctionType, source: str, mutant: Mutant) -> CodeType:
    """Raises SyntaxError for a mutant that is no Python."""
    if "parameter" in mutant:
        return function.__code__
    # The host counts offsets in UTF-16 code units.
    units = source.encode("utf-16-le")
    before, after = units[: 2 * mutant["start"]], units[2 * mutant["end"] :]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        node = definition_in(
            before.decode("utf-16-le") + mutant["text"] + after.decode("utf-16-le")
        )
        tree = _in_surroundings(node, function)
        original = function.__code__
        flags = original.co_flags & __future__.annotations.compiler_flag
        module = compile(tree, original.co_filename, "exec", flags, dont_inherit=True)
    code = next(code for code in nested(module) if code.co_name == node.name)
    # It could not be installed, and that failure would count as a kill.
    if code.co_freevars != original.co_freevars:
        raise SyntaxError("its free variables are not the function's")
    return code


def _in_surroundings(
    node: ast.FunctionDef | ast.AsyncFunctionDef, function: FunctionType
) -> ast.Module:
    """The new code must have the old one's free variables, and mangle private names as it did."""
    node.decorator_list = []
    free = function.__code__.co_freevars
    owner = function.__qualname__.split(".")[-2:-1]
    in_class = bool(owner) and owner[0].isidentifier()
    if not free and not in_class:
        return ast.Module([node], [])
    if free:
        node.body.insert(0, ast.copy_location(ast.Nonlocal(list(free)), node))
    # What is defined here must not become a free variable of a body that names it.
    defined = owner[0] if in_class else node.name
    lines = [
        f"def _pyvet_outer({', '.join(free)}):",
        "pass" if defined in free else f"global {defined}",
        f"class {defined}: pass" if in_class else "pass",
    ]
    tree = ast.parse("\n ".join(lines))
    holders = [one for one in ast.walk(tree) if isinstance(one, ast.FunctionDef | ast.ClassDef)]
    holders[-1].body.append(node)
    return tree


def install(function: FunctionType, code: CodeType, mutant: Mutant) -> None:
    function.__code__ = code
    if "parameter" not in mutant:
        return
    name, value = mutant["parameter"], ast.literal_eval(mutant["text"])
    if function.__kwdefaults__ and name in function.__kwdefaults__:
        function.__kwdefaults__[name] = value
    else:
        defaults = list(function.__defaults__ or ())
        defaults[code.co_varnames.index(name) - code.co_argcount] = value
        function.__defaults__ = tuple(defaults)
