"""Acting on a library's import, whenever and by whichever spelling it happens."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

Hook = Callable[[ModuleType, Callable[[], None]], None]

_hooks: dict[str, Hook] = {}


def around_import(name: str, hook: Hook) -> None:
    """Calls `hook(module, execute)` in place of running the module's code, or now if it has run."""
    if name in sys.modules:
        hook(sys.modules[name], lambda: None)
        return
    _hooks[name] = hook
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        hook = _hooks.get(name)
        spec = PathFinder.find_spec(name, path, target) if hook else None
        if hook is None or spec is None or spec.loader is None:
            return None
        execute = spec.loader.exec_module

        def exec_module(module: ModuleType) -> None:
            hook(module, lambda: execute(module))

        spec.loader.exec_module = exec_module  # type: ignore[method-assign]
        return spec


_finder = _Finder()
