"""Puts `pythonPath` first, so that what a fork server has imported ahead does not hide it."""

from __future__ import annotations

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, PathFinder
from typing import Any

# What the runtime itself stands on. Saving a session pickles cloudpickle's functions by name.
_OWN = frozenset({*sys.modules, "cloudpickle"})


def put_first(folders: list[str]) -> None:
    """`import` then finds a folder's copy of a module, as it would in a new process."""
    if not folders:
        return
    sys.path[:0] = folders
    for name in [name for name in sys.modules if "." not in name and name not in _OWN]:
        if _has_copy(name, folders):
            parts = [part for part in sys.modules if part.partition(".")[0] == name]
            # Compiled code cannot be unloaded, and the tables and other libraries are built on it.
            if not any(_is_compiled(sys.modules[part]) for part in parts):
                for part in parts:
                    del sys.modules[part]


def _has_copy(name: str, folders: list[str]) -> bool:
    """A folder without `__init__.py` has no origin, and hides nothing."""
    copy, loaded = PathFinder.find_spec(name, folders), _file_of(sys.modules[name])
    return bool(copy and copy.origin and loaded and os.path.realpath(loaded) != copy.origin)


def _is_compiled(module: Any) -> bool:
    return _file_of(module).endswith(tuple(EXTENSION_SUFFIXES))


def _file_of(module: Any) -> str:
    """Not by `getattr`, at which a lazy module would import more."""
    return getattr(module, "__dict__", {}).get("__file__") or ""
