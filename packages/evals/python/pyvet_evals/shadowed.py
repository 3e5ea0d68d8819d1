"""Loads a file that `import` passes over, such as `code/tools.py` or `math.py`."""

from __future__ import annotations

import os
import sys
from importlib.machinery import SourceFileLoader
from types import ModuleType

# The path below an import folder, by the name of each module that was loaded here.
shadowed_files: dict[str, str] = {}


def import_shadowed(parts: list[str], imported: ModuleType | None) -> ModuleType | None:
    """`imported` is what `import` gave for this name. The module gets a name of its own."""
    if imported is not None and parts[0] not in sys.stdlib_module_names:
        return None
    relative = "/".join(parts) + ".py"
    paths = (os.path.normpath(os.path.join(folder, relative)) for folder in sys.path)
    path = next(filter(os.path.isfile, paths), None)
    if path is None or path == getattr(imported, "__file__", None):
        return None
    name = "pyvet_file_" + "__".join(parts)
    if name not in shadowed_files:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = path
        SourceFileLoader(name, path).exec_module(module)
        shadowed_files[name] = relative
    return sys.modules[name]
