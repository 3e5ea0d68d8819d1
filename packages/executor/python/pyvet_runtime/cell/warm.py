"""A tour of what most runs do, so that a process has been there before its run begins."""

from __future__ import annotations

import contextlib
import gc
import json
import sys
import warnings
from collections.abc import Iterator
from typing import Any

from .pictures import picture_of
from .run import run_cell

_SAMPLE_CODE = """import math as m
table = dict(a=[1, 2.5] * 2, b={"key": "text"})
table["c"] = sorted(range(3), reverse=True)[-1] > m.floor(0.5)
result = {"sample": [item for item in samples], "n": f"{1.5:.1f}"}
"""
_WATCHED_CODE = """t = pd.DataFrame({"key": ["a", "b", "a"], "x": [1.5, 2.0, 3.0], "n": [3, 1, 2]})
t["y"] = t["x"] * 2 / t["n"]
t.merge(t.groupby("key")["x"].mean().reset_index(), on="key").sort_values("y")
result = t[(t["key"] == "a") & (t["n"] > 1)]["x"].mean(), t["n"].sum()
"""
_BLOCK_SIZES = [*range(8, 512, 16)] * 32 + [1 << 10, 1 << 12, 1 << 14] * 8


def warm_up(watched: bool = False) -> Iterator[None]:
    """Walks the common paths of a run and of pandas, if that is imported. Leaves no trace.

    It yields between its steps, where the caller may leave it for real work.
    """
    samples: list[object] = []
    tour = _use_pandas(sys.modules["pandas"]) if "pandas" in sys.modules else iter(())
    while (sample := _quietly_next(tour)) is not None:
        samples = [sample]
        yield
    if watched and "pandas" in sys.modules:
        namespace = {"pd": sys.modules["pandas"], "__cell__": -1}
        run_cell(_WATCHED_CODE, namespace, {"watchSeconds": 1})
        yield
    # Freed memory is used again first, so what the code allocates then lands on private pages.
    blocks = [bytearray(size) for size in _BLOCK_SIZES]
    options = {"watchSeconds": 0} if "pyvet_runtime.watching" in sys.modules else {}
    # As cell 0, since a cell 1 would replace the lines that a session's tracebacks show.
    reply = run_cell(_SAMPLE_CODE, {"samples": samples, "__cell__": -1}, options)
    json.loads(json.dumps(reply).encode())
    del blocks


def rehearse_chart() -> None:
    """Does what matplotlib and pandas put off until a first chart, if both are imported."""
    is_done = "matplotlib.backends.backend_agg" in sys.modules
    if is_done or not {"matplotlib.pyplot", "pandas"} <= sys.modules.keys():
        return
    with contextlib.suppress(Exception), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        _draw_chart(sys.modules["pandas"], sys.modules["matplotlib.figure"].Figure())
    # The figure holds font files open. matplotlib lets go of its own in each fork.
    gc.collect()


def _draw_chart(pd: Any, figure: Any) -> None:
    """pyplot never hears of the figure, so a run's first is still number 1."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg

    FigureCanvasAgg(figure)
    pd.Series([1.5, 3.0], index=["a", "b"]).plot.bar(ax=figure.subplots(), title="Sample")
    picture_of(figure)


def _quietly_next(tour: Iterator[object]) -> object:
    """None at the end, or after an error. A warning could land in the stderr of the next run."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return next(tour)
        except Exception:
            return None


def _use_pandas(pd: Any) -> Iterator[object]:
    """The commonest come last, and so are still in the processor's caches. None starts a thread."""
    columns = {"key": ["a", "b", "a"], "x": [1.5, None, 3.0], "n": [3, 1, 2]}
    frame = pd.DataFrame(columns)
    key, x, n = (frame[name] for name in columns)
    yield str(frame), str(x)
    yield frame.to_csv(), frame.groupby(["key", "n"]).size().unstack()
    yield x.describe(), frame.to_dict("records")
    yield x.median(), n.cumsum(), x.diff().abs(), n.astype(float)
    yield pd.to_datetime(pd.Series(["2024-01-02"])).dt.year
    yield key.str.lower().str.contains("a"), key.map(len), key.unique()
    yield pd.concat([frame, frame]).dropna().reset_index(drop=True)
    yield frame.merge(frame, on="key")
    yield frame.groupby(["key", "n"]).agg(total=("x", "sum"))
    frame = pd.DataFrame(columns)
    frame["y"] = frame["x"].fillna(0) * 2 + frame["n"]
    yield frame["key"].value_counts()
    yield frame[["x", "n"]].sum().round(2), frame.loc[frame["y"].idxmax(), "key"]
    yield frame.groupby("key")["x"].mean().to_dict()
    yield (frame["key"] == "a").mean(), frame["x"].std()
    yield frame[frame["n"] > 1].sort_values("y").head(2)
