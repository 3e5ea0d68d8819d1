"""The Python side of pyvet's executor. `emit` is all that is meant for the code that it runs."""

from .events import emit

__all__ = ["emit"]
