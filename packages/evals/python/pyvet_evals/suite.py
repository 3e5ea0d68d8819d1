"""A spec with its names resolved and its checks compiled. Building one calls no fixture."""

from __future__ import annotations

from .arguments import Serializer
from .block import Block
from .fixtures import Fixture
from .injection import check_injection, is_instance_for, parameters_of
from .names import Found, Names, takes_self
from .plan import Definition, Plan, SpecError


class Suite:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self.names = Names(plan)
        self._fixtures: dict[str, Fixture] = {}

    def block(self, index: int) -> Block:
        """Imports what the block needs. Raises `SpecError` if it cannot run."""
        written = self._plan["blocks"][index]
        target = self.names.target(written["target"], written["line"])
        listed = [self._fixture(one["name"]) for one in written["fixtures"]]
        instance = self._instance(written, target, listed)
        injected = [fixture for fixture in listed if fixture is not instance]
        parameters = parameters_of(target.value)
        check_injection(written, parameters, [fixture.name for fixture in injected])
        serializer = None
        if name := written.get("serializer", {}).get("name"):
            serializer = self._serializer(name)
        positional = list(parameters)[1 if instance else 0 :]
        return Block(written, target.value, instance, injected, serializer, positional)

    def _serializer(self, name: str) -> Serializer:
        written = self._plan["serializers"][name]

        def find(path: str) -> object:
            what = f'In the serializer "{name}",'
            return self.names.find(path, written["line"], what, written.get("source")).value

        schema, function = written.get("schema"), written.get("serializer")
        by_name = schema if isinstance(schema, dict) else {}
        return Serializer(
            find(function) if function else None,
            find(schema) if isinstance(schema, str) else None,
            {parameter: find(path) for parameter, path in by_name.items()},
        )

    def _fixture(self, name: str) -> Fixture:
        if name not in self._fixtures:
            self._fixtures[name] = Fixture(name, self._plan["fixtures"][name], self.names)
        return self._fixtures[name]

    def _instance(self, block: Definition, target: Found, listed: list[Fixture]) -> Fixture | None:
        """The fixture whose value is a method's `self`."""
        if target.owner is None:
            return None
        unbound = takes_self(target) or hasattr(target.value, "__objclass__")
        owner = target.owner.__name__
        found = next((one for one in listed if unbound and is_instance_for(target, one)), None)
        if found or not unbound:
            return found
        if owner in self._plan["fixtures"]:
            return self._fixture(owner)
        if takes_self(target) and "serializer" not in block:
            path = block["target"].rpartition(".")[0] or owner
            raise SpecError(
                block["line"],
                f"{block['target']} is a method, so it needs an instance. "
                f'Add "{owner}: {{cls: {path}}}" under "fixtures".',
            )
        return None
