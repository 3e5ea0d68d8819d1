"""Runs each line of JSON-quoted code in one Jupyter kernel, and prints its time and `result`."""

import ast
import json
import subprocess
import sys
import time

from jupyter_client.manager import start_new_kernel

manager, client = start_new_kernel(stderr=subprocess.DEVNULL)
try:
    for line in sys.stdin:
        start = time.perf_counter()
        reply = client.execute_interactive(json.loads(line), user_expressions={"r": "result"})
        ms = (time.perf_counter() - start) * 1000
        text = reply["content"]["user_expressions"]["r"]["data"]["text/plain"]
        print(json.dumps({"ms": ms, "result": ast.literal_eval(text)}), flush=True)
finally:
    client.stop_channels()
    manager.shutdown_kernel(now=True)
