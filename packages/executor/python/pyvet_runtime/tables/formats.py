"""Telling what a file is, from its first bytes and its name."""

from __future__ import annotations

import os
import re
import zipfile
from typing import IO

from .reading import TableError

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

_EXPORT = "Export the table as CSV."
_UNPACK = "Unpack it, and give the table that is in it."
_QUERY = "Export one table as CSV, or give it as a plain file for the code to open."
_SAVE = "pyvet installs no reader for it. Save it as plain xlsx."
_OTHERS = {
    rb"%PDF-\d": f"a PDF document. {_EXPORT}",
    rb"SQLite format 3\0": f"an SQLite database. {_QUERY}",
    rb".{8}DUCK.\0": f"a DuckDB database. {_QUERY}",
    rb"\0\x01\0\0Standard (?:Jet|ACE) DB": f"an Access database. {_EXPORT}",
    rb"PGDMP\x01|--\s+(?:-- )?(?:PostgreSQL database|MySQL) dump": f"a database dump. {_EXPORT}",
    rb"\xd0\xcf\x11\xe0": f"an old or password-protected workbook. {_SAVE}",
    rb"PK\x05\x06": "an empty zip archive. Check the export that made it.",
    rb"BZh\d1AY&SY": f"a bzip2 archive. {_UNPACK}",
    rb"\xfd7zXZ\0": f"an xz archive. {_UNPACK}",
    rb"\x28\xb5\x2f\xfd": f"a Zstandard archive. {_UNPACK}",
    rb"7z\xbc\xaf": f"a 7z archive. {_UNPACK}",
    rb"Rar!\x1a": f"a RAR archive. {_UNPACK}",
    rb".{257}ustar[\0 ][0 ]": f"a tar archive. {_UNPACK}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP": f"an image. {_EXPORT}",
    rb"\x89HDF": f"an HDF5 file. {_EXPORT}",
    rb"\x80[\x02-\x05]": f"a Python pickle. {_EXPORT}",
    rb"Obj\x01": f"an Avro file. {_EXPORT}",
    rb"\$FL[23]@": f"an SPSS file. {_EXPORT}",
    rb"<stata_dta>": f"a Stata file. {_EXPORT}",
    rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html[\s>]|table[\s>])": f"a web page. {_EXPORT}",
    rb"(?:\xef\xbb\xbf)?<\?xml ": f"an XML document. {_EXPORT}",
}
_ZIPPED = {
    "xl/workbook.bin": f"a binary workbook (xlsb). {_SAVE}",
    "word/document.xml": f"a Word document. {_EXPORT}",
    "ppt/presentation.xml": f"a PowerPoint presentation. {_EXPORT}",
    "content.xml": f"an OpenDocument file, such as ods. {_SAVE}",
    "Index/Document.iwa": f"a Numbers document. {_EXPORT}",
}


def first_bytes(source: IO[bytes]) -> bytes:
    source.seek(0)
    start = source.read(512)
    source.seek(0)
    return start


def refuse_other_files(source: IO[bytes]) -> None:
    """Names a file that is no table, since no reading option would help."""
    start = first_bytes(source)
    for signature, what in _OTHERS.items():
        if re.match(signature, start, re.S):
            raise TableError(f"It is {what}")
    if start.startswith(b"PK\x03\x04") and zipfile.is_zipfile(source):
        with zipfile.ZipFile(source) as archive:
            names = archive.namelist()
        for name in _ZIPPED.keys() & names:
            raise TableError(f"It is {_ZIPPED[name]}")
        if "[Content_Types].xml" not in names:
            listed = ", ".join(repr(name[:60]) for name in names[:5])
            raise TableError(f"It is a zip archive (of {listed}). {_UNPACK}")


def binary_format(start: bytes) -> str | None:
    return next((known for sign, known in _SIGNATURES.items() if start.startswith(sign)), None)


def named_format(name: str) -> str | None:
    return _EXTENSIONS.get(os.path.splitext(name.lower().removesuffix(".gz"))[1])
