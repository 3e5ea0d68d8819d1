"""Fixtures: how each is made and torn down, and which values are alive."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .awaiting import settle
from .deadline import CaseTimeout, Deadline
from .display import summarise
from .names import Names, takes_self
from .plan import Definition, SpecError, value_of
from .providing import Cleanup, provide

SCOPES = ("case", "eval", "file")


class FixtureError(Exception):
    """A fixture could not be set up. The cause is the user's exception."""


class Fixture:
    def __init__(self, name: str, definition: Definition, names: Names) -> None:
        self.name = name
        self.scope: str = definition["scope"]
        self._definition = definition
        line, source = definition["line"], definition.get("source")
        path = definition.get("setup") or definition["cls"]
        self.factory = names.find(path, line, f'The setup of "{name}",', source).value
        self.teardown = self._find_teardown(names) if definition.get("teardown") else None

    def _find_teardown(self, names: Names) -> Any:
        """A function or, for `Class.method`, the name of the method to call on the value."""
        path, line = self._definition["teardown"].strip(), self._definition["line"]
        source, made = self._definition.get("source"), self._definition.get("cls")
        owner, _, method = path.rpartition(".")
        if made and owner == made.replace(":", ".").rpartition(".")[2]:
            path = f"{made}.{method}"
        try:
            found = names.find(path, line, f'The teardown of "{self.name}",', source)
        except SpecError:
            # Which class a function makes is known only once it has run.
            if made or not (owner.isidentifier() and owner[0].isupper()):
                raise
            return method
        return method if takes_self(found) else found.value

    def set_up(self) -> tuple[Any, Cleanup]:
        args, kwargs = (value_of(self._definition[key]) for key in ("args", "kwargs"))
        return provide(self.factory, args, kwargs, self.teardown)


class LiveFixtures:
    """Each value is made when a case first needs it, and lives until its scope ends."""

    def __init__(self, on_teardown: Callable[[str], None] = lambda scope: None) -> None:
        self._on_teardown = on_teardown
        self._live: dict[Fixture, tuple[Any, Cleanup]] = {}

    def value(self, fixture: Fixture) -> Any:
        if fixture not in self._live:
            try:
                self._live[fixture] = fixture.set_up()
            except (Exception, SystemExit) as error:
                problem = f'The fixture "{fixture.name}" could not be set up: {summarise(error)}'
                raise FixtureError(problem) from error
        return self._live[fixture][0]

    def end(self, scope: str, deadline: Deadline) -> str:
        """Tears down this scope and the narrower ones, the newest first. Returns the faults."""
        problems = []
        for ending in SCOPES[: SCOPES.index(scope) + 1]:
            for fixture in [one for one in reversed(self._live) if one.scope == ending]:
                _, cleanup = self._live.pop(fixture)
                self._on_teardown(scope)
                try:
                    with deadline:
                        settle(cleanup())
                except CaseTimeout:
                    problems.append(f'The teardown of "{fixture.name}" did not finish in time.')
                except BaseException as error:
                    problems.append(f'The teardown of "{fixture.name}" failed: {summarise(error)}')
        return "\n".join(problems)
