"""Compiles a table of system calls to a seccomp filter, and installs it."""

from __future__ import annotations

import ctypes
import errno
import struct
from collections.abc import Iterable, Mapping

from .libc import call
from .syscalls import AUDIT_ARCH, MACHINE, exists, number

# A verdict is a piece of classic BPF that returns on every path.
Verdict = bytes

_LOAD, _AND, _JUMP, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x05, 0x15, 0x35, 0x06
_INSTRUCTION = struct.Struct("HBBI")
_NUMBER_AT, _ARCH_AT, _ARGUMENTS_AT = 0, 4, 16
_WORD = 0xFFFFFFFF
_NEW_LISTENER = 1 << 3
# From this number on, calls are recent enough that callers fall back when told ENOSYS.
_FIRST_RECENT_CALL = 424


def _op(code: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return _INSTRUCTION.pack(code, if_true, if_false, value)


def _length(program: bytes) -> int:
    return len(program) // _INSTRUCTION.size


def fail(code: int) -> Verdict:
    return _op(_RETURN, 0x00050000 | code)


ALLOW = _op(_RETURN, 0x7FFF0000)
ASK_HOST = _op(_RETURN, 0x7FC00000)
DENY = fail(errno.EPERM)
_UNKNOWN = fail(errno.ENOSYS)
_KILL = _op(_RETURN, 0x80000000)


def when(
    argument: int,
    values: Iterable[int],
    then: Verdict = ALLOW,
    otherwise: Verdict = DENY,
    mask: int = _WORD,
) -> Verdict:
    """Branches on the low word of an argument, which is all that the kernel reads of an int."""
    choices = list(values)
    program = _op(_LOAD, _ARGUMENTS_AT + 8 * argument)
    if mask != _WORD:
        program += _op(_AND, mask)
    for index, value in enumerate(choices):
        program += _op(_IF_EQUAL, value, len(choices) - index - 1 + _length(otherwise))
    return program + otherwise + then


def compile_filter(
    verdicts: Mapping[str, Verdict], default: Verdict | None = None, machine: str = MACHINE
) -> bytes:
    """A filter that gives each named call its verdict, and refuses the rest unless told."""
    by_number = {number(n, machine): v for n, v in verdicts.items() if exists(n, machine)}
    spans: list[tuple[int, Verdict]] = []
    for current in range(max(*by_number, _FIRST_RECENT_CALL) + 2):
        refusal = DENY if current < _FIRST_RECENT_CALL else _UNKNOWN
        verdict = by_number.get(current, default or refusal)
        if not spans or spans[-1][1] != verdict:
            spans.append((current, verdict))
    native_only = _op(_LOAD, _ARCH_AT) + _op(_IF_EQUAL, AUDIT_ARCH[machine], 1) + _KILL
    return native_only + _op(_LOAD, _NUMBER_AT) + _search(spans)


def _search(spans: list[tuple[int, Verdict]]) -> bytes:
    if len(spans) == 1:
        return spans[0][1]
    middle = len(spans) // 2
    low, high = _search(spans[:middle]), _search(spans[middle:])
    boundary = spans[middle][0]
    if _length(low) < 256:
        return _op(_IF_AT_LEAST, boundary, _length(low)) + low + high
    return _op(_IF_AT_LEAST, boundary, 0, 1) + _op(_JUMP, _length(low)) + low + high


def install(program: bytes, listen: bool = False) -> int:
    """Installs a filter. With `listen`, returns the descriptor on which ASK_HOST calls arrive."""
    address = ctypes.cast(ctypes.c_char_p(program), ctypes.c_void_p).value
    description = struct.pack("HP", _length(program), address)
    return call("seccomp", 1, _NEW_LISTENER if listen else 0, description)
