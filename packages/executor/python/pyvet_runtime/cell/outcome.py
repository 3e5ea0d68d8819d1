"""Which value is a run's: the variable `result`, or its last expression."""

from __future__ import annotations

import ast
import builtins
import functools
import itertools
import sys
from typing import Any

_NAME = "result"
_ASSIGNED = "__result_assigned__"
_UNSET = object()
_OPERATIONS = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Subscript)
_COLLECTIONS = (ast.Tuple, ast.List, ast.Set)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
_GATHERING = ("append", "extend", "add", "update", "insert")
# What a plotting call returns is short, or begins with an artist.
_MOST_ITEMS_SEEN = 10


class Outcome:
    """Made before the code is compiled, since it may add to the tree."""

    def __init__(self, tree: ast.Module, namespace: dict[str, Any], notebook: bool = False) -> None:
        self._notebook = notebook
        self._namespace = namespace
        self._earlier = namespace.get(_NAME, _UNSET)
        last = tree.body[-1] if tree.body else None
        self._last = last.value if isinstance(last, ast.Expr) else None
        # The compiler's tree loses its last expression. This one is walked only if it matters.
        self._tree = ast.Module([*tree.body], [])
        if self._earlier is not _UNSET:
            _mark_assignments(tree)

    def choose(self, last_value: object) -> object:
        """The run's value, given that of its last expression, or None where it has none."""
        marked = self._namespace.pop(_ASSIGNED, False)
        result = self._namespace.get(_NAME, _UNSET)
        if result is _UNSET:
            return last_value
        # One that an earlier cell or an input left is this run's only if it was changed in place.
        assigned = marked or result is not self._earlier
        if last_value is None or _is_drawing(last_value):
            return result if assigned or _reads(self._tree, {_NAME}) else last_value
        return result if assigned and not self._last_line_wins() else last_value

    @functools.cached_property
    def _sources(self) -> set[str]:
        return {_NAME} | _gathered_from_result(self._tree)

    def _last_line_wins(self) -> bool:
        if self._notebook or isinstance(self._last, ast.Name):
            return True
        return self._is_computed_from_result(self._last)

    def _is_computed_from_result(self, node: ast.expr | None) -> bool:
        """Not so for `file.write(result)` or `ax.plot(result)`, which only hand it on."""
        while isinstance(node, (ast.Attribute, ast.Call)):
            if isinstance(node, ast.Call) and self._is_builtin(node.func):
                return _reads(node, self._sources)
            if isinstance(node, ast.Attribute) and node.attr == "plot":
                return False  # What follows is done to the axes, as `.set_ylim(0, 5)` is.
            node = node.value if isinstance(node, ast.Attribute) else node.func
        if isinstance(node, (*_COLLECTIONS, ast.Dict)):
            items = node.values if isinstance(node, ast.Dict) else node.elts
            return any(map(self._is_computed_from_result, items))
        if isinstance(node, _COMPREHENSIONS):
            item = node.value if isinstance(node, ast.DictComp) else node.elt
            # `[file.write(line) for line in result]` is there for its effect.
            if isinstance(item, ast.Call) and not self._is_pure(item, node):
                return False
            return _reads(node, self._sources)
        return isinstance(node, (ast.Name, *_OPERATIONS)) and _reads(node, self._sources)

    def _is_pure(self, call: ast.Call, comprehension: ast.expr) -> bool:
        """Whether it calls a builtin that gives a value, or a method of the loop's own variable."""
        if self._is_builtin(call.func):
            return not _reads(call.func, {"print"})
        return _reads(call.func, _names(comprehension, ast.Store))

    def _is_builtin(self, node: ast.expr) -> bool:
        if not isinstance(node, ast.Name) or node.id in self._namespace:
            return False
        # What follows `open(result)` is done to a file.
        return node.id != "open" and hasattr(builtins, node.id)


def _reads(tree: ast.AST, names: set[str]) -> bool:
    return not names.isdisjoint(_names(tree, ast.Load))


def _names(tree: ast.AST, use: type[ast.expr_context]) -> set[str]:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, use)}


def _gathered_from_result(tree: ast.Module) -> set[str]:
    """The variables in which a loop collects each `result`, as `total += result` does."""
    gathered: set[str] = set()
    for loop in ast.walk(tree):
        if not isinstance(loop, (ast.For, ast.While)) or _NAME not in _names(loop, ast.Store):
            continue
        for node in ast.walk(loop):
            target: ast.expr | None = None
            if isinstance(node, ast.AugAssign):
                target = node.target
            elif isinstance(node, ast.Assign):
                target = node.targets[0]
            elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                target = node.func.value if node.func.attr in _GATHERING else None
            while isinstance(target, (ast.Subscript, ast.Attribute)):
                target = target.value
            if isinstance(target, ast.Name) and _reads(node, {_NAME}):
                gathered.add(target.id)
    return gathered


def _mark_assignments(node: ast.AST) -> None:
    """Assigning the same object again leaves no trace, so each assignment is made to leave one."""
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        block = getattr(node, field, [])
        for at, child in reversed(list(enumerate(block))):
            if _assigns_result(child):
                mark = ast.Assign([ast.Name(_ASSIGNED, ast.Store())], ast.Constant(True))
                block.insert(at + 1, ast.fix_missing_locations(ast.copy_location(mark, child)))
            elif not isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
                _mark_assignments(child)


def _assigns_result(node: ast.AST) -> bool:
    if isinstance(node, ast.Assign):
        return any(_NAME in _names(target, ast.Store) for target in node.targets)
    if isinstance(node, (ast.AugAssign, ast.AnnAssign)):
        return node.value is not None and _NAME in _names(node.target, ast.Store)
    return False


def _is_drawing(value: Any, depth: int = 2) -> bool:
    """One of matplotlib's objects, or the list, array or Series of them that plotting returns."""
    if "matplotlib" not in sys.modules:
        return False
    library = str(type(value).__module__).partition(".")[0]
    ancestry = {str(kind.__module__).partition(".")[0] for kind in type(value).__mro__}
    if ancestry & {"matplotlib", "seaborn"}:
        return True
    if isinstance(value, dict):
        items = iter(value.values())
    elif isinstance(value, (list, tuple)):
        items = iter(value)
    elif library in ("numpy", "pandas") and getattr(value, "dtype", None) == "object":
        items = iter(getattr(value, "flat", value))
    else:
        return False
    first = itertools.islice(items, _MOST_ITEMS_SEEN)
    return depth > 0 and any(_is_drawing(item, depth - 1) for item in first)
