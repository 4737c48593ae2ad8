"""Brings a finished mix to the loudness that video sites play at. It waits in a file meanwhile."""

import contextlib
import os
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import IO, cast

import av
import av.filter
import numpy as np

from gpu_puzzles.audio.loudness import SILENCE_LUFS, loudness_of_parts
from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave

AIM_LUFS = -16.0
CEILING_DB = -2.5  # of true peaks; a lossy encoder adds to them, and they must stay under -1
MOST_GAIN_DB = 24.0
_NEAR_ENOUGH_LU, _MOST_TRIES = 0.2, 5
_LEAST_LU_PER_DB = 0.2  # how little of a gain the limiter is taken to let through
_OVERSAMPLING = 4  # so that the limiter sees the peaks between samples
_ATTACK_MS, _RELEASE_MS = 4, 60
_FILTERED_SAMPLES = 2400  # at a time; each filter keeps buffers of that length
_SAMPLE_BYTES = 2 * 4


class Master:
    """Add the mix, settle the gain, and then iterate over the result as often as needed."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._length = file, 0
        self._gain_db = 0.0
        self._still_wanted: Callable[[], None] = lambda: None

    def add(self, stereo: Wave) -> None:
        self._file.write(stereo.astype(np.float32).tobytes())
        self._length += len(stereo)

    def add_to_start(self, stereo: Wave) -> None:
        start = next(self._mix())
        self._file.seek(0)
        self._file.write((start[: len(stereo)] + stereo[: len(start)]).tobytes())
        self._file.seek(0, os.SEEK_END)

    def settle(self, still_wanted: Callable[[], None]) -> None:
        """From now on `still_wanted` is called as samples are read. It may raise."""
        self._still_wanted = still_wanted
        heard, lu_per_db = loudness_of_parts(self._mix()), 1.0
        for _ in range(_MOST_TRIES if heard > SILENCE_LUFS else 0):
            step = min((AIM_LUFS - heard) / lu_per_db, MOST_GAIN_DB - self._gain_db)
            if abs(step) * lu_per_db < _NEAR_ENOUGH_LU:
                return
            self._gain_db += step
            before, heard = heard, loudness_of_parts(self)
            lu_per_db = max((heard - before) / step, _LEAST_LU_PER_DB)

    def __iter__(self) -> Iterator[Wave]:
        """A second at a time."""
        graph, limit = av.filter.Graph(), 10 ** (CEILING_DB / 20)
        shape = f"sample_rate={SAMPLE_RATE}:sample_fmt=fltp:channel_layout=stereo"
        graph.link_nodes(
            graph.add("abuffer", f"{shape}:time_base=1/{SAMPLE_RATE}"),
            graph.add("volume", f"{self._gain_db:.3f}dB"),
            graph.add("aresample", str(_OVERSAMPLING * SAMPLE_RATE)),
            graph.add(
                "alimiter",
                f"limit={limit:.4f}:attack={_ATTACK_MS}:release={_RELEASE_MS}:level=0:latency=1",
            ),
            graph.add("aresample", str(SAMPLE_RATE)),
            graph.add("aformat", "sample_fmts=fltp"),
            graph.add("asetnsamples", f"n={SAMPLE_RATE}:p=0"),
            graph.add("abuffersink"),
        ).configure()
        for frame in _then_none(audio_frames(self._mix(_FILTERED_SAMPLES))):
            graph.push(frame)
            with contextlib.suppress(av.BlockingIOError, av.EOFError):
                while True:
                    yield cast(Wave, graph.pull().to_ndarray().T)

    def _mix(self, samples: int = SAMPLE_RATE) -> Iterator[Wave]:
        for start in range(0, self._length, samples):
            self._still_wanted()
            self._file.seek(start * _SAMPLE_BYTES)
            data = self._file.read(samples * _SAMPLE_BYTES)
            yield np.frombuffer(data, np.float32).reshape(-1, 2)


def audio_frames(parts: Iterable[Wave]) -> Iterator[av.AudioFrame]:
    position = 0
    for stereo in parts:
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(stereo.T), "fltp", "stereo")
        frame.sample_rate, frame.time_base = SAMPLE_RATE, Fraction(1, SAMPLE_RATE)
        frame.pts, position = position, position + len(stereo)
        yield frame


def _then_none(frames: Iterator[av.AudioFrame]) -> Iterator[av.AudioFrame | None]:
    yield from frames
    yield None
