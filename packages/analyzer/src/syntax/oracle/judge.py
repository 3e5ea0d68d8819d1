"""CPython's own verdicts: a JSON list of sources on stdin, a JSON list of verdicts on stdout."""

import json
import sys
import warnings


def verdict(source: str) -> object:
    try:
        compile(source.removeprefix("\ufeff"), "<source>", "exec", dont_inherit=True)
    except SyntaxError as error:
        return {"message": error.msg, "line": error.lineno}
    except (ValueError, RecursionError, MemoryError, SystemError) as error:
        return {"message": repr(error), "line": None}
    return None


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    json.dump([verdict(source) for source in json.load(sys.stdin.buffer)], sys.stdout)
