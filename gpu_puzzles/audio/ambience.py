"""What a place sounds like with nobody playing: its room, its steady beds and its passing calls.

A bed is an even texture on a loop. What an ear could recognise, its swells and the calls, is hashed
from the mixer's position, so it never comes round again and a recording is the same every time.
"""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gpu_puzzles.audio.bus import Bus, sampled
from gpu_puzzles.audio.loudness import loudness
from gpu_puzzles.audio.reverb import Room
from gpu_puzzles.audio.synth import BLOCK_SAMPLES, SAMPLE_RATE, Wave
from gpu_puzzles.fx.cues import Recipe
from gpu_puzzles.sim.rng import noise

FADE_SECONDS = 0.6
_SWELL_SKEW_SECONDS = 0.35  # a swell reaches the right ear later
_RIGHT_LAG_SHARE = 0.382  # the right ear hears another part of the loop, which makes it wide
_CALL_JITTER_SHARE, _FARTHEST_CALL_GAIN = 0.8, 0.4


class Bed(NamedTuple):
    texture: Callable[[int], Wave]  # makes a seamless loop of this many samples
    seconds: float
    lufs: float
    swell_db: float = 3.0  # the most that it rises and falls
    swell_seconds: float = 7.0  # from crest to crest; beds that share this swell together
    swell_delay_seconds: float = 0.0

    def gain_at(self, seconds: float) -> float:
        """Crests and troughs take turns, each of its own height and a little early or late."""
        turns = 2 * (seconds - self.swell_delay_seconds) / self.swell_seconds
        index, share = divmod(turns + 0.45 * math.sin(0.73 * turns), 1.0)
        before, after = (_extreme(self.swell_seconds, int(index) + n) for n in range(2))
        level = before + (after - before) * math.sin(share * math.pi / 2) ** 2
        return math.pow(10.0, self.swell_db * level / 20)


@lru_cache(maxsize=32)
def _extreme(period: float, index: int) -> float:
    return noise(round(1000 * period), index) * (1 if index % 2 else -1)


class Call(NamedTuple):
    recipe: Recipe  # takes the number of a take; it may give channels by samples
    takes: int
    every_seconds: float  # on average
    gain: float
    spread: float = 0.85  # how far to either side


class Ambience(NamedTuple):
    room: Room
    beds: tuple[Bed, ...] = ()
    calls: tuple[Call, ...] = ()


NOWHERE = Ambience(Room(seconds=0.8, wet=0.2, damping=0.6))


@lru_cache(maxsize=16)
def looped(bed: Bed) -> Wave:
    """At its loudness when both ears hear it, and a whole number of blocks long."""
    wave = bed.texture(round(bed.seconds * SAMPLE_RATE / BLOCK_SAMPLES) * BLOCK_SAMPLES)
    gain = 10 ** ((bed.lufs - loudness(wave[:, None])) / 20) / math.sqrt(2.0)
    return (gain * wave).astype(np.float32)


class Heard(NamedTuple):
    start: int
    recipe: Recipe
    take: int
    gain: float
    pan: float


def calls_in(ambience: Ambience, second: int) -> Iterator[Heard]:
    """Each call comes once in each of its periods, and never as the take that it last was."""
    for index, call in enumerate(ambience.calls):
        period = call.every_seconds
        for turn in range(int(second / period), int((second + 1) / period) + 1):
            start = int((turn + _CALL_JITTER_SHARE * noise(index, turn, 0)) * period * SAMPLE_RATE)
            if start // SAMPLE_RATE == second:
                takes = range(turn % 2, call.takes, 2)
                take = takes[int(noise(index, turn, 1) * len(takes))]
                gain = call.gain * _FARTHEST_CALL_GAIN ** noise(index, turn, 2)
                pan = call.spread * (2 * noise(index, turn, 3) - 1)
                yield Heard(start, call.recipe, take, gain, pan)


def prepare(ambience: Ambience) -> None:
    """Synthesises all of it ahead of time, so that live playback never waits."""
    for bed in ambience.beds:
        looped(bed)
    for call in ambience.calls:
        for take in range(call.takes):
            sampled(call.recipe, take)


class AmbiencePlayer:
    """Fades in when it is made, and out once it is told to leave."""

    def __init__(self, ambience: Ambience, position: int) -> None:
        self.leaving = False
        self._ambience = ambience
        self._loops = [(bed, looped(bed)) for bed in ambience.beds]
        self._calls = Bus()
        self._second = position // SAMPLE_RATE  # the first whose calls are not started
        self._fade = 0.0

    @property
    def gone(self) -> bool:
        return self.leaving and self._fade == 0.0

    def block_at(self, position: int) -> Wave:
        if self._second * SAMPLE_RATE <= position and not self.leaving:
            for start, recipe, take, gain, pan in calls_in(self._ambience, self._second):
                self._calls.add(start, sampled(recipe, take), gain, pan)
            self._second += 1
        block = self._calls.block_at(position)
        for bed, loop in self._loops:
            lag = int(_RIGHT_LAG_SHARE * len(loop) / BLOCK_SAMPLES) * BLOCK_SAMPLES
            for channel in range(2):
                start = (position + channel * lag) % len(loop)
                gain = bed.gain_at(position / SAMPLE_RATE - channel * _SWELL_SKEW_SECONDS)
                block[channel] += gain * loop[start : start + BLOCK_SAMPLES]
        change = BLOCK_SAMPLES / SAMPLE_RATE / FADE_SECONDS
        self._fade = min(1.0, max(0.0, self._fade + (-change if self.leaving else change)))
        block *= math.sin(self._fade * math.pi / 2)
        return block
