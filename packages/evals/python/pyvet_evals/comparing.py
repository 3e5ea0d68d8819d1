"""Compares what a function returned with the plain data that a case expects."""

from __future__ import annotations

import dataclasses
import datetime
import enum
import inspect
import itertools
import reprlib
from collections import abc, deque
from contextlib import suppress
from typing import Any

from .awaiting import settle
from .building import build, build_member, build_moment, is_textual, library_of

MOST_ITEMS = 10_000
_SCALARS = (type(None), bool, int, float, str, bytes, datetime.date, datetime.datetime)
_brief = reprlib.Repr()
_brief.maxstring = _brief.maxother = 120


class Items(list[Any]):
    """What an iterator gave."""


def is_lazy(value: Any) -> bool:
    return isinstance(value, abc.Iterator | abc.AsyncIterator)


def drain(values: Any, expected: Any = None) -> Items:
    """An iterator's items. It may be endless, so this stops soon after those that are expected."""
    most = len(expected) + 10 if isinstance(expected, list) else MOST_ITEMS + 1
    if isinstance(values, abc.Iterator):
        return Items(itertools.islice(values, most))

    async def gather() -> list[Any]:
        items = []
        async for item in values:
            items.append(item)
            if len(items) == most:
                break
        return items

    return Items(settle(gather()))


def consume(returned: Any, expected: Any) -> tuple[Any, Any]:
    """What was returned, and what checks see of it: an iterator's items, or else the same."""
    return returned, drain(returned, expected) if is_lazy(returned) else returned


def replay(items: Any, drained: Any) -> Any:
    """A generator in the place of one that has been run, for a check of its type."""
    if items is drained:
        return items

    async def later() -> abc.AsyncIterator[Any]:
        for item in items:
            yield item

    return (item for item in items) if isinstance(drained, abc.Iterator) else later()


def difference(
    output: Any, expected: Any, place: str = "output", inside: bool = False
) -> str | None:
    """Where the two first differ, or None. `inside` an object, a list stands for any collection."""
    with suppress(Exception):  # An array or a table is neither equal nor unequal.
        if output == expected:
            return None
    if inside and _is_missing(output) and _is_missing(expected):
        return None
    if _is_written_as(output, expected):
        return None
    if (data := _table_data(output, expected)) is not output:
        return difference(data, expected, place, True)
    if isinstance(expected, dict):
        if (fields := fields_of(output)) is not None:
            return _field_difference(output, fields, expected, place)
        if isinstance(output, abc.Mapping):
            return _key_difference(output, expected, place, inside)
    elif isinstance(expected, list | set) and isinstance(output, abc.Set):
        if inside or isinstance(expected, set) or _holds_objects(output):
            return _member_difference(output, expected, place)
    elif isinstance(expected, list | tuple):
        if is_lazy(output):
            output = drain(output, list(expected))
        if isinstance(output, Items):
            return _item_difference(output, expected, place, True)
        if isinstance(output, type(expected)):
            return _item_difference(output, expected, place, inside)
        is_sequence = isinstance(output, abc.Sequence) and not isinstance(output, str | bytes)
        if is_sequence and not isinstance(output, range) and (inside or _holds_objects(output)):
            return _item_difference(output, expected, place, True)
    return f"{place} is {_brief.repr(output)}, not {_brief.repr(expected)}"


def plain(value: Any, inside: bool = False) -> Any:
    """An `expected` that the value meets. Raises `TypeError` if there is none."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, enum.Enum):
        return value.value if type(value.value) in _SCALARS else value.name
    if inside and _is_missing(value):
        return None
    if (data := _table_data(value, None)) is not value:
        return plain(data, True)
    if isinstance(value, datetime.timedelta):
        return value.total_seconds()
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if is_textual(type(value)):
        return str(value)
    if (fields := fields_of(value)) is not None:
        return {name: plain(item, True) for name, item in fields.items()}
    if _has_own_equality(value) and _is_written_as(value, str(value)):
        return str(value)
    if isinstance(value, abc.Mapping):
        return {plain(key): plain(item, inside) for key, item in value.items()}
    value = drain(value) if is_lazy(value) else value
    if isinstance(value, Items):
        if len(value) > MOST_ITEMS:
            raise TypeError("the iterator may be endless")
        return [plain(item, True) for item in value]
    if isinstance(value, list | tuple | abc.Set) or (inside and isinstance(value, deque)):
        items = [plain(item, inside) for item in value]
        if isinstance(value, abc.Set):
            return sorted(items, key=repr) if inside or _holds_objects(value) else set(items)
        return tuple(items) if isinstance(value, tuple) and not inside else items
    if isinstance(value, bytes | bytearray):
        return bytes(value)
    for kind in (int, float, str):
        if isinstance(value, kind):
            return kind(value)
    raise TypeError(f"a {type(value).__name__} cannot be written as plain data")


def fields_of(value: Any) -> dict[str, Any] | None:
    """The fields of a record, or the public attributes of another object. None for the rest."""
    kind: Any = type(value)
    if dataclasses.is_dataclass(kind):
        names = [field.name for field in dataclasses.fields(kind)]
    elif hasattr(kind, "__attrs_attrs__"):
        names = [field.name for field in kind.__attrs_attrs__]
    elif isinstance(value, abc.Sequence) and hasattr(value, "_fields"):
        return dict(zip(value._fields, value, strict=False))
    elif isinstance(value, abc.Sequence) and hasattr(value, "keys"):  # A database's row.
        return dict(zip(value.keys(), value, strict=False))
    elif columns := _columns_of(kind):
        return _loaded(value, columns)
    elif "pydantic" in library_of(kind) and hasattr(kind, "parse_obj"):
        return dict(iter(value))
    elif isinstance(value, abc.Iterable | enum.Enum | type) or inspect.isroutine(value):
        return None
    else:
        slots = [] if is_textual(kind) else getattr(kind, "__slots__", [])
        held = [*getattr(value, "__dict__", ()), *slots]
        if not (names := [name for name in held if not str(name).startswith("_")]):
            return None
    return {name: getattr(value, name) for name in names if hasattr(value, name)}


def _columns_of(kind: Any) -> list[str]:
    """The public columns of a class that SQLAlchemy maps."""
    mapper = getattr(kind, "__mapper__", None)
    return [one.key for one in getattr(mapper, "column_attrs", ()) if not one.key.startswith("_")]


def _loaded(value: Any, columns: list[str]) -> dict[str, Any] | None:
    """A commit empties the object's `__dict__`, and only its session can fill that again."""
    fields = {}
    for name in columns:
        with suppress(Exception):
            fields[name] = getattr(value, name)
    return fields or None


def _holds_objects(items: Any) -> bool:
    """A tuple or set of plain data does not equal a list, as in Python."""
    return fields_of(items) is not None or any(
        isinstance(item, enum.Enum)
        or is_textual(type(item))
        or fields_of(item) is not None
        or _has_own_equality(item)
        for item in items
    )


def _has_own_equality(value: Any) -> bool:
    """A collection's or a table's is left out, since those are compared item by item."""
    is_collection = isinstance(value, abc.Mapping | abc.Sequence | abc.Set)
    is_table = library_of(type(value)) & {"pandas", "polars", "numpy"}
    return inspect.isfunction(type(value).__eq__) and not is_collection and not is_table


def _is_missing(value: Any) -> bool:
    is_nan = isinstance(value, float) and value != value
    return value is None or is_nan or type(value).__name__ in ("NAType", "NaTType")


def _is_written_as(output: Any, expected: Any) -> bool:
    """Whether `expected`, as an input of the output's type, would be the output."""
    kind = type(output)
    with suppress(Exception):
        if isinstance(output, enum.Enum):
            return build_member(expected, kind) is output
        if isinstance(output, datetime.date | datetime.time | datetime.timedelta):
            return bool(build_moment(expected, kind) == output)
        if is_textual(kind) and isinstance(expected, str | int | float):
            return str(output) == expected or bool(kind(str(expected)) == output)
        # An object that shows its fields is compared by those, since its `==` may ignore some.
        if isinstance(expected, str | dict) and _has_own_equality(output) and not fields_of(output):
            return bool(build(expected, kind) == output)
    return False


def _table_data(value: Any, expected: Any) -> Any:
    """An array, a series or a table in the form that `expected` has. Anything else as it is."""
    libraries = library_of(type(value))
    if "numpy" in libraries and hasattr(value, "tolist"):
        data = value.tolist()
        return value if type(data) is type(value) else data
    if "polars" in libraries and hasattr(value, "to_dicts"):
        return value.to_dict(as_series=False) if isinstance(expected, dict) else value.to_dicts()
    if not libraries & {"pandas", "polars"}:
        return value
    if not hasattr(value, "columns"):
        is_labelled = hasattr(value, "to_dict") and list(value.index) != list(range(len(value)))
        if hasattr(value, "to_dict") and (
            isinstance(expected, dict) or (expected is None and is_labelled)
        ):
            return value.to_dict()
        return value.to_list() if hasattr(value, "to_list") else value
    first = expected[0] if isinstance(expected, list) and expected else expected
    if isinstance(first, list):
        return value.to_numpy(dtype=object).tolist()
    # A named index, as a groupby leaves, counts as columns if the case names it.
    levels = [name for name in value.index.names if name is not None and name not in value.columns]
    if levels := [name for name in levels if not isinstance(first, dict) or name in first]:
        value = value.reset_index(levels)
    if not isinstance(expected, dict):
        return value.to_dict("records")
    return value.to_dict("dict" if any(isinstance(c, dict) for c in expected.values()) else "list")


def _field_difference(
    output: Any, fields: dict[str, Any], expected: dict[Any, Any], place: str
) -> str | None:
    declared = getattr(type(output), "model_fields", {})
    aliases = {field.alias: name for name, field in declared.items() if field.alias}
    wanted = {key if key in fields else aliases.get(key, key): one for key, one in expected.items()}
    for name, item in wanted.items():
        if name not in fields and not (isinstance(name, str) and hasattr(output, name)):
            return f"{place} has no field {name!r}. It has {', '.join(fields)}"
        held = fields[name] if name in fields else getattr(output, name)
        if found := difference(held, item, f"{place}.{name}", True):
            return found
    for name, held in fields.items():
        if name not in wanted and not _is_default(type(output), name, held):
            return f"{place}.{name} is {_brief.repr(held)}, and is not in what is expected"
    return None


def _is_default(kind: Any, name: str, value: Any) -> bool:
    if value is None and name in _columns_of(kind):
        return True
    with suppress(Exception):
        if field := getattr(kind, "model_fields", {}).get(name):
            return bool(value == field.get_default(call_default_factory=True))
        if field := getattr(kind, "__dataclass_fields__", {}).get(name):
            factory = field.default_factory
            return bool(value == (factory() if callable(factory) else field.default))
        if field := getattr(getattr(kind, "__attrs_attrs__", None), name, None):
            factory = getattr(field.default, "factory", None)
            return bool(value == (factory() if factory else field.default))
        return bool(value == inspect.signature(kind).parameters[name].default)
    return False


def _key_difference(output: Any, expected: dict[Any, Any], place: str, inside: bool) -> str | None:
    left = dict(output)
    for key, item in expected.items():
        same = [key] if key in left else [one for one in left if _is_written_as(one, key)]
        if not same:
            return f"{place} has no key {key!r}"
        if found := difference(left.pop(same[0]), item, f"{place}[{key!r}]", inside):
            return found
    return f"{place} also has the key {next(iter(left))!r}" if left else None


def _item_difference(output: Any, expected: Any, place: str, inside: bool) -> str | None:
    for at, (held, item) in enumerate(zip(output, expected, strict=False)):
        if found := difference(held, item, f"{place}[{at}]", inside):
            return found
    both = min(len(output), len(expected))
    if len(output) > both:
        return f"{place}[{both}] is {_brief.repr(output[both])}, and no more items are expected"
    if len(expected) > both:
        return f"{place}[{both}] is missing, and should be {_brief.repr(expected[both])}"
    return None


def _member_difference(output: Any, expected: Any, place: str) -> str | None:
    left = list(output)
    for item in expected:
        at = next((at for at, one in enumerate(left) if not difference(one, item)), None)
        if at is None:
            return f"{place} lacks {_brief.repr(item)}"
        del left[at]
    return f"{place} also has {_brief.repr(left[0])}" if left else None
