"""The plain values that can stand for a type, as a spec writes them."""

from __future__ import annotations

import dataclasses
import enum
import os
import sys
import types
import typing
from collections import abc
from contextlib import suppress
from typing import Any

from .building import bare, is_textual
from .signatures import hints_of, is_required, is_variadic, parameters_of, resolve_hint


@dataclasses.dataclass(frozen=True)
class Shape:
    """It mirrors `Shape` in src/function/inspect-function.ts, which lists the kinds."""

    kind: str
    items: tuple[Shape, ...] = ()
    fields: dict[str, Shape] = dataclasses.field(default_factory=dict)
    optional: tuple[str, ...] = ()
    choices: tuple[Any, ...] = ()


ANY = Shape("any")

_MAX_DEPTH = 6
_DATA_MARKS = ("__dataclass_fields__", "__attrs_attrs__", "_fields", "__fields__", "__total__")
# By name, so that nothing is imported. The first of a class's bases that is here decides.
_KINDS = {
    "builtins.NoneType": "none",
    **{f"builtins.{name}": name for name in ("bool", "int", "float", "str", "bytes")},
    **{f"datetime.{name}": name for name in ("datetime", "date", "time", "timedelta")},
    "decimal.Decimal": "decimal",
    "fractions.Fraction": "decimal",
    "numbers.Number": "any",
    "pathlib.PurePath": "path",
    "os.PathLike": "path",
    "uuid.UUID": "uuid",
    **{f"{name}.DataFrame": "table" for name in ("pandas", "polars")},
    **{f"{name}.Series": "list" for name in ("pandas", "polars")},
    "numpy.ndarray": "list",
}


def shape_of(hint: Any, met: list[type] | None = None, within: tuple[Any, ...] = ()) -> Shape:
    """`met` collects the classes whose fields or members make up the shape."""
    met = [] if met is None else met
    if hint in within or len(within) > _MAX_DEPTH:
        return ANY
    within, hint = (*within, hint), bare(hint)
    kind: Any = typing.get_origin(hint) or hint
    parts = typing.get_args(hint)

    def each(hints: abc.Iterable[Any]) -> tuple[Shape, ...]:
        return tuple(shape_of(one, met, within) for one in hints)

    if kind is typing.Union or kind is types.UnionType:
        return Shape("union", each(parts))
    if kind is typing.Literal:
        return _choice(parts)
    if kind in (Any, object) or not isinstance(kind, type):
        return ANY
    if issubclass(kind, enum.Enum):
        met.append(kind)
        return _choice(kind)
    for base in kind.__mro__:
        if known := _KINDS.get(f"{base.__module__.partition('.')[0]}.{base.__name__}"):
            return Shape(known)
    if is_textual(kind):
        return Shape("str")
    if kind is tuple:
        is_row = bool(parts) and parts[-1] is not ...
        return Shape("row", each(parts)) if is_row else Shape("tuple", each(parts[:1]))
    if kind.__module__ in ("builtins", "collections", "collections.abc"):
        if issubclass(kind, abc.Mapping):
            return Shape("dict", each(parts))
        if issubclass(kind, abc.Iterable | abc.AsyncIterable):
            return Shape("set" if issubclass(kind, abc.Set) else "list", each(parts[:1]))
    if kind.__name__.startswith("Supports") or kind in (abc.Hashable, abc.Sized, abc.Container):
        return ANY
    is_data = any(hasattr(kind, mark) for mark in _DATA_MARKS)
    fields = _fields_of(kind) if is_data or not is_library(kind) else {}
    optional = tuple(name for name, (_, required) in fields.items() if not required)
    if not is_data and len(optional) == len(fields):
        return Shape("opaque")
    met.append(kind)
    shapes = dict(zip(fields, each(hint for hint, _ in fields.values()), strict=True))
    return Shape("record" if is_data else "object", fields=shapes, optional=optional)


def is_library_file(file: str) -> bool:
    return file.startswith((os.path.dirname(os.__file__), "<frozen")) or "-packages" in file


def is_library(kind: Any) -> bool:
    file = getattr(sys.modules.get(kind.__module__), "__file__", None) or ""
    return str(kind.__module__).partition(".")[0] in sys.stdlib_module_names or is_library_file(
        file
    )


def _fields_of(kind: Any) -> dict[str, tuple[Any, bool]]:
    """Each field's type, and whether it must be given."""
    if hasattr(kind, "__required_keys__"):
        hints = dict.fromkeys(kind.__annotations__, Any)
        for name, written in kind.__annotations__.items():
            with suppress(Exception):
                hints[name] = resolve_hint(written, kind.__module__, {})
        return {name: (hint, name in kind.__required_keys__) for name, hint in hints.items()}
    if isinstance(fields := getattr(kind, "model_fields", None), dict):
        return {
            one.alias or name: (one.annotation, one.is_required()) for name, one in fields.items()
        }
    hints = hints_of(kind)
    return {
        name: (hints.get(name, Any), is_required(one))
        for name, one in parameters_of(kind).items()
        if not is_variadic(one)
    }


def _choice(members: abc.Iterable[Any]) -> Shape:
    def is_scalar(value: object) -> bool:
        return value is None or type(value) in (str, int, bool)

    values = tuple(
        (one.value if is_scalar(one.value) else one.name) if isinstance(one, enum.Enum) else one
        for one in members
    )
    return Shape("choice", choices=values) if values and all(map(is_scalar, values)) else ANY
