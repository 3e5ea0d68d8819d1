"""Prints the real vowel's verdicts: verdicts.py SPEC..."""

import contextlib
import functools
import json
import sys

import shared_functions
from pydantic_evals import Dataset
from vowel import RunEvals

# vowel runs cases in threads, so those that share a fixture would race on a busy machine.
Dataset.evaluate_sync = functools.partialmethod(Dataset.evaluate_sync, max_concurrency=1)

verdicts = {}
for path in sys.argv[1:]:
    runner = RunEvals.from_file(path)
    if "agreed" not in path:
        names = {name: one for name, one in vars(shared_functions).items() if callable(one)}
        fixtures = {name: names[f"make_{name}"] for name in ("tmp", "db", "config")}
        runner = runner.with_functions(names).with_fixtures(fixtures).ignore_duration()
    with contextlib.redirect_stdout(sys.stderr):
        results = runner.run().to_json()["results"]
    verdicts[path] = {
        f"{result['function']}: {case['case_id']}": case["status"] == "passed"
        for result in results
        for case in result["cases"]
    }
print(json.dumps(verdicts))
