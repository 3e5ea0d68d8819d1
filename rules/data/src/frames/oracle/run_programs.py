"""Runs each program from stdin on fresh tables, and prints how it ended and what pandas has."""

import contextlib
import io
import json
import sys
import warnings

import pandas as pd


def outcome(program: str) -> str:
    df = pd.DataFrame({"k": [1, 1, 2], "a": [3, 4, 5], "b": [6.0, 7.0, None]})
    other = pd.DataFrame({"k": [1, 2], "c": [8, 9], "a": [0, 1]})
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(program, {"pd": pd, "df": df, "other": other})
    except Exception as error:
        return type(error).__name__
    return "pass"


warnings.simplefilter("ignore")
outcomes = [outcome(program) for program in json.load(sys.stdin)]
members = {f"pandas.{kind.__name__}": dir(kind) for kind in (pd.DataFrame, pd.Series)}
json.dump({"outcomes": outcomes, "members": members}, sys.stdout)
