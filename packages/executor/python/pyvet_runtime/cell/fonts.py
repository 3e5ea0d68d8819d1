"""matplotlib's list of fonts: built once outside the sandbox, and only read inside it."""

from __future__ import annotations

import contextlib
import importlib.util
import os
import sys
import zlib
from collections.abc import Callable
from typing import Any

_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "/usr/X11R6/lib/X11/fonts",
    "/usr/lib/openoffice/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "~/Library/Fonts",
)

_cache: str | None = None


def font_paths() -> list[str]:
    return [*map(os.path.expanduser, _FONT_FOLDERS), *([_cache] if _cache else [])]


def build_font_cache(cache_folder: str) -> None:
    """The cache is named after the library and the font folders, so a new font renews it."""
    global _cache
    library = importlib.util.find_spec("matplotlib")
    if library is None or library.origin is None:
        return
    folders = [path for root in _FONT_FOLDERS for path, _, _ in os.walk(os.path.expanduser(root))]
    state = [(path, os.stat(path).st_mtime_ns) for path in sorted([library.origin, *folders])]
    cache = os.path.join(cache_folder, f"fonts-{zlib.crc32(ascii(state).encode()):08x}")
    if not os.path.isdir(cache):
        # Without a cache, charts still work: each process lists the fonts for itself.
        with contextlib.suppress(OSError):
            _build(cache)
    _cache = cache if os.path.isdir(cache) else None


def _build(cache: str) -> None:
    import shutil
    import subprocess
    import tempfile

    os.makedirs(os.path.dirname(cache), exist_ok=True)
    draft = tempfile.mkdtemp(prefix="draft-", dir=os.path.dirname(cache))
    try:
        # No PATH, so no fc-list: it would add fonts from folders that the sandbox cannot read.
        done = subprocess.run(
            [sys.executable, "-c", "import matplotlib.font_manager"],
            env={"MPLCONFIGDIR": draft, "HOME": os.path.expanduser("~"), "PATH": draft},
            cwd=draft,
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
        if done.returncode == 0:
            os.chmod(draft, 0o755)
            os.rename(draft, cache)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def import_with_cache(matplotlib: Any, execute: Callable[[], None]) -> None:
    """matplotlib insists on a writable folder, and would start a new cache in a temporary one."""
    writable = _cache is not None and os.access(_cache, os.W_OK)
    os.environ["MPLCONFIGDIR"] = _cache if _cache and writable else os.path.abspath(".matplotlib")
    try:
        execute()
        matplotlib.get_configdir()
        cache = _cache or matplotlib.get_cachedir()
        matplotlib.get_cachedir = lambda: cache
    finally:
        del os.environ["MPLCONFIGDIR"]
