"""Searches for cases that kill one function's survivors."""

from __future__ import annotations

import ast
import gc
import importlib
import inspect
import itertools
from collections.abc import Iterator
from functools import partial
from types import FunctionType
from typing import Any, TypedDict

from ..block import Block
from ..mutation.run import Job
from ..mutation.variant import Mutant, compile_variant, install
from ..plan import Definition, Plan
from ..signatures import underlying
from ..suite import Suite
from .constants import constants_of
from .inputs import Inputs
from .inventing import Inventor
from .observing import Observation, Observer, UnsteadyError
from .probing import BATCH, Clock, Prober
from .shrinking import simpler, weight
from .spelling import as_yaml

# The batches of new inputs in each round. Later rounds are like the last.
_ROUNDS = (1, 3, 6)
_MAX_CHARACTERS = 400
_SHRINKING_STEPS = 12
_SIMPLER_INPUTS = 60
_CPU_SECONDS = 30.0
_NEEDS_OTHER_DATA = (
    "No input that was tried kills a survivor. The search neither varies nor reads fixtures, "
    "so add data to them, or write an assertion about them."
)


class Request(TypedDict):
    job: Job
    rounds: int
    timeout: float
    seconds: float


def main(plan: Plan, request: Request) -> Definition:
    job = request["job"]
    block = Suite(plan).block(job["block"])
    function = underlying(block.function, job["target"])
    if function is None:
        raise LookupError(f"{job['target']} is no longer a Python function")
    # The runner imports these when it needs them, which would be once for each fork.
    for name in ["traceback", *["asyncio"] * inspect.iscoroutinefunction(function)]:
        importlib.import_module(name)
    gc.freeze()
    try:
        return _Search(block, function, plan["blocks"][job["block"]]["checks"], request).run()
    except UnsteadyError as error:
        return {"reason": f"It is not deterministic: {error}."}


class _Search:
    def __init__(
        self, block: Block, function: FunctionType, checks: list[Definition], request: Request
    ) -> None:
        self._job, self._function, self._rounds = request["job"], function, request["rounds"]
        self._clock = Clock(_CPU_SECONDS, request["seconds"])
        # The search varies no fixture, and sees only some of the changes to an object.
        has_objects = block.caller.owner is not None or block.caller.builds
        self._has_fixtures = bool(block.caller.fixtures)
        self._is_blind = self._has_fixtures or (
            has_objects and _may_change_objects(self._job["source"])
        )
        self._inputs = Inputs(block.caller, [block.cases[at] for at in self._job["cases"]])
        prober = Prober(block, self._job["cases"], request["timeout"])
        self._observer = Observer(prober, function, self._inputs, checks)
        self._alive = {one["id"]: one for one in self._job["mutants"]}
        self._codes = {
            at: compile_variant(function, self._job["source"], one)
            for at, one in self._alive.items()
        }
        # A new case must not contradict one that the function fails.
        failed = [one for at, one in enumerate(block.cases) if at not in self._job["cases"]]
        self._disputed = {self._key(self._inputs.read(one)) for one in failed}
        self._tried = set(self._disputed)
        self._found: list[Observation] = []
        # The mutants that have not met every input.
        self._unfinished: set[int] = set()
        self._lines = {at: _statement_lines(self._job, one) for at, one in self._alive.items()}
        # The inputs that first took a path or reached a count, which are worth varying.
        self._parents: list[Observation] = []
        self._met: set[object] = set()

    def run(self) -> Definition:
        constants = constants_of(self._function, list(self._codes.values()))
        inventor = Inventor([*(list(one.values()) for one in self._inputs.seeds), *constants])
        observed: list[Observation] = []
        for at in range(self._rounds):
            if not self._alive:
                break
            batches = _ROUNDS[min(at, len(_ROUNDS) - 1)]
            new = [one for _ in range(batches) for one in self._explore(inventor)]
            if at == 0:
                self._observer.require_steady(new)
            observed += new
            self._hunt([one for one in new if not one.behaviour.is_accident])
        # A case that pins a crash is the last resort.
        self._hunt([one for one in observed if one.behaviour.is_accident])
        self._observer.require_steady(self._found)
        if not observed:
            return {"reason": "No input gave a result that a case can hold."}
        if self._has_fixtures and not self._found:
            return {"reason": _NEEDS_OTHER_DATA}
        # What only a disputed input would tell apart is not equivalent.
        is_thorough = not (self._disputed or self._is_blind) and (
            len(observed) >= BATCH or not self._observer.is_hurried
        )
        unsure = self._unfinished | self._unreached(observed)
        return {
            "cases": [self._entries(one) for one in self._found],
            "equivalent": [at for at in self._alive if is_thorough and at not in unsure],
        }

    def _unreached(self, observed: list[Observation]) -> set[int]:
        """The mutants that no input got to, of which the search therefore knows nothing."""
        reached = {line for one in observed for line in one.lines}
        return {at for at, lines in self._lines.items() if lines and not lines & reached}

    def _explore(self, inventor: Inventor) -> list[Observation]:
        """One batch of new inputs, varied above all from those that get to a survivor."""
        if self._clock.is_up():
            return []
        seeds = self._inputs.seeds
        parents = [*seeds, *(one.arguments for one in self._parents)]
        groups = [seeds, parents]
        for at in self._alive:
            groups += [[one.arguments for one in self._parents if one.lines & self._lines[at]]]
        turns = itertools.islice(itertools.cycle(groups), 5 * BATCH)
        invented = (inventor.near(group or parents, self._inputs.shape) for group in turns)
        batch = self._observer.observe(self._untried(itertools.chain(seeds, invented)))
        for one in sorted(batch, key=lambda one: one.weight):
            signs = {one.lines, *one.counts}
            if not one.behaviour.is_accident and not signs <= self._met:
                self._met |= signs
                self._parents.append(one)
        return batch

    def _untried(self, inputs: Iterator[dict[str, Any]]) -> list[dict[str, Any]]:
        kept: list[dict[str, Any]] = []
        for one in inputs:
            key = self._key(one)
            if key not in self._tried and (
                len(key) <= _MAX_CHARACTERS or one in self._inputs.seeds
            ):
                self._tried.add(key)
                kept.append(one)
            if len(kept) == BATCH:
                break
        return kept

    def _key(self, arguments: dict[str, Any]) -> str:
        call = self._observer.call_of(arguments)
        return f"{call['form']} {call['input']}"

    def _hunt(self, batch: list[Observation]) -> None:
        batch = sorted(batch, key=lambda one: one.weight)
        for at, mutant in list(self._alive.items()):
            if self._clock.is_up():
                self._unfinished.add(at)
                continue
            lines = self._lines[at]
            reaching = [one for one in batch if not lines or one.lines & lines]
            # A case that is there already is tried first, so that few are added.
            killer, is_done = self._first_to_kill(mutant, [*self._found, *reaching])
            if killer:
                del self._alive[at]
                self._found += [] if killer in self._found else [self._shrink(mutant, killer)]
            elif not is_done:
                self._unfinished.add(at)

    def _first_to_kill(
        self, mutant: Mutant, cases: list[Observation]
    ) -> tuple[Observation | None, bool]:
        change = partial(install, self._function, self._codes[mutant["id"]], mutant)
        return self._observer.first_to_kill(change, cases)

    def _shrink(self, mutant: Mutant, best: Observation) -> Observation:
        for _ in range(_SHRINKING_STEPS):
            steps = itertools.islice(simpler(best.arguments, self._inputs.shape), 1000)
            most = best.weight
            lighter = {self._key(one): one for one in steps if weight(one) < most}
            inputs = [one for key, one in lighter.items() if key not in self._disputed]
            observed = self._observer.observe(sorted(inputs, key=weight)[:_SIMPLER_INPUTS])
            fit = [
                one for one in observed if one.behaviour.is_accident <= best.behaviour.is_accident
            ]
            killer, _ = self._first_to_kill(mutant, fit)
            if not killer or self._clock.is_up():
                return killer or best
            best = killer
        return best

    def _entries(self, one: Observation) -> list[list[str]]:
        form, value = self._inputs.write(one.arguments)
        key = "input" if form == "one" else "inputs"
        return [[key, as_yaml(value)], [one.behaviour.key, one.behaviour.yaml]]


def _may_change_objects(source: str) -> bool:
    """Whether it assigns to an attribute or an item, or makes a call only for its effect."""
    return any(
        isinstance(node.value, ast.Call | ast.Await)
        if isinstance(node, ast.Expr)
        else isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load)
        for node in ast.walk(ast.parse(source))
    )


def _statement_lines(job: Job, mutant: Mutant) -> set[int]:
    """The lines of the statement that a mutant changes. None are known for a changed default."""
    if "parameter" in mutant:
        return set()
    before = job["source"].encode("utf-16-le")[: 2 * mutant["start"]].decode("utf-16-le")
    line = before.count("\n") + 1
    spans = [
        range(node.lineno, (node.end_lineno or node.lineno) + 1)
        for node in ast.walk(ast.parse(job["source"]))
        if isinstance(node, ast.stmt)
    ]
    innermost = min((span for span in spans if line in span), key=len)
    return {one + job["offset"] for one in innermost}
