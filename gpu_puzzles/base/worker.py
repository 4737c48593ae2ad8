"""One spawned process that runs bots, hints and background steps, so that the window never waits.

A process, because a busy thread would make every GL call queue for the interpreter lock.
"""

import contextlib
import multiprocessing
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue
from types import ModuleType
from typing import Any, Generic, TypeVar

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.base.signals import leave_ctrl_c_to_the_parent

T = TypeVar("T")

_READ_AHEAD = 16  # results, for a caller that waits for each


class Job(Generic[T]):
    """Results gather in `results` as the worker is polled."""

    def __init__(self, worker: "Worker", number: int) -> None:
        self.results: deque[T] = deque()
        self.done = False
        self.failure: str | None = None
        self.awaited = 0
        self._worker = worker
        self._number = number

    def want(self, results: int) -> None:
        """Has the worker stay this many results ahead, and no more."""
        missing = results - self.awaited - len(self.results)
        if missing > 0 and not self.done:
            self.awaited += missing
            self._worker.send("want", self._number, missing)

    def cancel(self) -> None:
        if not self.done:
            self.done = True
            self._worker.forget(self._number)


class Worker:
    """Starts on first use, and again after its process has died."""

    def __init__(self) -> None:
        self._jobs: dict[int, Job[Any]] = {}
        self._numbers = count()
        self._pipe: Any = None  # a connection, whose class differs on Windows
        # Until the process listens, when a long message would block, or for ever if it died.
        self._unsent: list[tuple[object, ...]] | None = None
        self.process: multiprocessing.process.BaseProcess | None = None

    def stream(self, generator: Callable[..., Iterator[T]], *arguments: object) -> Job[T]:
        return self._submit(generator, arguments, urgent=False)

    def call(self, function: Callable[..., T], *arguments: object) -> Job[T]:
        """Runs one function, ahead of every stream."""
        job: Job[T] = self._submit(_once, (function, arguments), urgent=True)
        job.want(2)  # its result, and the news that there is no other
        return job

    def poll(self, patience: float | None = 0.0) -> None:
        """Waits up to `patience` seconds for the first news; with None, until there is some."""
        try:
            while self._pipe and self.process:
                # On Windows the pipe stays open if the process dies before it has taken its end.
                if not wait([self._pipe, self.process.sentinel], patience):
                    return
                if not self._pipe.poll():
                    raise EOFError
                self._receive(*self._pipe.recv())
                patience = 0.0
        except (EOFError, OSError):
            self.close()

    def send(self, *message: object) -> None:
        try:
            if self._unsent is not None:
                self._unsent.append(message)
            elif self._pipe:
                self._pipe.send(message)
        except OSError:
            self.close()

    def forget(self, number: int) -> None:
        self._jobs.pop(number, None)
        self.send("cancel", number, None)

    def close(self) -> None:
        if self._pipe and self.process:
            self._pipe.close()
            self.process.kill()
            self.process.join()
            self.process.close()
        self._pipe = self.process = self._unsent = None
        for job in self._jobs.values():
            job.done, job.failure = True, "the bot's process stopped"
        self._jobs.clear()

    def _submit(self, generator: object, arguments: object, urgent: bool) -> Job[Any]:
        self.poll()
        if self._pipe is None:
            context = multiprocessing.get_context("spawn")
            near_end, far_end = context.Pipe()
            with far_end, _without_main():
                process = context.Process(target=_serve, args=(far_end,), daemon=True)
                process.start()
            self._pipe, self.process, self._unsent = near_end, process, []
        number = next(self._numbers)
        job = self._jobs[number] = Job(self, number)
        self.send("start", number, (generator, arguments, urgent))
        return job

    def _receive(self, kind: str, number: int, payload: Any) -> None:
        if kind == "listening":
            unsent, self._unsent = self._unsent or [], None
            for message in unsent:
                self.send(*message)
            return
        job = self._jobs.get(number)
        if job is None:
            return
        if kind == "result":
            job.results.append(payload)
            job.awaited -= 1
        else:
            job.done, job.failure = True, payload
            del self._jobs[number]


def in_own_process(generator: Callable[..., Iterator[T]], *arguments: object) -> Iterator[T]:
    """Waits for each result from a process that then ends, and takes its memory with it."""
    if multiprocessing.current_process().daemon:  # as in a pool, where it may start no other
        yield from generator(*arguments)
        return
    with contextlib.closing(Worker()) as worker:
        job = worker.stream(generator, *arguments)
        while job.results or not job.done:
            job.want(_READ_AHEAD)
            if job.results:
                yield job.results.popleft()
            else:
                worker.poll(patience=None)
    if job.failure:
        raise RefusalError(job.failure)


@contextlib.contextmanager
def _without_main() -> Iterator[None]:
    """A spawned process would run the main script again, and a person's may have no guard."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


def _once(function: Callable[..., T], arguments: tuple[object, ...]) -> Iterator[T]:
    yield function(*arguments)


@dataclass
class _Task:
    results: Iterator[object]
    urgent: bool
    wanted: int = 0


def _listen(pipe: Connection, inbox: SimpleQueue[Any]) -> None:
    """Always reading, so the window's writes never block and its death is noticed at once."""
    try:
        with contextlib.suppress(EOFError, OSError):
            while True:
                inbox.put(pipe.recv())
    finally:
        os._exit(0)


def _serve(pipe: Connection) -> None:
    leave_ctrl_c_to_the_parent()
    inbox: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, inbox), daemon=True).start()
    with contextlib.suppress(OSError):
        pipe.send(("listening", 0, None))
    tasks: dict[int, _Task] = {}
    while True:
        ready = [number for number, task in tasks.items() if task.wanted]
        if ready and inbox.empty():
            number = max(ready, key=lambda n: (tasks[n].urgent, tasks[n].wanted))
            _advance(pipe, tasks, number)
            continue
        order, number, payload = inbox.get()
        if order == "start":
            generator, arguments, urgent = payload
            tasks[number] = _Task(generator(*arguments), urgent)
        elif order == "cancel":
            tasks.pop(number, None)
        elif number in tasks:
            tasks[number].wanted += payload


def _advance(pipe: Connection, tasks: dict[int, _Task], number: int) -> None:
    try:
        message = ("result", number, next(tasks[number].results))
        tasks[number].wanted -= 1
    except Exception as error:  # one failed job must not take the others with it
        failure = None if isinstance(error, StopIteration) else str(error) or repr(error)
        message = ("done", number, failure)
        del tasks[number]
    with contextlib.suppress(OSError):
        pipe.send(message)
