"""The watchers that a process has been told of. Each is imported once its library has been."""

from __future__ import annotations

import functools
import json
import sys
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from pyvet_watch.hooks import marks_of

from ..cell.import_hooks import after_import
from . import modules, taps
from .guard import guarded

Mark = tuple[str, str]

_IMPORT_SECONDS = 5.0


class Hook(NamedTuple):
    watcher: int
    """Its watcher's place in the roster."""
    number: int
    """Its own place among that watcher's hooks."""
    moment: str
    path: str


class Roster:
    def __init__(self, plan: str) -> None:
        read = json.loads(plan)
        self.watchers: list[dict[str, Any]] = read["watchers"]
        self.endings: list[Hook] = []
        self.faults: list[tuple[int, str]] = []
        self._packs: dict[str, dict[str, str]] = read["packs"]
        self._marks: dict[int, list[Mark]] = {}
        self._functions: dict[int, list[Callable[[Any], None]]] = {}
        self._asleep = list(range(len(self.watchers)))
        self._unplaced: list[Hook] = []
        self._placed: dict[tuple[Any, str], list[Hook]] = {}
        self._heard: dict[tuple[taps.Tap, str], list[Hook]] = {}
        self._awaited: set[str] = set()
        self._is_confined = False

    def compile(self) -> None:
        """Takes the packs whose libraries are imported. It runs nothing, so a fork server may."""
        for pack in {watcher["pack"] for watcher in self.watchers if _is_due(watcher)}:
            modules.compile_ahead(self._packs[pack])

    def survey(self) -> dict[str, Any]:
        """What a fork server needs to know of the watchers, which it may not run to find out."""
        before = set(sys.modules)
        self.prepare()
        added = list(sys.modules.keys() - before)
        patterns = modules.patterns_in_use()
        return {"marks": list(self._marks.items()), "modules": added, "patterns": patterns}

    def adopt(self, survey: dict[str, Any]) -> None:
        """Places the taps of a survey. A child then imports a watcher when a hook first fires."""
        modules.prepare_imports(survey["modules"], survey["patterns"])
        for at, own in survey["marks"]:
            if at in self._asleep:
                self._asleep.remove(at)
                self._enrol(at, own)
        self.resume()

    def prepare(self, fully: bool = False) -> None:
        """Runs the watchers' own code, so the process must be confined."""
        self._is_confined = True
        self.resume()
        for at in self._marks.keys() - self._functions.keys() if fully else ():
            self._attempt(at, functools.partial(self._import, at))

    def resume(self) -> None:
        """Does what has been waiting for an import."""
        for at in list(self._asleep) if self._is_confined else ():
            if _is_due(self.watchers[at]):
                self._attempt(at, functools.partial(self._wake, at))
            else:
                self._await(*self.watchers[at]["libraries"])
        unplaced, self._unplaced = self._unplaced, []
        for hook in unplaced:
            try:
                self._place(hook)
            except Exception as error:
                self.faults.append((hook.watcher, f"{hook.path} cannot be watched: {error}"))

    def function_of(self, hook: Hook) -> Callable[[Any], None]:
        if hook.watcher not in self._functions:
            self._import(hook.watcher)
        return self._functions[hook.watcher][hook.number]

    def hooks_at(self, tap: taps.Tap, moment: str) -> list[Hook]:
        """A hook on a base class hears the calls on its subclasses too."""
        if (found := self._heard.get((tap, moment))) is None:
            owners = tap.owner.__mro__ if isinstance(tap.owner, type) else (tap.owner,)
            hooks = (hook for owner in owners for hook in self._placed.get((owner, tap.name), ()))
            found = self._heard[tap, moment] = [hook for hook in hooks if hook.moment == moment]
        return found

    def _attempt(self, at: int, work: Callable[[], object]) -> None:
        if fault := guarded(work, _IMPORT_SECONDS):
            self.faults.append((at, fault))

    def _wake(self, at: int) -> None:
        if at in self._asleep:
            self._asleep.remove(at)
            self._enrol(at, self._import(at))

    def _import(self, at: int) -> list[Mark]:
        pack, name = self.watchers[at]["pack"], self.watchers[at]["module"]
        module = modules.import_watcher(pack, self._packs[pack], name)
        functions = (one for one in vars(module).values() if isinstance(one, FunctionType))
        hooks = [(one, mark) for one in dict.fromkeys(functions) for mark in marks_of(one)]
        if not hooks:
            raise TypeError(f"watchers/{name}.py has no hook. Use @after, @before or @on_result.")
        self._functions[at] = [function for function, _ in hooks]
        return [mark for _, mark in hooks]

    def _enrol(self, at: int, marks: list[Mark]) -> None:
        self._marks[at] = marks
        for number, (moment, path) in enumerate(marks):
            (self._unplaced if path else self.endings).append(Hook(at, number, moment, path))

    def _place(self, hook: Hook) -> None:
        """A path that this release of a library does not have is passed over."""
        *steps, name = hook.path.split(".")
        owner: Any = None
        for count, step in enumerate(steps, 1):
            if owner is not None and not isinstance(owner, ModuleType):
                owner = getattr(owner, step, None)
            elif step in getattr(owner, "__dict__", ()):
                owner = vars(owner)[step]
            elif (module := ".".join(steps[:count])) in sys.modules:
                owner = sys.modules[module]
            else:
                self._unplaced.append(hook)
                self._await(module)
                return
            if owner is None:
                return
        if name in vars(owner) or (isinstance(owner, type) and hasattr(owner, name)):
            taps.place(owner, name)
            self._placed.setdefault((owner, name), []).append(hook)
            self._heard.clear()

    def _await(self, *names: str) -> None:
        for name in names:
            if name not in self._awaited:
                self._awaited.add(name)
                after_import(name, _resume)


def _is_due(watcher: dict[str, Any]) -> bool:
    libraries = watcher["libraries"]
    return not libraries or any(name in sys.modules for name in libraries)


_current: Roster | None = None


def learn(plan: str) -> Roster:
    """Makes this the roster of the process, and of those that it forks from now on."""
    global _current
    _current = Roster(plan)
    return _current


def current() -> Roster | None:
    return _current


def _resume() -> None:
    if _current:
        _current.resume()
