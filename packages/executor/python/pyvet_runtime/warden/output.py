"""A pipe from a worker, read as fast as it fills and kept up to a limit."""

from __future__ import annotations

import os
import selectors

_CHUNK = 1 << 16
# A pipe holds one chunk. More than a few at once means that the writer is still writing.
_DRAIN_CHUNKS = 4


class Output:
    def __init__(self, selector: selectors.BaseSelector) -> None:
        self.room = 0
        self.truncated = False
        self._selector = selector
        self._kept = bytearray()
        self._fd, self.writer = os.pipe()
        os.set_blocking(self._fd, False)
        selector.register(self._fd, selectors.EVENT_READ, self._read)

    def open(self, room: int) -> None:
        """Starts keeping. What came before is the noise of imports."""
        self.drain()
        self.room, self.truncated = room, False

    def drain(self) -> None:
        for _ in range(_DRAIN_CHUNKS):
            if not self._read():
                return

    def take(self) -> bytes:
        kept, self._kept = bytes(self._kept), bytearray()
        return kept

    def close(self) -> None:
        if self._fd >= 0:
            self._selector.unregister(self._fd)
            os.close(self._fd)
            self._fd = -1

    def _read(self, _events: int = 0) -> bool:
        if self._fd < 0:
            return False
        try:
            data = os.read(self._fd, _CHUNK)
        except BlockingIOError:
            return False
        if not data:
            self.close()
        self.truncated = self.truncated or len(data) > self.room
        self._kept += data[: self.room]
        self.room = max(0, self.room - len(data))
        return bool(data)
