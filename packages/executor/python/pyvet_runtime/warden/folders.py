"""Measures and removes scratch folders, whatever code has built in them.

The code may be at work meanwhile, and can swap a folder for one that holds a link of the host's.
So each folder is opened through its parent's descriptor, and no link is ever followed.
"""

from __future__ import annotations

import contextlib
import errno
import itertools
import os
import stat
from collections.abc import Iterator
from typing import NamedTuple

_OWNER_ONLY = 0o700
_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
_MAX_DEPTH = 64
_CHANGED = (errno.ENOENT, errno.ENOTDIR, errno.ELOOP)


class _Entry(NamedTuple):
    path: str
    size: int
    is_folder: bool
    # The descriptor of the folder that holds it, which is open until the next entry.
    parent: int


def measure_tree(folder: str, max_entries: int) -> tuple[int, int]:
    """The bytes and entries under `folder`. It stops counting once past `max_entries`."""
    size = entries = 0
    try:
        if _is_unused(folder):
            return 0, 2
        for entry in itertools.islice(_walk(folder), max_entries + 1):
            size, entries = size + entry.size, entries + 1
    except OSError:
        return size, max_entries + 1  # Nested too deep to count, which hides any amount.
    return size, entries


def _is_unused(folder: str) -> bool:
    """Most runs write nothing, and this is a fraction of a walk's time."""
    try:
        inner = os.listdir(f"{folder}/work") or os.listdir(f"{folder}/tmp")
        return not inner and len(os.listdir(folder)) == 2
    except OSError:
        return False


def sizes_in(folder: str) -> dict[str, int]:
    """The size of each entry under `folder`, which is 0 for all but files."""
    with contextlib.suppress(OSError):
        return {entry.path: entry.size for entry in _walk(folder)}
    return {}


def remove_added(folder: str, before: dict[str, int]) -> None:
    """Removes what is new, or has grown, since `sizes_in` gave `before`."""
    with contextlib.suppress(OSError):
        for entry in _walk(folder):
            if before and entry.size > before.get(entry.path, -1):
                remove = os.rmdir if entry.is_folder else os.unlink
                remove(os.path.basename(entry.path), dir_fd=entry.parent)


def _walk(name: str, parent: int | None = None, path: str = "") -> Iterator[_Entry]:
    """Each entry, a folder after its contents. What vanishes meanwhile is passed over."""
    if path.count("/") > _MAX_DEPTH:
        raise OSError(errno.ENAMETOOLONG, "nested too deep")
    with _unless_changed(), contextlib.ExitStack() as stack:
        folder = os.open(name, _FOLDER, dir_fd=parent)
        stack.callback(os.close, folder)
        for entry in stack.enter_context(os.scandir(folder)):
            with _unless_changed():
                facts = entry.stat(follow_symlinks=False)
                is_folder, inner = stat.S_ISDIR(facts.st_mode), f"{path}/{entry.name}"
                if is_folder:
                    if facts.st_mode & _OWNER_ONLY != _OWNER_ONLY:
                        _unlock(entry.name, folder)
                    yield from _walk(entry.name, folder, inner)
                size = facts.st_size if stat.S_ISREG(facts.st_mode) else 0
                yield _Entry(inner, size, is_folder, folder)


@contextlib.contextmanager
def _unless_changed() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in _CHANGED:
            raise


def _unlock(name: str, parent: int | None = None) -> None:
    """Gives a folder's owner all rights to it, which code can withhold when it makes one."""
    if not hasattr(os, "O_PATH"):
        os.chmod(name, _OWNER_ONLY, dir_fd=parent, follow_symlinks=False)
        return
    folder = os.open(name, _FOLDER | os.O_PATH, dir_fd=parent)
    try:
        os.chmod(f"/proc/self/fd/{folder}", _OWNER_ONLY)
    finally:
        os.close(folder)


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
                    _unlock(entry.path)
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
