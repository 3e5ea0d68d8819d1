"""One function's cases, and how a case is run."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from .arguments import Arguments, Serializer, spread
from .awaiting import settle
from .checks import Outcome, Verdict, check_raised, compile_check
from .deadline import CaseTimeout, Deadline
from .display import describe, summarise
from .fixtures import Fixture, FixtureError, LiveFixtures
from .plan import Definition, SpecError, compiled, value_of


class Trial(NamedTuple):
    """How a run that stops at the first failure ended: passed, failed, timeout or crash."""

    outcome: str
    case: int | None = None
    extra: Any = None


class Result:
    """It is filled in as the case goes, so it tells how far one got that was stopped."""

    def __init__(self) -> None:
        self.returned = False
        self.output: Any = None
        self.duration = 0.0
        # Each check's name, and why it failed or None.
        self.verdicts: list[tuple[str, str | None]] = []
        self.raised: BaseException | None = None
        self.error: dict[str, Any] | None = None

    @property
    def passed(self) -> bool:
        return self.error is None and all(reason is None for _, reason in self.verdicts)

    @property
    def timed_out(self) -> bool:
        return self.error is not None and self.error["kind"] == "timeout"


class Block:
    def __init__(
        self,
        written: Definition,
        function: Callable[..., Any],
        instance: Fixture | None,
        fixtures: list[Fixture],
        serializer: Serializer | None,
        parameters: list[str],
    ) -> None:
        self.function = function
        self.cases: list[Definition] = written["cases"]
        self.instance, self.fixtures = instance, fixtures
        self.serializer, self.parameters = serializer, parameters
        shared = _compile(written["checks"])
        self._checks = [_compile(case["checks"]) + shared for case in self.cases]
        for case in self.cases:
            # Cached here, so that no fork compiles them again.
            compiled(case["input"])
            compiled(case.get("expected", "None"))
            given = value_of(case["input"]) if fixtures and case["form"] == "map" else {}
            if clash := [fixture.name for fixture in fixtures if fixture.name in given]:
                problem = (
                    f'"{clash[0]}" is a fixture, so it cannot be an input too. Remove it here.'
                )
                raise SpecError(case["line"], problem)

    def run(self, index: int, live: LiveFixtures, deadline: Deadline, timed: bool = True) -> Result:
        """Runs one case and ends its own fixtures. Without `timed`, durations are not checked."""
        result = Result()
        try:
            with deadline:
                self._attempt(index, live, timed, result)
        except CaseTimeout as error:
            message = f"It did not finish in {deadline.seconds:g} s."
            result.error = describe("timeout", error, message)
            del result.error["type"]
        except FixtureError as error:
            result.error = describe("fixture", error.__cause__ or error, str(error))
        if problem := live.end("case", deadline):
            result.error = result.error or {"kind": "fixture", "message": problem}
        return result

    def first_failure(
        self, cases: Iterable[int], timeout: float, on_case: Callable[[int], None]
    ) -> Trial:
        """Runs cases in this process with fresh fixtures. `on_case` is called ahead of each."""
        live, deadline = LiveFixtures(), Deadline(timeout)
        try:
            for index in cases:
                on_case(index)
                result = self.run(index, live, deadline, timed=False)
                if not result.passed:
                    return Trial("timeout" if result.timed_out else "failed", index)
        finally:
            problem = live.end("file", deadline)
        return Trial("failed" if problem else "passed")

    def _attempt(self, index: int, live: LiveFixtures, timed: bool, result: Result) -> None:
        case = self.cases[index]
        this = [live.value(self.instance)] if self.instance else []
        injected = {fixture.name: live.value(fixture) for fixture in self.fixtures}
        process, seen, kind = os.getpid(), None, "serializer"
        started = time.perf_counter()
        try:
            positional, keywords, seen = self._arguments(case)
            kind, started = "exception", time.perf_counter()
            result.output = settle(self.function(*this, *positional, **keywords, **injected))
            result.returned = True
        except CaseTimeout:
            raise
        except BaseException as error:
            result.raised = error
        finally:
            result.duration = time.perf_counter() - started
            if os.getpid() != process:  # The function forked, and its child came back too.
                os._exit(0)
        if raises := case.get("raises"):
            result.verdicts.append(("raises", check_raised(raises, result.raised, result.output)))
        elif result.raised is not None:
            result.error = describe(kind, result.raised)
            return
        outcome = Outcome(
            seen, result.output, value_of(case.get("expected", "None")), result.duration
        )
        for check, verdict in self._checks[index]:
            if timed if check["kind"] == "duration" else result.returned:
                result.verdicts.append((check["name"], _ask(verdict, outcome)))

    def _arguments(self, case: Definition) -> Arguments:
        form, value = case["form"], value_of(case["input"])
        if self.serializer is None:
            return spread(form, value)
        return self.serializer.arguments(form, value, self.parameters)


def _compile(checks: list[Definition]) -> list[tuple[Definition, Verdict]]:
    return [(check, compile_check(check)) for check in checks if check["kind"] != "judge"]


def _ask(verdict: Verdict, outcome: Outcome) -> str | None:
    try:
        return verdict(outcome)
    except (Exception, SystemExit) as error:
        return f"The check raised {summarise(error)}"
