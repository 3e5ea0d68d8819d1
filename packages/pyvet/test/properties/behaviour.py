"""Runs each program of a JSON list, and answers with what it showed and raised."""

import json
import sys
import warnings


def behaviour(source):
    shown = []
    scope = {"__name__": "__main__", "__doc__": None, "show": lambda *all: shown.append(repr(all))}
    try:
        exec(compile(source.encode(), "program.py", "exec"), scope)
    except Exception as error:
        return {"shown": shown, "raised": type(error).__name__}
    return {"shown": shown, "raised": None}


warnings.simplefilter("ignore")
json.dump([behaviour(source) for source in json.load(sys.stdin)], sys.stdout)
