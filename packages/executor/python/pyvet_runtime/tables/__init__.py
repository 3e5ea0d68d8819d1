"""Reading the caller's inputs, and describing them."""

from .describe import describe
from .errors import TableError
from .inputs import bind_inputs, read_input

__all__ = ["TableError", "bind_inputs", "describe", "read_input"]
