"""Mixes sound cues. The speakers and the recordings both use it."""

import math
from collections import deque
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave, in_room
from gpu_puzzles.fx.cues import Recipe, Sound

MAX_VOICES = 40  # past this the oldest is dropped, by then a faint tail
BLOCK_SAMPLES = 256
CEILING = 0.89  # -1 dB, which leaves room for a lossy encoder's overshoot
_RELEASE_PER_BLOCK = BLOCK_SAMPLES / (0.25 * SAMPLE_RATE)


@lru_cache(maxsize=96)
def synthesised(recipe: Recipe, step: int) -> Wave:
    return in_room(recipe(step))


class _Voice(NamedTuple):
    start: int
    wave: Wave
    gains: Wave  # left and right


class Mixer:
    def __init__(self) -> None:
        self.effects_volume = 1.0
        self.voices: deque[_Voice] = deque(maxlen=MAX_VOICES)
        self.position = 0  # the first sample that is not mixed yet
        self._gain = 1.0
        self._ahead: Wave | None = None
        self._ready: Wave = np.zeros((0, 2), np.float32)

    def add(self, sound: Sound, start: int | None = None) -> None:
        """Starts a sound on an exact sample, or else as soon as possible."""
        turn = (sound.pan + 1.0) * math.pi / 4
        level = sound.gain * self.effects_volume * math.sqrt(2.0)
        gains = np.array([math.cos(turn) * level, math.sin(turn) * level], np.float32)
        wave = synthesised(sound.recipe, sound.step)
        self.voices.append(_Voice(self.position if start is None else start, wave, gains))

    def render(self, samples: int) -> Wave:
        """The next stereo samples. It mixes up to two blocks further than it returns."""
        blocks = [self._ready]
        for _ in range(math.ceil((samples - len(self._ready)) / BLOCK_SAMPLES)):
            blocks.append(self._limited_block())
        joined = np.concatenate(blocks)
        self._ready = joined[samples:]
        return joined[:samples]

    def _limited_block(self) -> Wave:
        """Looks one block ahead, so that the gain is already down when a peak arrives."""
        block = self._mixed_block() if self._ahead is None else self._ahead
        self._ahead = self._mixed_block()
        peak = max(float(np.abs(block).max()), float(np.abs(self._ahead).max()), 1e-9)
        gain = min(1.0, CEILING / peak, self._gain + _RELEASE_PER_BLOCK)
        ramp = np.linspace(self._gain, gain, BLOCK_SAMPLES, dtype=np.float32)
        self._gain = gain
        limited: Wave = np.clip(block * ramp[:, None], -CEILING, CEILING)
        return limited

    def _mixed_block(self) -> Wave:
        block = np.zeros((BLOCK_SAMPLES, 2), np.float32)
        for voice in list(self.voices):
            offset = voice.start - self.position
            if offset >= BLOCK_SAMPLES:
                continue
            part = voice.wave[max(0, -offset) : max(0, BLOCK_SAMPLES - offset)]
            block[max(0, offset) :][: len(part)] += part * voice.gains
        self.position += BLOCK_SAMPLES
        live = [voice for voice in self.voices if voice.start + len(voice.wave) > self.position]
        self.voices = deque(live, maxlen=MAX_VOICES)
        return block
