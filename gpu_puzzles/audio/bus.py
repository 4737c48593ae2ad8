"""Sounds that are playing, added up a block at a time."""

import math
from collections import deque
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gpu_puzzles.audio.synth import BLOCK_SAMPLES, Wave
from gpu_puzzles.fx.cues import Recipe

MAX_VOICES = 40  # on a bus; past this the one nearest its end is dropped, by then a faint tail
MOST_SAMPLED = 128


@lru_cache(maxsize=MOST_SAMPLED)
def sampled(recipe: Recipe, step: int) -> Wave:
    """What the mixer starts by itself. Effects are kept apart, so that they cannot evict it."""
    return np.asarray(recipe(step), np.float32)


def silence() -> Wave:
    """A block of channels by samples."""
    block = np.empty((2, BLOCK_SAMPLES), np.float32)  # np.zeros gives up the interpreter lock
    block.fill(0.0)
    return block


class _Voice(NamedTuple):
    start: int
    wave: Wave  # mono, or channels by samples
    gains: Wave  # left over right


class Bus:
    def __init__(self) -> None:
        self._voices: deque[_Voice] = deque()

    def __len__(self) -> int:
        return len(self._voices)

    def add(self, start: int, wave: Wave, gain: float, pan: float) -> None:
        turn, level = (pan + 1.0) * math.pi / 4, gain * math.sqrt(2.0)
        gains = np.array([[math.cos(turn) * level], [math.sin(turn) * level]], np.float32)
        if len(self._voices) == MAX_VOICES:
            played = [(start - voice.start) / voice.wave.shape[-1] for voice in self._voices]
            del self._voices[played.index(max(played))]
        self._voices.append(_Voice(start, wave, gains))

    def block_at(self, position: int) -> Wave:
        """Drops the voices that end in this block."""
        block, voices = silence(), self._voices
        for _ in range(len(voices)):
            start, wave, gains = voice = voices.popleft()
            offset = start - position
            if offset < BLOCK_SAMPLES:
                part, first = wave[..., max(0, -offset) : BLOCK_SAMPLES - offset], max(0, offset)
                block[:, first : first + part.shape[-1]] += part * gains
            if offset + wave.shape[-1] > BLOCK_SAMPLES:
                voices.append(voice)
        return block
