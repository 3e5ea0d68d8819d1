"""Runs the cases of a block against faulty variants of its function."""
