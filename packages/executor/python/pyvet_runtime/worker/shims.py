"""Keeps ordinary library calls working where they would trip over the sandbox."""

from __future__ import annotations

import shutil
import socket
from typing import Any


def copy_contents_only() -> None:
    """Modes and times cannot be changed, which would make `shutil.copy` fail after copying."""

    def skip(src: object, dst: object, *, follow_symlinks: bool = True) -> None:
        pass

    shutil.copymode = shutil.copystat = skip


def resolve_names(hosts: dict[str, list[str]]) -> None:
    """DNS is out of reach, so the names of granted servers resolve as they did on the host."""
    resolve = socket.getaddrinfo

    def getaddrinfo(host: Any, *arguments: Any, **options: Any) -> list[Any]:
        name = host.decode() if isinstance(host, bytes) else str(host)
        found: list[Any] = []
        for address in hosts.get(name.lower(), []):
            try:
                found += resolve(address, *arguments, **options)
            except socket.gaierror:
                continue  # The caller asked for the other address family.
        return found or resolve(host, *arguments, **options)

    socket.getaddrinfo = getaddrinfo
