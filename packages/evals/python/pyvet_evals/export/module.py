"""A whole spec as a test module: a class for each block, and a method for each case."""

from __future__ import annotations

from ..block import Block
from ..fixtures import Fixture
from ..plan import Definition, Plan, SpecError
from ..suite import Suite
from .cases import Call, body_of
from .references import Identifiers, References
from .support import support_for

_SCOPES = {"case": "function", "eval": "class", "file": "module"}


def main(plan: Plan, request: Definition) -> Definition:
    try:
        return {"text": _Module(plan).write(request["heading"], request["folders"])}
    except SpecError as error:
        return {"line": error.line, "problem": str(error)}


class _Module:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._suite = Suite(plan)
        self._references = References(self._suite.names)
        self._identifiers = Identifiers()
        self._fixtures: dict[Fixture, str] = {}
        self._parts: list[str] = []

    def write(self, heading: str, folders: list[str]) -> str:
        for at, written in enumerate(self._plan["blocks"]):
            self._parts.append(self._class(written, self._suite.block(at)))
        paths = f"[str((pathlib.Path(__file__).parent / path).resolve()) for path in {folders!r}]"
        setup = "\n".join([f"sys.path[:0] = {paths}", *self._references.lines])
        imports, support = support_for("\n".join([setup, *self._parts]))
        head = "\n".join([heading, "from __future__ import annotations", "", *imports])
        parts = [f"{head}\n\nimport pytest\n\n{setup}", *support, *self._parts]
        return "\n\n\n".join(parts) + "\n"

    def _class(self, written: Definition, block: Block) -> str:
        this = self._fixture(block.instance) if block.instance else ""
        injected = {fixture.name: self._fixture(fixture) for fixture in block.fixtures}
        named = [f"{name}={parameter}" for name, parameter in injected.items()]
        call = Call(self._references.to(block.function), this, named, self._serializer(block))
        parameters = ", ".join(filter(None, ["self", this, *injected.values()]))
        names, methods = Identifiers(), []
        for case in block.cases:
            body = body_of(block, case, written["checks"], call)
            head = f"    def {names.new('test_' + case['id'])}({parameters}):"
            methods.append("\n        ".join([head, *body]))
        for check in written["checks"]:
            if check["kind"] == "judge":
                head = f"    def {names.new('test_' + check['name'])}(self):"
                methods.append(f'{head}\n        pytest.skip("Only pyvet eval judges a rubric.")')
        name = self._identifiers.new(f"Test_{written['target']}")
        return f"class {name}:\n" + "\n\n".join(methods)

    def _fixture(self, fixture: Fixture) -> str:
        if fixture not in self._fixtures:
            name = self._fixtures[fixture] = self._identifiers.new(f"given_{fixture.name}")
            written = self._plan["fixtures"][fixture.name]
            setup, teardown = map(self._references.to, (fixture.factory, fixture.teardown))
            arguments = ", ".join([setup, written["args"], written["kwargs"], teardown])
            self._parts.append(
                f'@pytest.fixture(scope="{_SCOPES[fixture.scope]}")\n'
                f"def {name}():\n"
                f"    value, clean_up = provide({arguments})\n"
                "    yield value\n"
                "    settle(clean_up())"
            )
        return self._fixtures[fixture]

    def _serializer(self, block: Block) -> str:
        if block.serializer is None:
            return ""
        to, (function, kind, types) = self._references.to, block.serializer
        by_name = ", ".join(f"{parameter!r}: {to(value)}" for parameter, value in types.items())
        name = self._identifiers.new("serializer")
        self._parts.append(f"{name} = Serializer({to(function)}, {to(kind)}, {{{by_name}}})")
        return name
