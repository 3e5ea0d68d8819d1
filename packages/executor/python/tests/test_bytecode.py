import os
import shutil
import subprocess
import sys
from pathlib import Path

PROGRAM = """import sys
from pyvet_runtime.__main__ import keep_bytecode
keep_bytecode(sys.argv[1], sys.argv[2])
sys.path.insert(0, sys.argv[1])
from shop.prices import price
print(price)"""


def test_bytecode_is_kept_in_the_cache_until_its_source_changes(tmp_path):
    packages, cache = tmp_path / "packages", tmp_path / "cache"
    source = packages / "shop" / "prices.py"
    source.parent.mkdir(parents=True)

    def price(text, changed_at):
        source.write_text(f"price = {text}")
        os.utime(source, (changed_at, changed_at))
        command = [sys.executable, "-E", "-c", PROGRAM, packages, cache]
        return int(subprocess.check_output(command, cwd=Path(__file__).parents[1]))

    assert price(1, changed_at=1000) == 1
    assert not list(packages.rglob("*.pyc"))
    # Only kept bytecode would miss a change that leaves the size and the time as they were.
    assert price(2, changed_at=1000) == 1
    assert price(3, changed_at=2000) == 3
    shutil.rmtree(cache)
    cache.write_text("A cache that cannot be used costs only time.")
    assert price(4, changed_at=2000) == 4
