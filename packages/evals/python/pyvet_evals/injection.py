"""Matches a block's fixtures to its function's parameters."""

from __future__ import annotations

import inspect
from inspect import Parameter

from .fixtures import Fixture
from .names import Found
from .plan import Definition, SpecError


def parameters_of(function: object) -> dict[str, Parameter]:
    try:
        return dict(inspect.signature(function).parameters)  # type: ignore[arg-type]
    except (TypeError, ValueError):  # A function written in C may have no signature.
        return {}


def is_instance_for(target: Found, fixture: Fixture) -> bool:
    made, owner = fixture.factory, target.owner
    if owner is None:
        return False
    return fixture.name == owner.__name__ or (isinstance(made, type) and issubclass(made, owner))


def check_injection(block: Definition, parameters: dict[str, Parameter], names: list[str]) -> None:
    """Each fixture must have a keyword-only parameter, and each required one must get a value."""
    target = block["target"]
    lines = {listed["name"]: listed["line"] for listed in block["fixtures"]}
    for name in names:
        if name not in parameters or parameters[name].kind is not Parameter.KEYWORD_ONLY:
            short = target.rpartition(".")[2]
            raise SpecError(
                lines[name],
                f'{target} has no keyword-only parameter for the fixture "{name}". '
                f"Declare it after a star: def {short}(..., *, {name}).",
            )
    if "serializer" in block or any(case["form"] == "map" for case in block["cases"]):
        return
    for name, parameter in parameters.items():
        required = parameter.kind is Parameter.KEYWORD_ONLY and parameter.default is Parameter.empty
        if required and name not in names:
            raise SpecError(
                block["line"],
                f'{target} needs "{name}", and nothing gives it. '
                f'Define it under "fixtures", and add "fixture: [{name}]" to this block.',
            )
