"""A request's life: from the host, through all that its worker says, to exactly one verdict."""

from __future__ import annotations

import os
import time

from ..frames import FrameError, Header, OversizedFrameError, unpack
from .calls import open_line
from .child import Child, Job
from .family import Family
from .link import Link
from .usage import forget_peak, group_of

_MAX_HEADER = 512
_MAX_FAILURE = 8192
# No run passes a limit of memory or processes in less time, so a shorter one is not measured.
_MEASURABLE_SECONDS = 0.008
_LAST_WORDS = 1024
# The report of how a process ended comes within this, unless its parent has ended too.
_REPORT_SECONDS = 0.5


class Jobs:
    def __init__(self, family: Family, host: Link) -> None:
        self._family, self._host = family, host

    def begin(self, child: Child, header: Header, body: bytes) -> None:
        limits, enclosure = header["limits"], child.enclosure
        child.job = Job(limits, limits["setupSeconds"])
        child.job.listens = header["listens"]
        enclosure.busy.add(child.id)
        enclosure.resume()
        child.job.held = (header, body)
        self._deliver(child, child.job)

    def _deliver(self, child: Child, job: Job) -> None:
        """Passes a request on, unless a session's folder cannot be put back just yet."""
        limits, enclosure = job.limits, child.enclosure
        if not job.held or (enclosure.spoilt and not (child.pid and enclosure.put_folder_back())):
            return
        (header, body), job.held = job.held, None
        enclosure.servers = frozenset((host, port) for host, port in header.pop("servers"))
        try:
            enclosure.furnish(header.pop("links"), header.pop("copies"), header["grants"]["read"])
            line = open_line(header.pop("line", None))
        except OSError as error:
            self.end(child, "failed", str(error).encode())
            return
        if child.role != "aside":
            enclosure.limits = limits
        child.open_outputs(limits)
        # Whatever the cgroup's last user left must not bind this one before its limits are known.
        enclosure.apply(limits, self._copies(child))
        child.send(header, body, line)

    def warm(self, child: Child, header: Header) -> None:
        """An idle session is stopped, so it is woken for this, under watch."""
        if child.role == "cell" and not child.enclosure.busy:
            child.enclosure.wake()
        child.send(header)

    def suspend(self, child: Child) -> None:
        """Stops a run and its clock, while the host waits for a call to be approved."""
        if child.job:
            child.job.suspended = time.monotonic()
            child.enclosure.pause()

    def proceed(self, child: Child) -> None:
        if child.job and child.job.suspended is not None:
            self._hold_clock(child, child.job, time.monotonic())
            child.job.suspended = None
            child.enclosure.resume()

    def listen(self, child: Child) -> None:
        """Acts on what a worker has sent. Anything out of place ends it."""
        try:
            while self._alive(child):
                most = child.job.limits["replyBytes"] if child.job else _MAX_FAILURE
                frame = unpack(child.link.inbox, _MAX_HEADER, most)
                if frame is None:
                    break
                self._hear(child, *frame)
        except OversizedFrameError:
            self.end(child, "replyBytes")
        except FrameError:
            self.end(child, "garbled")
        # A descriptor that no frame claimed could keep a deleted file, out of every count.
        if (stray := child.link.take_descriptor()) is not None:
            os.close(stray)
        # A busy worker's parent reports how it ended. For any other, this is the only sign.
        idle = child.job is None and child.role != "run"
        if child.link.ended and self._alive(child) and (idle or child.pid is None):
            self.end(child, "lost")

    def inspect(self, child: Child, now: float) -> None:
        """Enforces the deadline and the totals, and passes on the output so far."""
        job = child.job
        assert job
        if job.suspended is not None:
            self._hold_clock(child, job, now)
        if now >= job.deadline:
            self.end(child, "timeout")
        elif job.held:
            self._deliver(child, job)
        elif breach := self._breach(child, job, now):
            self.end(child, breach)
        elif self._has_vanished(child, job, now):
            self.end(child, "exited")
        else:
            self._forward_output(child)

    def watch(self, live: Child) -> None:
        """Holds a session's threads to its totals between two cells."""
        enclosure = live.enclosure
        if not (live.pid and enclosure.limits) or enclosure.paused or enclosure.spoilt:
            return
        if breach := enclosure.breach(enclosure.limits, True, live.pid):
            self.end(live, breach)

    def end(self, child: Child, outcome: str, body: bytes = b"", code: int | None = None) -> None:
        """Kills a worker and its descendants, and tells the host why."""
        for descendant in self._family.offspring(child):
            self.end(descendant, "aborted" if outcome == "aborted" else "lost")
        # A killed process takes a core for a while. Unless there are files, the host goes first.
        files = child.job is not None and child.enclosure.has_files()
        early = outcome == "replied" and child.role == "run" and not files
        if not early:
            self._family.kill(child)
        child.enclosure.awaits_release = outcome == "replied" and child.role == "run" and files
        self._report(child, {"outcome": outcome, "code": code, "files": files}, body)
        if early:
            self._family.kill(child)
        self._family.forget(child)

    def _hold_clock(self, child: Child, job: Job, now: float) -> None:
        """A process can undo a stop with a signal that crosses it. Such time is counted."""
        assert job.suspended is not None
        if child.enclosure.is_stopped():
            job.deadline += now - job.suspended
        else:
            child.enclosure.pause()
        job.suspended = now

    def _hear(self, child: Child, header: Header, body: bytes) -> None:
        kind, job = header.get("type"), child.job
        if kind == "born" and child.pid is None:
            self._born(child, header)
        elif kind == "exited" and child.is_parent:
            self._exited(child, header)
        elif kind == "orphan" and child.role == "server":
            for cell in [one for one in self._family.children.values() if one.role == "cell"]:
                if cell.inner_pid == header["pid"]:
                    self._ended(cell, header["code"])
        elif kind == "warmed" and not (job and job.started):
            self._host.send({"type": "warmed", "id": child.id})
            if child.role == "cell" and not child.enclosure.lively:
                child.enclosure.rest()
        elif kind == "failed":
            self.end(child, "memory" if header.get("memory") else "failed", body[:_MAX_FAILURE])
        elif kind == "listener" and job and not job.started and child.enclosure.baseline is None:
            from .broker import start_broker  # Seldom needed, and its imports are slow.

            listener = child.link.take_descriptor()
            if listener is not None and not start_broker(listener, child.enclosure.servers):
                raise FrameError
        elif kind == "started" and job and not job.started and isinstance(header.get("used"), int):
            self._started(child, job, header["used"])
        elif kind == "reply" and job:
            self._replied(child, job, header, body)
        else:
            raise FrameError

    def _born(self, child: Child, header: Header) -> None:
        if not self._family.identify(child, header.get("pid")):
            raise FrameError
        child.link.flush()

    def _exited(self, parent: Child, header: Header) -> None:
        child_id, code = header.get("id"), header.get("code")
        if not isinstance(child_id, int) or not isinstance(code, int):
            raise FrameError
        child = self._family.children.get(child_id)
        if child and child.forked_by is parent:
            self._ended(child, code)

    def _ended(self, child: Child, code: int) -> None:
        for _ in range(_LAST_WORDS):
            if not (self._alive(child) and child.link.read()):
                break
            self.listen(child)
        if self._alive(child):
            self.end(child, "memory" if child.enclosure.out_of_memory() else "exited", code=code)

    def _started(self, child: Child, job: Job, used: int) -> None:
        job.started = True
        self._host.send({"type": "started", "id": child.id, "group": child.enclosure.group})
        job.deadline = time.monotonic() + job.limits["seconds"]
        if child.enclosure.baseline is None:
            child.enclosure.baseline = max(0, min(used, job.limits["loadMemory"]))
        if child.role != "load":
            child.enclosure.apply(job.limits, self._copies(child))

    def _replied(self, child: Child, job: Job, header: Header, body: bytes) -> None:
        self.proceed(child)  # The code has ended, and left a thread's call waiting.
        if not job.started:
            self.end(child, "unread", body)
        elif breach := self._breach(child, job, time.monotonic()):
            self.end(child, breach)
        elif child.role in ("run", "aside") or not header.get("keep"):
            self.end(child, "replied", body)
        elif child.role == "checkpoint":
            if replaced := self._family.commit(child):
                self.end(replaced, "aborted")
            self._report(child, {"outcome": "replied", "kept": True}, b"")
            child.enclosure.rest()
        else:
            self._keep(child, job, bool(header.get("threads")), body)

    def _keep(self, child: Child, job: Job, threads: bool, body: bytes) -> None:
        enclosure = child.enclosure
        verdict = {"outcome": "replied", "kept": True, "files": enclosure.has_files()}
        self._report(
            child, {**verdict, "threads": threads, "unrestored": enclosure.unrestored}, body
        )
        if enclosure.snapshot:
            enclosure.lively, enclosure.unrestored = threads, []
            child.open_outputs(job.limits)
            forget_peak(child.pid or 0)
            enclosure.rest()

    def _report(self, child: Child, verdict: Header, body: bytes) -> None:
        for output in child.outputs.values():
            output.drain()
        self._forward_output(child)
        verdict["truncated"] = any(output.truncated for output in child.outputs.values())
        waits = bool(child.unsent)
        self._host.send({"type": "done", "id": child.id, **verdict}, body)
        self._host.flush()
        child.job = None
        child.enclosure.busy.discard(child.id)
        for output in child.outputs.values():
            output.room, output.truncated = 0, output.truncated and waits

    def _forward_output(self, child: Child) -> None:
        if child.role == "cell" and child.job and not child.job.listens:
            return
        for name, data in child.unsent:
            self._host.send({"type": "output", "id": child.id, "stream": name}, bytes(data))
        child.unsent.clear()

    def _breach(self, child: Child, job: Job, now: float) -> str | None:
        # What a session's cells use adds up, however short each of them is.
        thorough = bool(child.enclosure.snapshot) or now - job.began > _MEASURABLE_SECONDS
        judged = child.parent if child.role == "checkpoint" and child.parent else child
        return child.enclosure.breach(job.limits, thorough, judged.pid)

    def _has_vanished(self, child: Child, job: Job, now: float) -> bool:
        if not (child.enclosure.snapshot and child.link.ended and child.pid):
            return False
        if child.role != "checkpoint" and group_of(child.pid) is not None:
            return False
        job.vanished = job.vanished or now
        return now - job.vanished > _REPORT_SECONDS

    def _alive(self, child: Child) -> bool:
        return child.id in self._family.children

    def _copies(self, child: Child) -> int:
        """A cell that rewrites all its variables holds them twice, with its checkpoint."""
        return 2 if child.enclosure.snapshot else 1
