"""Exports a video or a still from a child process, so that the game goes on meanwhile."""

import contextlib
import ctypes
import multiprocessing
import os
import threading
from fractions import Fraction
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.film.clips.clip import Clip, ClipRequest, Still, of_replay
from gpu_puzzles.film.encoding import formats
from gpu_puzzles.film.interrupts import stopping_cleanly
from gpu_puzzles.film.output.destination import check_destination
from gpu_puzzles.film.progress import Progress
from gpu_puzzles.gfx.frame import Size
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.replay import Header, Record, Replay

_NICENESS = 15  # the game comes first
STILL_SAMPLES = 64


class _Order(NamedTuple):
    header: Header
    records: list[Record]
    length: int  # a game in progress runs on past its last record
    path: Path
    look: Look
    request: ClipRequest
    size: Size | None

    @property
    def noun(self) -> str:
        return "still" if self.path.suffix == ".png" else "video"


class _Gauge(ctypes.Structure):
    """In shared memory, so neither side ever waits for the other."""

    _fields_ = (("progress", ctypes.c_double), ("cancelled", ctypes.c_bool))


class Export:
    """If the program quits first, it waits for the video. If it is killed, the export stops."""

    def __init__(self, order: _Order) -> None:
        self.path, self.noun = order.path, order.noun
        context = multiprocessing.get_context("spawn")
        self._gauge = context.RawValue(_Gauge)
        self._pipe, far_end = context.Pipe()
        self._message: str | None = None
        self._process = context.Process(target=_serve, args=(far_end, self._gauge))
        self._process.start()
        far_end.close()
        # A long replay overfills the pipe, and the child reads only once it has started up.
        threading.Thread(target=self._send, args=(order,)).start()

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return float(self._gauge.progress)

    def poll(self) -> str | None:
        """None while it runs; then a line that says how it went."""
        if self._message is None:
            try:
                self._message = self._pipe.recv() if self._pipe.poll() else None
            except (EOFError, OSError):
                self._message = f"The {self.noun} was not saved: its process stopped"
        return self._message

    def cancel(self) -> None:
        """It stops after the frame that it is on, and leaves no file."""
        self._gauge.cancelled = True

    def _send(self, order: _Order) -> None:
        with contextlib.suppress(OSError):  # `poll` tells of a child that died
            self._pipe.send(order)


def start_export(
    replay: Replay, path: Path, look: Look, start: float = 0.0, size: Size | None = None
) -> Export:
    """Takes the replay as it is now. Makes the folder if need be, and never overwrites."""
    return _start(replay, path, look, ClipRequest(start), size)


def start_still(replay: Replay, path: Path, look: Look, still: Still) -> Export:
    return _start(replay, path, look, ClipRequest(still.time, 0.0, held=still.vantage), still.size)


def _start(
    replay: Replay, path: Path, look: Look, request: ClipRequest, size: Size | None
) -> Export:
    records = replay.records.copy()
    return Export(_Order(replay.header, records, replay.length, path, look, request, size))


def _serve(pipe: Connection, gauge: _Gauge) -> None:
    parent = multiprocessing.parent_process()

    def progress(done: float, total: float) -> None:
        if gauge.cancelled or (parent and not parent.is_alive()):
            raise KeyboardInterrupt
        gauge.progress = done / total

    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    noun = "video"
    try:
        with stopping_cleanly(progress) as report:
            order: _Order = pipe.recv()
            noun = order.noun
            (_export_still if noun == "still" else _export)(order, report)
        message = f"Saved {order.path}"
    except (KeyboardInterrupt, EOFError):
        message = f"The {noun} was cancelled"
    except (RefusalError, OSError) as error:
        message = f"The {noun} was not saved: {' '.join(str(error).split())}"
    with contextlib.suppress(OSError):
        pipe.send(message)


def _export(order: _Order, progress: Progress) -> None:
    form = formats.MOVING[suffix := order.path.suffix.lower()]
    size, fps = order.size or form.size, Fraction(form.fps)
    form.check(size, fps)
    order.path.parent.mkdir(parents=True, exist_ok=True)
    check_destination(order.path, overwrite=False)

    from gpu_puzzles.film.encoding import hardware
    from gpu_puzzles.film.output import recording
    from gpu_puzzles.film.rendering import Settings

    encoder = hardware.chosen_hardware(hardware.AUTO, suffix, size, fps)
    settings = Settings(size, fps, order.look, hardware=encoder)
    recording.write_film(_clip(order, progress), order.path, settings, progress)


def _export_still(order: _Order, progress: Progress) -> None:
    from gpu_puzzles.film.output import stills
    from gpu_puzzles.film.rendering import Settings

    assert order.size
    settings = Settings(order.size, Fraction(1), order.look, samples=STILL_SAMPLES)
    stills.write_picture(_clip(order, progress), order.path, settings, progress)


def _clip(order: _Order, progress: Progress) -> Clip:
    replay = Replay(order.header, order.records)
    replay.length = order.length
    return of_replay(replay, order.request, lambda _, total: progress(0.0, total))
