"""`write FOLDER` makes the tables of the load-table suite. `read FILE` times pandas on one."""

import sys
import time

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
    start = time.perf_counter()
    table = pd.read_csv(path)
    print((time.perf_counter() - start) * 1000)
    assert len(table) == ROWS


if __name__ == "__main__":
    {"write": write, "read": read}[sys.argv[1]](sys.argv[2])
