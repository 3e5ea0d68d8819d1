"""The types in a function's signature, and the parameters of fixtures. It calls none of them."""

from __future__ import annotations

import dataclasses
import inspect
import json
from contextlib import suppress
from typing import Any

from .fixtures import Fixture
from .names import Found, Names, takes_self
from .outline import outline_class, surroundings
from .plan import Definition, Plan, SpecError
from .project import without_pytest
from .shapes import shape_of
from .signatures import declared, hints_of, is_required, is_variadic, parameters_of, resolve_hint


def main(plan: Plan, target: str | None) -> str:
    names = Names(plan)
    try:
        found = _inspect(_find(names, target)) if target else {"parameters": {}}
    except SpecError as error:
        return json.dumps({"problem": str(error)})
    needs = {}
    for name, definition in plan["fixtures"].items():
        # A broken fixture matters only if it is used, and is reported then.
        with suppress(SpecError):
            needs[name] = list(Fixture(name, definition, names).open_parameters())
    return json.dumps({**found, "needs": needs})


def _find(names: Names, target: str) -> Found:
    try:
        return names.target(target, 0)
    except SpecError:
        if without_pytest():
            raise
    # A conftest.py may prepare what the import needs, such as a settings module.
    from .borrowed.lookup import start

    with suppress(SpecError):
        start(0)
    return names.target(target, 0)


def _inspect(target: Found) -> Definition:
    function = declared(target.value, target.attributes[-1])
    found: Definition = {
        "parameters": {name: _typed(hint) for name, hint in hints_of(function).items()},
        "surroundings": surroundings(function),
    }
    with suppress(Exception):
        if (
            written := inspect.signature(function).return_annotation
        ) is not inspect.Signature.empty:
            module = inspect.unwrap(function).__module__
            found["returns"] = _typed(resolve_hint(written, module, {}))
    if target.owner and takes_self(target):
        found["owner"] = _owner(target.owner)
    return found


def _owner(kind: type) -> Definition:
    hints = hints_of(kind)
    return {
        "outline": outline_class(kind),
        "isData": shape_of(kind).kind == "record",
        "parameters": {
            name: {**_typed(hints.get(name, Any)), "required": is_required(one)}
            for name, one in parameters_of(kind).items()
            if not is_variadic(one)
        },
    }


def _typed(hint: Any) -> Definition:
    met: list[type] = []
    shape = dataclasses.asdict(shape_of(hint, met))
    return {"shape": shape, "classes": [outline_class(one) for one in dict.fromkeys(met)]}
