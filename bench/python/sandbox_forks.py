"""Prints the rate of bare forks for each line `[LANES, COUNT]` of input.

Its arguments are the parent's modules, the children's snippets, and those that the parent runs.
"""

import gc
import importlib
import json
import os
import sys
import time

modules, snippets, rehearsed = map(json.loads, sys.argv[1:])
for module in modules:
    importlib.import_module(module)
for snippet in rehearsed:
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
