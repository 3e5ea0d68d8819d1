from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import pandas as pd


def read_file(spec: Mapping[str, Any]) -> Any:
    return pd.read_csv(spec["path"], sep=spec.get("separator", ","))


def read_arrow(content: bytes) -> Any:
    import pyarrow as pa

    return pa.ipc.open_stream(content).read_all().to_pandas(use_threads=False)
