"""Prints, as JSON, what CPython finds in a sample of the files under a folder.

Arguments: how many files to step by, then the folder (by default the standard library).
"""

from __future__ import annotations

import ast
import json
import symtable
import sys
import sysconfig
import warnings
from collections.abc import Iterator
from pathlib import Path

COMPREHENSIONS = {"listcomp", "setcomp", "dictcomp", "genexpr"}


def scopes(table: symtable.SymbolTable) -> Iterator[dict[str, object]]:
    kind = str(getattr(table.get_type(), "value", table.get_type()))
    names = [symbol for symbol in table.get_symbols() if symbol.get_name().isidentifier()]
    is_comprehension = ".0" in table.get_identifiers() and table.get_name() in COMPREHENSIONS
    is_hidden = ".format" in table.get_identifiers()
    if kind in {"module", "function", "class"} and not is_comprehension and not is_hidden:
        # `is_global` would take a function called "top" for the module.
        where = {s.get_name(): s._Symbol__scope for s in names}  # type: ignore[attr-defined]
        yield {
            "name": table.get_name().strip("<>"),
            "line": table.get_lineno(),
            "kind": kind,
            "locals": [name for name, scope in where.items() if scope in {1, 5}],
            "globals": [name for name, scope in where.items() if scope in {2, 3}],
            "free": [name for name, scope in where.items() if scope == 4],
        }
    for child in table.get_children():
        yield from scopes(child)


def describe(path: Path) -> dict[str, object] | None:
    try:
        source = path.read_text(encoding="utf-8")
        compile(source, "<file>", "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return None
    nodes = list(ast.walk(ast.parse(source)))
    reads = [n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)]
    return {
        "path": str(path),
        "scopes": list(scopes(symtable.symtable(source, "<file>", "exec"))),
        "calls": sum(isinstance(node, ast.Call) for node in nodes),
        "reads": sorted(node.id for node in reads),
    }


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    folder = Path(sys.argv[2] if len(sys.argv) > 2 else sysconfig.get_path("stdlib"))
    paths = [p for p in folder.rglob("*.py") if "site-packages" not in p.relative_to(folder).parts]
    found = map(describe, sorted(paths)[:: int(sys.argv[1])])
    json.dump([item for item in found if item], sys.stdout)
