"""What the host starts, by its path: `python __main__.py SETTINGS`."""

import importlib
import json
import os
import sys
from importlib.machinery import FileFinder, SourceFileLoader


def keep_bytecode(packages: str, cache_folder: str) -> None:
    """An install that its user cannot write to would otherwise be compiled at every start."""

    def moved(path: str) -> str:
        if not path.endswith(".pyc"):
            return path
        return os.path.join(cache_folder, "bytecode", os.path.splitdrive(path)[1].lstrip(os.sep))

    class Loader(SourceFileLoader):
        def get_data(self, path: str) -> bytes:
            return super().get_data(moved(path))

        def set_data(self, path: str, *args: object, **options: object) -> None:
            super().set_data(moved(path), *args, **options)  # type: ignore[arg-type]

    def find_in(folder: str) -> FileFinder:
        if not (folder + os.sep).startswith(packages + os.sep):
            raise ImportError
        return FileFinder(folder, (Loader, [".py"]))

    sys.path_hooks.insert(0, find_in)


def main() -> None:
    settings = json.loads(sys.argv.pop())
    runtime = os.path.dirname(os.path.abspath(__file__))
    sys.path[0] = os.path.dirname(runtime)
    if not os.access(runtime, os.W_OK) and not os.path.isdir(os.path.join(runtime, "__pycache__")):
        keep_bytecode(sys.path[0], settings["cacheFolder"])
    # Once the package is imported, its modules are found through it and not through the path.
    importlib.import_module("pyvet_runtime")
    importlib.import_module("pyvet_watch")
    del sys.path[0]
    sys.argv[0] = ""
    # The loader and Python have read these by now, and code must not.
    os.environ.pop("LD_LIBRARY_PATH", None)
    os.environ.pop("PYTHONHASHSEED", None)
    if settings.get("single"):
        from pyvet_runtime.worker.single import serve_single

        serve_single(settings)
    else:
        from pyvet_runtime.warden.start import start

        start(settings)


if __name__ == "__main__":
    main()
