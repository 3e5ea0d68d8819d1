"""Parquet and Arrow, which carry their own types. No thread is started: this process will fork."""

from __future__ import annotations

from typing import Any

import pandas as pd
import pyarrow as pa

from .reading import TableError


def read_parquet(content: bytes) -> Any:
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(pa.BufferReader(content), pre_buffer=False)
        return _to_pandas(file.read(use_threads=False, use_pandas_metadata=True))
    except (pa.ArrowInvalid, OSError) as error:
        raise TableError(f"It is not a whole Parquet file ({error}). Export it again.") from None


def read_arrow(content: bytes) -> Any:
    open_ipc = pa.ipc.open_file if content.startswith(b"ARROW1") else pa.ipc.open_stream
    try:
        options = pa.ipc.IpcReadOptions(use_threads=False)
        return _to_pandas(open_ipc(pa.BufferReader(content), options=options).read_all())
    except (pa.ArrowInvalid, OSError) as error:
        raise TableError(f"It is not whole Arrow IPC data ({error}). Export it again.") from None


def _to_pandas(table: Any) -> Any:
    table.validate(full=True)
    frame = table.to_pandas(use_threads=False, date_as_object=False)
    for name, column in zip(table.column_names, table.columns, strict=True):
        # A missing value makes an integer column floats, which would round long ids.
        if not (pa.types.is_integer(column.type) and column.null_count and name in frame):
            continue
        if frame[name].dtype.kind == "f" and frame[name].abs().max() >= 2**53:
            frame[name] = pd.array(column.to_pylist())
    return frame
