"""The loop that every worker is in. A fork changes its role; a request confines it and runs.

server      imports libraries and forks. It is not confined, and never sees a run's code or data.
run         answers one request.
load        reads data, then forks runs.
session     reads data, then is a session's live process: it runs one cell after another.
checkpoint  is forked from the live process after a good cell, and waits.
cell        is forked from the checkpoint after a failed cell, and is the live process from then on.
aside       is forked from the checkpoint, and answers one request that must change nothing.
"""

from __future__ import annotations

import contextlib
import gc
import json
import os
import random
import signal
import sys
import time
from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NoReturn

from .. import cell, checkpoint, events
from ..frames import Header
from . import limits, shims, tasks, warming
from .channel import Channel, readable
from .offspring import Offspring

if TYPE_CHECKING:
    from ..kernel.sandbox import Sandbox

_FINISHED = object()
_IN_SESSION = ("checkpoint", "cell", "aside")
_TIMERS = (signal.ITIMER_REAL, signal.ITIMER_VIRTUAL, signal.ITIMER_PROF)


class Worker:
    def __init__(self, channel: Channel, sandbox: Sandbox | None) -> None:
        self._channel = channel
        self._sandbox = sandbox
        self._role = "server"
        self._folder = ""
        self._offspring: Offspring | None = None
        self._namespace: dict[str, Any] = {}
        self._gauge: limits.Gauge | None = None
        self._base: limits.Footprint | None = None
        self._confined = False
        self._checkpoint: checkpoint.Checkpoint | None = None
        self._checkpoint_pids: list[int] = []
        self._holds_session = False
        self._warmings: deque[Iterator[None]] = deque()

    def serve(self) -> NoReturn:
        try:
            while True:
                self._step()
        except (EOFError, ConnectionError):
            pass
        except BaseException as error:
            failure = {"type": "failed", "memory": isinstance(error, MemoryError)}
            self._channel.send(failure, f"{type(error).__name__}: {error}"[:1000].encode())
        finally:
            if self._offspring:
                self._offspring.kill()
            if self._holds_session:
                os.kill(0, signal.SIGKILL)
            os._exit(1)

    def _step(self) -> None:
        while not self._has_input():
            if next(self._warmings[0], _FINISHED) is _FINISHED:
                self._warmings.popleft()
                self._channel.send({"type": "warmed"})
        header, body, fds = self._channel.receive()
        if header["type"] == "fork":
            self._fork(header, fds)
        elif header["type"] == "preload":
            self._preload(header["modules"])
        elif header["type"] == "watch":
            self._learn(header["plan"])
        elif header["type"] == "survey":
            self._adopt(json.loads(header["survey"]))
        elif header["type"] == "warm":
            if "seal" in header and self._sandbox:
                self._sandbox.seal_early(header["seal"])
            steps = warming.steps(self._role, self._may_watch())
            self._warmings.append(steps if header["walk"] else iter(()))
        else:
            self._warmings.clear()
            task = json.loads(body)
            del body  # It can be as large as the data, and must not pass for part of it.
            if "host" in task:
                task["host"]["fds"] = fds
            self._answer(header, task)

    def _has_input(self) -> bool:
        """Waits for input unless there is warming to do, and reports children that end."""
        link, wait = self._channel.fileno(), not self._warmings
        if self._offspring is None:
            return wait or bool(readable([link], wait))
        while True:
            ready = readable([link, self._offspring.wake], wait)
            if self._offspring.wake in ready:
                for report in self._offspring.reap():
                    if self._role == "server" or report["type"] == "exited":
                        self._channel.send(report)
            if link in ready or not wait:
                return link in ready

    def _preload(self, modules: list[str]) -> None:
        gc.disable()
        cell.preload(modules)
        # A collection in a child would write to, and so copy, every page that holds an object.
        gc.freeze()
        gc.enable()
        if self._gauge:
            self._base = self._gauge.read()

    def _learn(self, plan: str) -> None:
        """Does for the watchers what it can ahead of its children. A server runs none of them."""
        from .. import watching

        roster = watching.learn(plan)
        roster.compile()
        if self._may_watch():
            roster.prepare(fully=True)
        gc.freeze()

    def _adopt(self, survey: dict[str, Any]) -> None:
        from .. import watching

        if roster := watching.current():
            roster.adopt(survey)
        gc.freeze()

    def _may_watch(self) -> bool:
        return self._confined or bool(self._sandbox and self._sandbox.is_sealed)

    def _fork(self, header: Header, fds: list[int]) -> None:
        if header["role"] == "checkpoint":
            pid = self._fork_checkpoint()
        else:
            pid = self._fork_child(header)
        if pid:
            for fd in fds:
                os.close(fd)
            return
        self._holds_session = False
        self._warmings.clear()
        self._connect(*fds[:4])
        from_server = self._role == "server"
        self._role, self._folder = header["role"], header["folder"]
        if from_server:
            os.setsid()
        elif self._role == "run":
            os.setpgid(0, 0)
        self._channel.send({"type": "born", "pid": os.getpid()})
        for cgroup in fds[4:]:
            os.write(cgroup, b"0")
            os.close(cgroup)
        if self._role == "aside" and self._checkpoint:
            self._checkpoint.stand_aside()
            if self._sandbox:
                self._sandbox.forbid_writes()
        elif self._role not in ("server", *_IN_SESSION):
            self._prepare(from_server)

    def _fork_child(self, header: Header) -> int:
        self._offspring = self._offspring or Offspring()
        pid = _fork(of_session=header["role"] in _IN_SESSION)
        if pid:
            self._offspring.add(pid, header["id"])
        else:
            self._offspring.disown()
            self._offspring = None
        return pid

    def _fork_checkpoint(self) -> int:
        """`Offspring` would reap the processes of the code, and take its signals."""
        self._checkpoint_pids = [pid for pid in self._checkpoint_pids if not _reap(pid)]
        made = checkpoint.Checkpoint()
        pid = _fork(of_session=True)
        if pid:
            self._checkpoint_pids.append(pid)
            made.go_on()
        else:
            self._checkpoint, self._checkpoint_pids = made, []
        return pid

    def _connect(self, channel: int, stdout: int, stderr: int, event_pipe: int) -> None:
        self._channel.close()
        self._channel = Channel(channel)
        for source, target in ((stdout, 1), (stderr, 2)):
            os.dup2(source, target)
            os.close(source)
        events.connect(event_pipe)

    def _prepare(self, from_server: bool) -> None:
        self._close_gauge()
        if from_server:
            self._namespace = cell.new_namespace()
            if sys.platform == "linux":
                self._gauge = limits.Gauge()
                limits.volunteer_for_oom_killer()
        if self._sandbox:
            self._sandbox.prepare(self._folder)
        cell.reseed_after_fork()
        limits.limit_basics()

    def _answer(self, header: Header, task: tasks.Task) -> None:
        if self._role == "session" and not self._confined:
            checkpoint.watch_libraries()
        first = not self._confined or self._role == "run"
        if first:
            self._confine(header)
        failure = tasks.bind(task, self._namespace)
        if failure is not None:
            self._channel.send({"type": "reply", "keep": False}, failure)
            _await_end()
        self._limit(header["limits"], final=first)
        if task.get("seed") is not None:
            cell.reseed(task["seed"])
        if task["action"] == "hold":
            gc.freeze()
        self._channel.send({"type": "started", "used": self._base.used if self._base else 0})
        pid = os.getpid()
        keep, reply = self._perform(task, in_session=not first)
        if os.getpid() != pid:
            os._exit(0)  # The code forked, and its child ran to the end of the code.
        threads = keep and self._role in ("session", "cell") and checkpoint.has_threads()
        self._channel.send({"type": "reply", "keep": keep, "threads": threads}, reply)
        if not keep or self._role in ("run", "aside"):
            _await_end()
        self._holds_session = self._role == "checkpoint"

    def _perform(self, task: tasks.Task, in_session: bool) -> tuple[bool, bytes]:
        if task["action"] == "checkpoint" and self._checkpoint:
            self._checkpoint.hold()
            return True, b""
        if task["action"] == "resume" and self._checkpoint:
            resumed, self._checkpoint = self._checkpoint.resume(self._namespace), None
            return True, json.dumps(resumed).encode()
        try:
            return tasks.perform(task, self._namespace, in_session)
        finally:
            # Between cells, its signal would end the process or break into this loop.
            for timer in _TIMERS if in_session else ():
                signal.setitimer(timer, 0)

    def _confine(self, header: Header) -> None:
        self._confined = True
        if self._sandbox:
            listener = self._sandbox.seal(header["grants"], forks_runs=self._role == "load")
            if listener is not None:
                self._channel.send({"type": "listener"}, fds=[listener])
                os.close(listener)
            if header["grants"]["hosts"]:
                shims.resolve_names(header["grants"]["hosts"])
        tasks.enter_folder(self._folder)
        if self._gauge and header["reads"]:
            # The highest limit is set first, since a limit that is final cannot be raised.
            most = header["limits"]["loadMemory"] + header["limits"]["memory"]
            limits.limit_memory(self._gauge.read(), most, final=True)

    def _limit(self, wanted: Header, final: bool) -> None:
        """A session's first request is final. A later cell may ask for anything up to that."""
        if self._gauge:
            self._gauge.forget_peak()
            self._base = self._gauge.read()
        limits.limit_file_size(wanted["fileBytes"], final)
        # Loaded data stays unlimited here: its parent may yet import libraries for its runs.
        if self._role != "load":
            self._close_gauge()
            if self._base:
                limits.limit_memory(self._base, wanted["memory"], final)

    def _close_gauge(self) -> None:
        if self._gauge:
            self._gauge.close()
            self._gauge = None


def _fork(of_session: bool) -> int:
    if not of_session:
        return os.fork()
    # Python reseeds `random` in a fork, which would undo a seed from an earlier cell.
    state = random.getstate()
    while True:
        try:
            pid = os.fork()
            break
        except BlockingIOError:
            time.sleep(0.005)  # An earlier cell's processes are still ending. The deadline holds.
    if pid == 0:
        random.setstate(state)
    return pid


def _reap(pid: int) -> bool:
    try:
        return os.waitpid(pid, os.WNOHANG)[0] != 0
    except ChildProcessError:
        return True


def _await_end() -> NoReturn:
    """The warden measures the process after its reply, and then ends it."""
    with contextlib.suppress(BaseException):
        time.sleep(60)
    os._exit(0)
