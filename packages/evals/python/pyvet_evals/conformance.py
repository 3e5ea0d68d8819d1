"""Whether a value has a type. Unless strict, values that pydantic would convert count too."""

from __future__ import annotations

import builtins
import collections
import datetime
import re
import sys
import types
import typing
from collections import abc
from typing import Any

_TRUTHS = {"0", "off", "f", "false", "n", "no", "1", "on", "t", "true", "y", "yes"}
_COLLECTIONS = (list, tuple, set, frozenset, collections.deque)
_MODULES = {"Decimal": "decimal", "Fraction": "fractions", "Path": "pathlib", "UUID": "uuid"}


class _TypeNames(dict[str, Any]):
    def __missing__(self, name: str) -> Any:
        if name in _MODULES:
            return getattr(__import__(_MODULES[name]), name)
        if name == "NoneType":
            return type(None)
        for module in (builtins, typing, datetime):
            if name != "datetime" and not name.startswith("_") and hasattr(module, name):
                return getattr(module, name)
        if name in sys.modules or name in _MODULES.values():
            return __import__(name)
        raise NameError(f"there is no type {name}")


def parse_type(expression: str) -> Any:
    """Raises if the expression is no type."""
    source = re.sub(r"(?<![\w.'\"])datetime(?![\w.'\"])", "datetime.datetime", expression.strip())
    kind = eval(source, {"__builtins__": {}}, _TypeNames())
    if not (kind is None or kind is Any or isinstance(kind, type) or typing.get_origin(kind)):
        raise TypeError("it is a value")
    return kind


def conforms(value: Any, kind: Any, strict: bool) -> bool:
    if kind is Any or kind is object:
        return True
    if kind is None:
        return value is None
    origin, parts = typing.get_origin(kind) or kind, typing.get_args(kind)
    if origin is typing.Union or origin is types.UnionType:
        return any(conforms(value, part, strict) for part in parts)
    if origin is typing.Literal:
        return any(value == part and (not strict or type(value) is type(part)) for part in parts)
    if origin is typing.Annotated:
        return conforms(value, parts[0], strict)
    if origin in (bool, int, float, str, bytes):
        return _is_scalar(value, origin) or (not strict and _converts(value, origin))
    if not _is_instance(value, origin, strict):
        return False
    if not parts or not issubclass(origin, abc.Collection):
        return True
    if issubclass(origin, abc.Mapping) and len(parts) == 2:
        return all(
            conforms(key, parts[0], strict) and conforms(item, parts[1], strict)
            for key, item in value.items()
        )
    items = list(value)
    if origin is tuple and parts[-1] is not ...:
        pairs = zip(items, parts, strict=False)
        return len(items) == len(parts) and all(conforms(*pair, strict) for pair in pairs)
    return all(conforms(item, parts[0], strict) for item in items)


def _is_instance(value: Any, kind: type, strict: bool) -> bool:
    if kind is abc.Sequence and isinstance(value, str | bytes | bytearray):
        return False
    if isinstance(value, kind):
        return True
    if strict:
        return False
    if kind in (set, frozenset) and isinstance(value, list | tuple):
        return all(isinstance(item, abc.Hashable) for item in value)
    if kind in _COLLECTIONS:
        unlisted = (str, bytes, bytearray, abc.Mapping)
        return isinstance(value, abc.Iterable) and not isinstance(value, unlisted)
    return kind is dict and isinstance(value, abc.Mapping)


def _is_scalar(value: Any, kind: type) -> bool:
    if isinstance(value, bool):
        return kind is bool
    return isinstance(value, (int, float) if kind is float else kind)


def _converts(value: Any, kind: type) -> bool:
    try:
        if isinstance(value, bytes | bytearray):
            value = value if kind is bytes else value.decode()
        if kind in (str, bytes):
            return isinstance(value, str | bytearray)
        if isinstance(value, str):
            if kind is bool:
                return value.lower() in _TRUTHS
            kind(re.sub(r"\.0+\s*$", "", value) if kind is int else value)
            return value.isascii()
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return False
    return kind is float or (number in (0, 1) if kind is bool else number.is_integer())
