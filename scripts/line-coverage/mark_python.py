"""Compiles modules so that each statement records its line: `mark_python.py RECORD < OFFSETS`.

The record is mapped before the sandbox closes, so a confined or killed child still writes to it.
Only the bytecode changes, because `pyvet_evals` exports its own source.
"""

from __future__ import annotations

import ast
import importlib.util
import json
import marshal
import sys
from pathlib import Path

# Through the C library, as `mmap.mmap` keeps a descriptor, and the runtime closes every one.
RECORDER = """
import builtins, ctypes, mmap, os
if not hasattr(builtins, "__ran__"):
    with open({record!r}, "r+b") as file:
        size = os.fstat(file.fileno()).st_size
        share = ctypes.CDLL(None).mmap
        share.restype = ctypes.c_void_p
        access = mmap.PROT_READ | mmap.PROT_WRITE
        start = share(None, ctypes.c_size_t(size), access, mmap.MAP_SHARED, file.fileno(), None)
    builtins.__ran__ = (ctypes.c_byte * size).from_address(start)
"""
# PEP 552: the flags of bytecode that is used without a look at its source, and no hash.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)


def is_declaration(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, ast.ImportFrom) and statement.module == "__future__"


def beside(statement: ast.stmt, code: str) -> ast.stmt:
    made = ast.parse(code).body[0]
    for node in ast.walk(made):
        ast.copy_location(node, statement)
    return made


def mark(path: str, offset: int, record: str) -> list[int]:
    """Writes the module's bytecode, and returns the lines that have a statement."""
    module = ast.parse(Path(path).read_bytes())
    lines: set[int] = set()
    blocks = [
        value
        for node in ast.walk(module)
        for _, value in ast.iter_fields(node)
        if isinstance(value, list) and value and isinstance(value[0], ast.stmt)
    ]
    for block in blocks:
        for index, statement in reversed(list(enumerate(block))):
            if not is_declaration(statement):
                lines.add(statement.lineno)
                block.insert(index, beside(statement, f"__ran__[{offset + statement.lineno}] = 1"))
    body = module.body
    first = next((at for at, item in enumerate(body) if not is_declaration(item)), len(body))
    if body:
        body.insert(first, beside(body[0], f"exec({RECORDER.format(record=record)!r}, {{}})"))
    code = compile(module, path, "exec", dont_inherit=True)
    cached = Path(importlib.util.cache_from_source(path))
    cached.parent.mkdir(exist_ok=True)
    cached.write_bytes(importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))
    return sorted(lines)


if __name__ == "__main__":
    offsets: dict[str, int] = json.load(sys.stdin)
    json.dump({path: mark(path, at, sys.argv[1]) for path, at in offsets.items()}, sys.stdout)
