"""Finds out whether this host has the layers that the sandbox cannot do without."""

from __future__ import annotations

import os
import sys

from . import landlock, libc, seccomp
from .syscalls import AUDIT_ARCH, MACHINE


def supported() -> bool:
    return sys.platform == "linux" and MACHINE in AUDIT_ARCH and sys.maxsize > 2**32


def landlock_problem() -> str | None:
    try:
        landlock.abi()
    except OSError as error:
        return error.strerror
    return None


def seccomp_problem(listen: bool = False) -> str | None:
    """Tries a filter in a child, since a filter cannot be taken off again."""
    child = os.fork()
    if child == 0:
        try:
            libc.forbid_new_privileges()
            seccomp.install(seccomp.ALLOW, listen)
        except OSError as error:
            os._exit(error.errno or 1)
        os._exit(0)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return f"seccomp: {os.strerror(abs(code))}" if code else None
