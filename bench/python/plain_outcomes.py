"""Runs programs in plain Python: a JSON list of sources in, one line of JSON out for each."""

import json
import os
import random
import resource
import signal
import sys
import tempfile
import types
from typing import NoReturn

SECONDS = 60
MEMORY = 8 * 2**30


def run(source: str, folder: str, report: int) -> NoReturn:
    os.chdir(folder)
    silence = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(silence, stream)
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.alarm(SECONDS)
    random.seed(0)
    sys.modules["numpy.random"].seed(0)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    outcome = "pass"
    try:
        exec(compile(source, "<program>", "exec"), vars(main))
    except BaseException as error:
        outcome = type(error).__name__
    os.write(report, outcome.encode())
    os._exit(0)


def outcome_of(source: str) -> str:
    reader, writer = os.pipe()
    with tempfile.TemporaryDirectory() as folder, open(reader, encoding="utf-8") as report:
        child = os.fork()
        if child == 0:
            run(source, folder, writer)
        os.close(writer)
        os.waitpid(child, 0)
        return report.read() or "killed"


def main() -> None:
    os.environ.update(MPLBACKEND="agg", OPENBLAS_NUM_THREADS="1")
    for library in ("numpy.random", "pandas", "scipy.stats", "matplotlib.pyplot", "seaborn"):
        __import__(library)
    for source in json.load(sys.stdin):
        print(json.dumps(outcome_of(source)), flush=True)


if __name__ == "__main__":
    main()
