"""Telling a file's format, and handing it to that format's reader."""

from __future__ import annotations

import codecs
import gzip
import io
import os
from collections.abc import Mapping
from typing import IO, Any

from .reading import Reading, TableError

_SIGNATURES = {
    b"PAR1\x15": "parquet",
    b"ARROW1\0": "arrow",
    b"\xff" * 4: "arrow",
    b"PK\x03\x04": "xlsx",
}
_EXTENSIONS = {
    ".csv": "csv", ".tsv": "csv", ".json": "json", ".jsonl": "jsonl", ".ndjson": "jsonl",
    ".parquet": "parquet", ".arrow": "arrow", ".feather": "arrow",
}  # fmt: skip


def read_file(spec: Mapping[str, Any], notes: list[str]) -> Any:
    reading = Reading(
        separator=spec.get("separator", "\t" if spec.get("format") == "tsv" else None),
        header_row=spec.get("headerRow"),
        encoding=spec.get("encoding"),
        day_first=spec.get("dayFirst"),
        decimal=spec.get("decimal"),
        sheet=spec.get("sheet"),
        notes=notes,
    )
    name = spec.get("givenPath", spec["path"]).lower().removesuffix(".gz")
    with open(spec["path"], "rb") as file:
        source: IO[bytes] = file
        if _start(file).startswith(b"\x1f\x8b"):
            source = io.BytesIO(gzip.decompress(file.read()))
        return _read(source, spec.get("format") or _format(_start(source), name), reading)


def _start(source: IO[bytes]) -> bytes:
    start = source.read(64)
    source.seek(0)
    return start


def _format(start: bytes, name: str) -> str:
    if start.startswith(b"\xd0\xcf\x11\xe0"):
        raise TableError("It is an old or password-protected workbook. Save it as plain xlsx.")
    for signature, known in _SIGNATURES.items():
        if start.startswith(signature):
            return known
    is_json = start.removeprefix(codecs.BOM_UTF8).lstrip().startswith((b"[", b"{"))
    return _EXTENSIONS.get(os.path.splitext(name)[1], "json" if is_json else "csv")


def _read(source: IO[bytes], file_format: str, reading: Reading) -> Any:
    # Each reader is imported on use, since each needs a library that may be missing.
    if file_format in ("parquet", "arrow"):
        from .columnar import read_arrow, read_parquet

        return (read_parquet if file_format == "parquet" else read_arrow)(source.read())
    if file_format == "xlsx":
        from .workbook import read_workbook

        return read_workbook(source, reading)
    if file_format in ("json", "jsonl"):
        from .records import read_json

        return read_json(_text(source, reading.encoding), reading, file_format == "jsonl")
    from .delimited import read_delimited

    if reading.encoding:
        source = io.BytesIO(_text(source, reading.encoding).encode())
    elif _start(source).startswith(codecs.BOM_UTF8):
        source.seek(len(codecs.BOM_UTF8))
    try:
        return read_delimited(source, reading)
    except UnicodeDecodeError:
        _text(source, None)  # Raises the error that names the line.
        raise


def _text(source: IO[bytes], encoding: str | None) -> str:
    source.seek(0)
    content = source.read()
    try:
        text = content.decode(encoding or "utf-8")
    except LookupError:
        raise TableError(f"Python knows no encoding {encoding!r}.", "encoding") from None
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise TableError(f"Line {line} is not {encoding or 'UTF-8'} text.", "encoding") from None
    return io.StringIO(text, newline=None).read().removeprefix("\ufeff")
