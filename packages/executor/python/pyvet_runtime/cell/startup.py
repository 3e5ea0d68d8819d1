"""What a process does before it runs any code."""

from __future__ import annotations

import contextlib
import importlib
import os
import random
import sys
from collections.abc import Callable, Iterable
from typing import Any

from .. import order
from . import display, figures, fonts, given_files, printing, workbooks
from .import_hooks import around_import

_SYSTEM_DATA = (
    "/usr/share/zoneinfo",
    "/usr/lib/zoneinfo",
    "/usr/share/lib/zoneinfo",
    "/etc/zoneinfo",
    "/etc/localtime",
    "/usr/lib/locale",
    # The mimetypes module, which openpyxl uses, fails on a list that it can see and not read.
    "/etc/mime.types",
    "/etc/httpd/mime.types",
    "/etc/httpd/conf/mime.types",
    "/etc/apache/mime.types",
    "/etc/apache2/mime.types",
    "/usr/local/etc/mime.types",
)

_READER = "pyvet_runtime.tables.files"

_seed: int | None = None


def prepare(cache_folder: str) -> None:
    """Call once, outside the sandbox and before anything else here."""
    fonts.build_font_cache(cache_folder)
    figures.watch_matplotlib()
    workbooks.watch_workbooks()
    given_files.archive_contents()
    display.bind_display()
    printing.widen_tables()
    order.order_stderr()
    around_import("numpy.random", _seed_on_import)


def preload(modules: Iterable[str]) -> None:
    """Imports libraries ahead of need. One that is missing or broken fails where it is used."""
    for module in modules:
        with contextlib.suppress(Exception):
            importlib.import_module(module)
            if module == "pandas" and _READER not in sys.modules:
                # A child would otherwise import the reader, and compile its patterns, in each run.
                importlib.import_module(_READER).rehearse()
    watching = sys.modules.get("pyvet_runtime.watching")
    if roster := watching and watching.current():
        roster.compile()


def rehearse_reader() -> None:
    """For a spare that will load a table, so that it takes the reader's page faults now."""
    if reader := sys.modules.get(_READER):
        with contextlib.suppress(Exception):
            reader.rehearse()


def readable_paths() -> list[str]:
    """What the libraries read outside their own folders."""
    return [path for path in (*fonts.font_paths(), *_SYSTEM_DATA) if os.path.exists(path)]


def reseed(seed: int | None = None) -> None:
    """Gives the global generators a fresh state, or the one that `seed` stands for."""
    global _seed
    _seed = seed
    random.seed(seed)
    if "numpy.random" in sys.modules:
        _seed_numpy(sys.modules["numpy.random"])


def last_seed() -> int | None:
    """What numpy's generator will be seeded with, if it has yet to be imported."""
    return _seed


def reseed_after_fork() -> None:
    """Python has given `random` a fresh state already."""
    if "numpy.random" in sys.modules:
        _seed_numpy(sys.modules["numpy.random"])
    if "multiprocessing" in sys.modules:
        # It is drawn on import, so all children of a fork server would know each other's.
        sys.modules["multiprocessing"].current_process().authkey = os.urandom(32)


def _seed_on_import(module: Any, execute: Callable[[], None]) -> None:
    execute()
    _seed_numpy(module)


def _seed_numpy(module: Any) -> None:
    module.seed(list(os.urandom(16)) if _seed is None else _seed % 2**32)
