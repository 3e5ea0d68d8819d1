"""Prints the rate of bare forks for each line `[LANES, COUNT]` of input: MODULES SNIPPETS."""

import gc
import importlib
import json
import os
import sys
import time

modules, snippets = map(json.loads, sys.argv[1:])
for module in modules:
    importlib.import_module(module)
for snippet in snippets:
    exec(snippet, {})
gc.freeze()

for lanes, count in map(json.loads, sys.stdin):
    start = time.perf_counter()
    for number in range(count + lanes):
        if number >= lanes:
            assert os.wait()[1] == 0
        if number < count and os.fork() == 0:
            exec(snippets[number % len(snippets)], {})
            os._exit(0)
    print(count / (time.perf_counter() - start), flush=True)
