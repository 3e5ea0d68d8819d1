"""`write FOLDER` makes the tables of the load-table suite. `read FILE` times pandas on one, and
`profile FILE` the steps of pyvet's reader."""

import cProfile
import json
import pstats
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd

ROWS = 1_000_000


def write(folder: str) -> None:
    draw = np.random.default_rng(0)
    numbers = {
        "id": np.arange(ROWS),
        "count": draw.integers(0, 500, ROWS),
        "price": draw.gamma(2, 40, ROWS).round(2),
        "score": draw.normal(size=ROWS).round(6),
    }
    start = pd.Timestamp("2020-01-01")
    business = {
        **numbers,
        "day": start + pd.to_timedelta(draw.integers(0, 1500, ROWS), unit="D"),
        "region": draw.choice(["North", "South East", "West", "Central, Upper"], ROWS),
        "customer": [f"{number:07}" for number in draw.integers(0, 50_000, ROWS)],
    }
    events = {
        **numbers,
        "at": start + pd.to_timedelta(np.arange(ROWS) * 37, unit="s"),
        "level": draw.choice(["info", "warning", "error"], ROWS),
    }
    for name, columns in (("numbers", numbers), ("orders", business), ("events", events)):
        pd.DataFrame(columns).to_csv(f"{folder}/{name}.csv", index=False)


def read(path: str) -> None:
    # pyvet's reader has been rehearsed, so the peer's lazy set-up is left out too.
    pd.read_csv(path, nrows=2)
    start = time.perf_counter()
    table = pd.read_csv(path)
    print((time.perf_counter() - start) * 1000)
    assert len(table) == ROWS


def profile(path: str) -> None:
    sys.path.append(str(Path(__file__).parents[2] / "packages/executor/python"))
    from pyvet_runtime.tables import files, read_input

    files.rehearse()
    with cProfile.Profile() as profiler:
        read_input({"kind": "file", "path": path})
    steps = pstats.Stats(profiler).get_stats_profile().func_profiles
    whole, parse, dates = (
        steps[name].cumtime * 1000 for name in ("read_input", "read_csv", "_cast_dates")
    )
    print(json.dumps({"parse": parse, "dates": dates, "rest": whole - parse - dates}))


if __name__ == "__main__":
    {"write": write, "read": read, "profile": profile}[sys.argv[1]](sys.argv[2])
