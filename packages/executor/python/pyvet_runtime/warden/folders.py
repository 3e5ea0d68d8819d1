"""Measures and removes scratch folders, whatever code has built in them."""

from __future__ import annotations

import contextlib
import itertools
import os
import stat

_OWNER_ONLY = 0o700


def measure_tree(folder: str, max_entries: int) -> tuple[int, int]:
    """The bytes and entries under `folder`. It stops counting once past `max_entries`."""
    size = entries = 0
    pending = [folder]
    while pending:
        try:
            with os.scandir(pending.pop()) as listing:
                for entry in listing:
                    entries += 1
                    if entries > max_entries:
                        return size, entries
                    with contextlib.suppress(FileNotFoundError):
                        size += _visit(entry, pending)
        except (FileNotFoundError, NotADirectoryError):
            continue  # The code is still at work there.
        except OSError:
            return size, max_entries + 1  # Nested too deep to count, which hides any amount.
    return size, entries


def _visit(entry: os.DirEntry[str], pending: list[str]) -> int:
    facts = entry.stat(follow_symlinks=False)
    if stat.S_ISREG(facts.st_mode):
        return facts.st_size
    if stat.S_ISDIR(facts.st_mode):
        if facts.st_mode & _OWNER_ONLY != _OWNER_ONLY:
            os.chmod(entry.path, _OWNER_ONLY)
        pending.append(entry.path)
    return 0


def sizes_in(folder: str) -> dict[str, int]:
    """The size of each entry under a folder that is within its limits. A folder's size is 0."""
    sizes, pending = {}, [folder]
    while pending:
        with contextlib.suppress(OSError), os.scandir(pending.pop()) as listing:
            for entry in listing:
                sizes[entry.path] = _visit(entry, pending)
    return sizes


def remove_added(folder: str, before: dict[str, int]) -> None:
    """Removes what is new, or has grown, since `sizes_in` gave `before`."""
    pending = [folder]
    while pending:
        with contextlib.suppress(OSError), os.scandir(pending.pop()) as listing:
            for entry in list(listing):
                inner: list[str] = []
                if _visit(entry, inner) <= before.get(entry.path, -1):
                    pending += inner
                elif inner:
                    remove_tree(entry.path)
                else:
                    os.unlink(entry.path)


def remove_tree(folder: str) -> None:
    """Moves each inner folder to the top before emptying it, so that no depth is too great."""
    names = (os.path.join(folder, f".removing-{count}") for count in itertools.count())
    pending = [folder]
    with contextlib.suppress(OSError):
        while pending:
            current = pending.pop()
            with os.scandir(current) as listing:
                entries = list(listing)
            for entry in entries:
                if not entry.is_dir(follow_symlinks=False):
                    os.unlink(entry.path)
                elif not _remove_if_empty(entry.path):
                    os.chmod(entry.path, _OWNER_ONLY)
                    pending.append(next(name for name in names if not os.path.lexists(name)))
                    os.rename(entry.path, pending[-1])
            if current != folder:
                os.rmdir(current)
        os.rmdir(folder)


def _remove_if_empty(folder: str) -> bool:
    try:
        os.rmdir(folder)
    except OSError:
        return False
    return True
