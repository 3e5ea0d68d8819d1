import subprocess
import sys

from pyvet_runtime.warden.enclosure import Enclosure

FIVE_THREADS = """import threading
for _ in range(4):
    threading.Thread(target=threading.Event().wait, daemon=True).start()
print(flush=True)
input()"""
LIMITS = {"processes": 2, "memory": 2**30, "loadMemory": 2**30, "files": 10, "fileBytes": 2**30}


def test_the_threads_that_read_the_data_do_not_count_as_the_codes(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [sys.executable, "-c", FIVE_THREADS]
    with subprocess.Popen(command, start_new_session=True, **pipes) as worker:
        worker.stdout.readline()
        enclosure = Enclosure(str(tmp_path), None)
        enclosure.group = worker.pid
        while_reading = enclosure.breach(LIMITS, thorough=True)
        enclosure.baseline = 0
        once_started = enclosure.breach(LIMITS, thorough=True)
        worker.communicate(b"\n")
    assert (while_reading, once_started) == (None, "processes")
