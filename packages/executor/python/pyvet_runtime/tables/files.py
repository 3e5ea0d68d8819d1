"""Handing a file to the reader of its format."""

from __future__ import annotations

import codecs
import gzip
import io
import json
from collections.abc import Mapping
from typing import IO, Any

from .describe import describe
from .formats import binary_format, first_bytes, named_format, refuse_other_files
from .reading import Option, Reading, TableError


def read_file(spec: Mapping[str, Any], notes: list[str]) -> Any:
    missing = spec.get("missing")
    reading = Reading(
        separator=spec.get("separator", "\t" if spec.get("format") == "tsv" else None),
        header_row=spec.get("headerRow"),
        encoding=spec.get("encoding"),
        day_first=spec.get("dayFirst"),
        decimal=spec.get("decimal"),
        sheet=spec.get("sheet"),
        quotes=spec.get("quotes"),
        keep_totals=spec.get("totals") == "keep",
        keep_units=spec.get("units") == "keep",
        missing=None if missing is None else frozenset(["", *map(str.strip, missing)]),
        notes=notes,
    )
    with open(spec["path"], "rb") as file:
        source: IO[bytes] = file
        if first_bytes(file).startswith(b"\x1f\x8b"):
            source = io.BytesIO(gzip.decompress(file.read()))
        refuse_other_files(source)
        named = named_format(spec.get("givenPath", spec["path"]))
        found = binary_format(first_bytes(source))
        return _read(source, spec.get("format") or found or named, reading)


def rehearse() -> None:
    """Reads a small table, so that a forked child finds every lazy import and cache in place."""
    source = io.BytesIO(b'day,n,x,text\n2024-01-02,1,0.5,"a, b"\n2024-01-03,2,,c\n')
    refuse_other_files(source)
    describe({"sample": _read(source, "csv", Reading())})


def _read(source: IO[bytes], file_format: str | None, reading: Reading) -> Any:
    # Each reader is imported on use, since each needs a library that may be missing.
    if file_format in ("parquet", "arrow"):
        from .columnar import finish_typed, read_arrow, read_parquet

        _refuse_idle(reading, "a table with types of its own")
        read = read_parquet if file_format == "parquet" else read_arrow
        return finish_typed(read(source.read()), reading)
    if file_format == "xlsx":
        from .workbook import read_workbook

        _refuse_idle(reading, "a workbook", "sheet", "headerRow")
        return read_workbook(source, reading)
    if encoding := _encoding(first_bytes(source), reading.encoding):
        source = io.BytesIO(_text(source, encoding).encode())
    start = first_bytes(source)
    is_json = start.removeprefix(codecs.BOM_UTF8).lstrip().startswith((b"[", b"{"))
    if file_format in ("json", "jsonl") or (file_format is None and is_json):
        from .records import read_json

        _refuse_idle(reading, "JSON", "encoding")
        return read_json(_text(source, None), reading, file_format == "jsonl")
    from .delimited import read_delimited

    _refuse_idle(reading, "delimited text", "separator", "quotes", "headerRow", "encoding")
    if start.startswith(codecs.BOM_UTF8):
        source.seek(len(codecs.BOM_UTF8))
    try:
        return read_delimited(source, reading)
    except UnicodeDecodeError:
        _text(source, None)  # Raises the error that names the line.
        raise


def _refuse_idle(reading: Reading, kind: str, *useful: Option) -> None:
    """Refuses an option of the file's layout that this kind of file has no use for."""
    given: dict[Option, object] = {
        "sheet": reading.sheet,
        "headerRow": reading.header_row,
        "separator": reading.separator,
        "quotes": reading.quotes,
        "encoding": reading.encoding,
    }
    for name, value in given.items():
        if value is not None and name not in useful:
            raise TableError(f"It is {kind}. Leave out `{name}`, which does not apply to it.")


def _encoding(start: bytes, given: str | None) -> str | None:
    """None for UTF-8, which the parser reads as it is. A byte-order mark outranks the option."""
    found = json.detect_encoding(start)
    if found in ("utf-16", "utf-32"):
        return found
    if found.endswith(("-le", "-be")) and not given:
        raise TableError(f"It may be {found} text, but it has no byte-order mark.", "encoding")
    return None if found == "utf-8-sig" else given


def _text(source: IO[bytes], encoding: str | None) -> str:
    source.seek(0)
    content = source.read()
    try:
        text = content.decode(encoding or "utf-8")
    except LookupError:
        raise TableError(f"Python knows no encoding {encoding!r}.", "encoding") from None
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        hint = "" if encoding else " Western Windows programs write cp1252."
        message = f"Line {line} is not {encoding or 'UTF-8'} text.{hint}"
        raise TableError(message, "encoding") from None
    return io.StringIO(text, newline=None).read().removeprefix("\ufeff")
