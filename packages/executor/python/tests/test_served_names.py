import sys
from types import ModuleType

from pyvet_runtime.cell import inspect_interpreter

SOURCE = """
_old = {"float": float}

def __getattr__(name):
    if name in _old or name == "chararray":
        return 1
    raise AttributeError("gone" if name == "removed" else name)
"""


def test_lists_names_that_only_getattr_serves(monkeypatch):
    module = ModuleType("aging")
    exec(SOURCE, vars(module))
    monkeypatch.setitem(sys.modules, "aging", module)
    names = set(inspect_interpreter({"attributes": ["aging"]})["attributes"]["aging"])
    assert {"float", "chararray"} <= names
    assert not {"removed", "gone"} & names
