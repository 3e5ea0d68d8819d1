"""Needs pandas alone, so that it also runs on the oldest one."""

import collections
import datetime as dt
import decimal
import json

import numpy as np
import pandas as pd
import pytest
from pyvet_runtime.tables import describe
from pyvet_runtime.values import TooLargeError, decode, encode, encode_within


def tag(kind, value):
    return {"$type": kind, "value": value}


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ((1, np.float32(0.5), np.bool_(True), np.str_("a")), [1, 0.5, True, "a"]),
        (2**53 - 1, 2**53 - 1),
        (np.int64(-(2**63)), tag("int", "-9223372036854775808")),
        (np.array([[1.0, -np.inf]]), [[1.0, tag("float", "-inf")]]),
        (np.array([2**63], np.uint64), [tag("int", str(2**63))]),
        (np.array(3), 3),
        (np.matrix([[1, 2]]), [[1, 2]]),
        (np.ma.array([1, 2], mask=[0, 1]), [1, None]),
        ([pd.NaT, pd.NA, np.datetime64("NaT", "s")], [None] * 3),
        (np.datetime64("2024-03-01"), tag("date", "2024-03-01")),
        (np.array(["2024-03-01"], "M8[ns]"), [tag("datetime", "2024-03-01T00:00:00")]),
        (pd.Timestamp(1, tz="UTC"), tag("datetime", "1970-01-01T00:00:00.000000001+00:00")),
        (dt.timedelta(hours=-1.5), tag("timedelta", "-P0DT1H30M0S")),
        (pd.Timedelta(-1), tag("timedelta", "-P0DT0H0M0.000000001S")),
        (np.timedelta64(1500, "ns"), tag("timedelta", "P0DT0H0M0.0000015S")),
        ({"b", "a"}, tag("set", ["a", "b"])),
        ({"1": 0, "2": 0, "a": 0, "01": 0}, {"1": 0, "2": 0, "a": 0, "01": 0}),
        ({"2": 0, "1": 0}, tag("dict", [["2", 0], ["1", 0]])),
        ({"a": 0, "1": 0}, tag("dict", [["a", 0], ["1", 0]])),
        ({"$type": 0}, tag("dict", [["$type", 0]])),
        ({(1, 2): 0}, tag("dict", [[[1, 2], 0]])),
        (collections.Counter("aa"), {"a": 2}),
        ({"a": 1}.items(), [["a", 1]]),
        (pd.Index(["a"]), ["a"]),
        (pd.Categorical(["a"]), ["a"]),
        (np.complex128(1j), {"$type": "object", "class": "complex", "repr": "1j"}),
    ],
    ids=lambda value: type(value).__name__,
)
def test_json_forms(value, expected):
    assert json.dumps(encode(value), allow_nan=False) == json.dumps(expected)


@pytest.mark.parametrize(
    "value",
    [
        10**5000,
        decimal.Decimal("1.50"),
        b"\x00\xff",
        dt.time(1, 2, 3, 4, dt.timezone.utc),
        dt.date(1, 1, 1),
        dt.timedelta.min,
        pd.Timestamp(1),
        pd.Timedelta(-1),
        {(1, (2,)): {frozenset([1])}},
    ],
    ids=lambda value: type(value).__name__,
)
def test_round_trip(value):
    back = decode(json.loads(json.dumps(encode(value))))
    assert (type(back), back) == (type(value), value)


def test_tables_keep_each_columns_type_both_ways():
    frame = pd.DataFrame(
        {
            "n": [2**53 + 1, 2],
            "x": [0.5, np.nan],
            "gap": pd.array([1, None], dtype="Int64"),
            "at": pd.to_datetime(["2024-03-01", None]).tz_localize("Europe/Oslo"),
            "kind": pd.Categorical(["a", "b"]),
            "text": ["a", "b"],
        },
        index=pd.MultiIndex.from_tuples([("a", 1), ("b", 2)], names=["k", "i"]),
    )
    assert encode(frame)["data"][1] == [2, tag("float", "nan"), None, None, "b", "b"]
    pd.testing.assert_frame_equal(decode(encode(frame)), frame)
    pd.testing.assert_series_equal(decode(encode(frame["x"])), frame["x"])


def test_a_list_that_holds_itself():
    loop = [1]
    loop.append(loop)
    assert encode(loop) == [1, {"$type": "object", "class": "list", "repr": "[1, [...]]"}]


@pytest.mark.parametrize(
    "value", ["é" * 600, range(10**12), np.broadcast_to(0.0, (10**6, 10**6))], ids=range(3)
)
def test_a_large_value_is_refused_before_it_is_copied(value):
    with pytest.raises(TooLargeError, match="1,000 bytes"):
        encode_within(value, 1000)


def test_describe_takes_any_column():
    frame = pd.DataFrame({"k": ["a", None, "a"], 7: [3, 1, 2], "l": [[1], [2], ["x" * 5000]]})
    k, seven, lists = describe({"df": frame})["df"]["columns"]
    assert (k["nulls"], k["values"]) == (1, ["a"])
    assert (seven["name"], seven["label"], seven["min"], seven["max"]) == ("7", 7, 1, 3)
    assert lists == {"name": "l", "dtype": "object", "nulls": 0}
