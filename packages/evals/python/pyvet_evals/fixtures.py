"""Fixtures: how each is made and torn down, and which values are alive."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AbstractContextManager, suppress
from typing import Any

from .awaiting import settle
from .deadline import CaseTimeout, Deadline
from .display import summarise
from .names import Names
from .plan import Definition, value_of

SCOPES = ("case", "eval", "file")

Cleanup = Callable[[], object]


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
        self._teardown = None
        if path := definition.get("teardown"):
            self._teardown = names.find(path, line, f'The teardown of "{name}",', source).value

    def set_up(self) -> tuple[Any, Cleanup]:
        args, kwargs = (value_of(self._definition[key]) for key in ("args", "kwargs"))
        made = self.factory(*args, **kwargs)
        if inspect.isgenerator(made):
            return next(made), lambda: next(made, None)
        if inspect.isasyncgen(made):
            return settle(anext(made)), lambda: anext(made, None)
        # What `contextmanager` returns is a generator in a wrapper.
        inner = inspect.unwrap(self.factory)
        if inspect.isgeneratorfunction(inner) and isinstance(made, AbstractContextManager):
            return made.__enter__(), lambda: made.__exit__(None, None, None)
        if inspect.isasyncgenfunction(inner) and isinstance(made, AbstractAsyncContextManager):
            return settle(made.__aenter__()), lambda: made.__aexit__(None, None, None)
        value = made if isinstance(self.factory, type) else settle(made)
        return value, lambda: self._tear_down(value)

    def _tear_down(self, value: Any) -> object:
        if self._teardown is None:
            return None
        with suppress(ValueError):  # A function written in C may have no signature.
            if not inspect.signature(self._teardown).parameters:
                return self._teardown()
        return self._teardown(value)


class LiveFixtures:
    """Each value is made when a case first needs it, and lives until its scope ends."""

    def __init__(self) -> None:
        self._live: dict[Fixture, tuple[Any, Cleanup]] = {}

    def value(self, fixture: Fixture) -> Any:
        if fixture not in self._live:
            try:
                self._live[fixture] = fixture.set_up()
            except (Exception, SystemExit) as error:
                problem = f'The fixture "{fixture.name}" could not be set up: {summarise(error)}'
                raise FixtureError(problem) from error
        return self._live[fixture][0]

    def end(self, scope: str, deadline: Deadline, before: Callable[[], None] | None = None) -> str:
        """Tears down this scope and the narrower ones, the newest first. Returns the faults."""
        problems = []
        for ending in SCOPES[: SCOPES.index(scope) + 1]:
            for fixture in [one for one in reversed(self._live) if one.scope == ending]:
                _, cleanup = self._live.pop(fixture)
                if before:
                    before()
                try:
                    with deadline:
                        settle(cleanup())
                except CaseTimeout:
                    problems.append(f'The teardown of "{fixture.name}" did not finish in time.')
                except BaseException as error:
                    problems.append(f'The teardown of "{fixture.name}" failed: {summarise(error)}')
        return "\n".join(problems)
