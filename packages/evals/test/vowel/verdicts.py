"""Prints the real vowel's verdicts: verdicts.py SPEC..."""

import contextlib
import json
import sys

import shared_functions
from vowel import RunEvals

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
