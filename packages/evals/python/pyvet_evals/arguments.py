"""Turns a case's input into the arguments of a call, through the block's serializer."""

from __future__ import annotations

from typing import Any, NamedTuple

from .awaiting import settle


class Arguments(NamedTuple):
    positional: list[Any]
    keywords: dict[str, Any]
    # What an assertion knows as `input`.
    seen: Any


def spread(form: str, value: Any) -> Arguments:
    if form == "map":
        return Arguments([], value, value)
    return Arguments(value if form == "list" else [value], {}, value)


class Serializer(NamedTuple):
    """It has one of these: a function of the whole input, one type, or types by parameter."""

    function: Any
    kind: Any
    types: dict[str, Any]

    def arguments(self, form: str, value: Any, parameters: list[str]) -> Arguments:
        """`parameters` names the function's positional parameters, for types by parameter."""
        if self.function is not None:
            made = settle(self.function({"input" if form == "one" else "inputs": value}))
            if isinstance(made, tuple):
                return Arguments(list(made), {}, made[0] if len(made) == 1 else made)
            return spread("map" if isinstance(made, dict) else "one", made)
        if form == "map" and self.kind is None:
            return spread(form, self._named(value))
        if form != "list":
            return spread("one", self._item(value, parameters[:1]))
        items = [self._item(item, parameters[at : at + 1]) for at, item in enumerate(value)]
        return spread(form, items)

    def _item(self, value: Any, parameter: list[str]) -> Any:
        if self.kind is not None:
            return _build(self.kind, value)
        if isinstance(value, dict) and value.keys() & self.types.keys():
            return self._named(value)
        kind = self.types.get(parameter[0]) if parameter else None
        return value if kind is None else _build(kind, value)

    def _named(self, values: dict[str, Any]) -> dict[str, Any]:
        return {
            name: _build(self.types[name], value) if name in self.types else value
            for name, value in values.items()
        }


def _build(kind: Any, value: Any) -> Any:
    if not isinstance(value, dict):
        return kind(value)
    try:
        return kind(**value)
    except TypeError as by_keywords:
        try:
            return kind(value)
        except TypeError:
            raise by_keywords from None
