"""Writes a spec as a pytest file that needs nothing of pyvet's."""

from .module import main

__all__ = ["main"]
