"""Imports a pack's watchers from their text, since the sandbox can read no pack's folder."""

from __future__ import annotations

import contextlib
import functools
import re
import sys
import warnings
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

_PREFIX = "_pyvet_watchers_"

# Importing any other top-level module of the standard library does nothing but define it.
_HARMLESS = sys.stdlib_module_names - {"antigravity", "this"}
_MOST_PATTERNS = 200
_LONGEST_PATTERN = 1000

_packages: dict[str, Mapping[str, str]] = {}


def import_watcher(key: str, sources: Mapping[str, str], module: str) -> ModuleType:
    """`sources` has the text of each module of the pack, and `key` stands for all of it."""
    _packages[_PREFIX + key] = sources
    sys.meta_path.insert(0, _importer)
    try:
        return import_module(f"{_PREFIX}{key}.{module}")
    finally:
        # It stays, for imports within hooks, but where no other import has to pass it.
        sys.meta_path[:] = [*(one for one in sys.meta_path if one is not _importer), _importer]


def compile_ahead(sources: Mapping[str, str]) -> None:
    for name, text in sources.items():
        # A fault is told when the module is imported.
        with contextlib.suppress(Exception), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            _compiled(name, text)


def patterns_in_use() -> list[tuple[str, int]]:
    """The regular expressions that the imported watchers hold, with the flags that they gave."""
    ours = [module for name, module in sys.modules.items() if name.startswith(_PREFIX)]
    held = [one for module in ours for one in vars(module).values() if isinstance(one, re.Pattern)]
    texts = [one for one in dict.fromkeys(held) if isinstance(one.pattern, str)]
    return [(one.pattern, int(one.flags & ~re.UNICODE)) for one in texts]


def prepare_imports(names: list[str], patterns: list[tuple[str, int]]) -> None:
    """Does the slow parts of importing watchers. Their own code may have forged both lists."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for name in _HARMLESS.intersection(names):
            with contextlib.suppress(Exception):
                import_module(name)
        for pattern, flags in patterns[:_MOST_PATTERNS]:
            with contextlib.suppress(Exception):
                re.compile(pattern[:_LONGEST_PATTERN], flags)  # `re` keeps it for each child.


@functools.lru_cache(maxsize=512)
def _compiled(name: str, text: str) -> CodeType:
    return compile(text, f"watchers/{name}.py", "exec", dont_inherit=True)


class _Importer:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, module = name.partition(".")
        if package not in _packages or (module and module not in _packages[package]):
            return None
        return ModuleSpec(name, self, is_package=not module)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        package, _, name = module.__name__.partition(".")
        name = name or "__init__"
        exec(_compiled(name, _packages[package].get(name, "")), vars(module))


_importer = _Importer()
