"""The host's agent beside the sandbox. It imports no library and runs no code of the caller's.

It relays and caps all traffic, enforces deadlines and totals, and cleans up when the host is gone.
"""
