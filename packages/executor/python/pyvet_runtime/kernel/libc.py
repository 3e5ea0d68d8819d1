"""Raw system calls, which work whatever the C library's age."""

from __future__ import annotations

import ctypes
import os
import struct

from .syscalls import number

_syscall = ctypes.CDLL(None, use_errno=True).syscall
_syscall.restype = ctypes.c_long
# A pointer's type takes numbers, bytes and None alike, and fills a whole register with each.
_syscall.argtypes = [ctypes.c_void_p] * 7
_UNUSED = (0,) * 6

_PR_SET_CHILD_SUBREAPER = 36
_PR_SET_NO_NEW_PRIVS = 38
_CAPABILITY_HEADER = struct.pack("Ii", 0x20080522, 0)


def call(name: str, *arguments: int | bytes | None) -> int:
    """Makes a system call. Bytes are passed as a pointer, and failure is an OSError."""
    result: int = _syscall(number(name), *arguments, *_UNUSED[len(arguments) :])
    if result < 0:
        code = ctypes.get_errno()
        raise OSError(code, f"{name}: {os.strerror(code)}")
    return result


def forbid_new_privileges() -> None:
    call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)


def drop_capabilities() -> None:
    call("capset", _CAPABILITY_HEADER, bytes(24))


def adopt_orphans() -> None:
    """Makes this process the parent of descendants whose own parent ends."""
    call("prctl", _PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
