"""Runs eval specs inside the sandbox. It needs only the standard library."""
