"""Taking a forked child's copy-on-write faults early, while nobody waits for it."""

from __future__ import annotations

import contextlib
import sys
from typing import Any

from .run import run_cell


def warm_up() -> None:
    """Walks the common paths of a run and of the libraries that are imported. Leaves no trace."""
    sample = None
    if "pandas" in sys.modules:
        with contextlib.suppress(Exception):
            sample = _use_pandas(sys.modules["pandas"])
    run_cell(
        "result = {'sample': [item for item in [sample]], 'n': f'{1.5:.1f}'}",
        {"sample": sample},
        {},
    )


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
