"""The Linux interfaces that confine a process, through ctypes and the standard library alone."""
