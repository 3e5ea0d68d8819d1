"""Taking a forked child's copy-on-write faults early, while nobody waits for it."""

from __future__ import annotations

import contextlib
import json
import sys
from typing import Any

from .run import run_cell

_SAMPLE_CODE = """import math as m
table = dict(a=[1, 2.5] * 2, b={"key": "text"})
table["c"] = sorted(range(3), reverse=True)[-1] > m.floor(0.5)
result = {"sample": [item for item in [sample]], "n": f"{1.5:.1f}"}
"""
_BLOCK_SIZES = [*range(8, 512, 16)] * 32 + [1 << 10, 1 << 12, 1 << 14] * 8


def warm_up() -> None:
    """Walks the common paths of a run and of the libraries that are imported. Leaves no trace."""
    sample = None
    if "pandas" in sys.modules:
        with contextlib.suppress(Exception):
            sample = _use_pandas(sys.modules["pandas"])
    # Freed memory is used again first, so what the code allocates then lands on private pages.
    blocks = [bytearray(size) for size in _BLOCK_SIZES]
    reply = run_cell(_SAMPLE_CODE, {"sample": sample}, {})
    json.loads(json.dumps(reply).encode())
    del blocks


def _use_pandas(pd: Any) -> list[object]:
    frame = pd.DataFrame({"key": ["a", "b", "a"], "x": [1.5, None, 3.0], "n": [3, 1, 2]})
    frame["y"] = frame["x"].fillna(0) * 2 + frame["n"]
    return [
        frame.groupby("key")["x"].mean().to_dict(),
        frame[frame["n"] > 1].sort_values("y").head(2),
        frame["key"].value_counts(),
        frame[["x", "n"]].sum().round(2),
        frame.loc[frame["y"].idxmax(), "key"],
        (frame["key"] == "a").mean(),
        frame["x"].std(),
    ]
