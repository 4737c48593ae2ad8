"""Mixes sound cues and music. The speakers and the recordings both use it."""

import math
from collections import deque
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gpu_puzzles.audio import music
from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave, in_room
from gpu_puzzles.fx.cues import Recipe, Sound

MAX_VOICES = 40  # on a bus; past this the oldest is dropped, by then a faint tail
# numpy gives up the interpreter lock past 500 values, and the live stream would queue to regain it.
BLOCK_SAMPLES = 240
CEILING = 0.89  # -1 dB, which leaves room for a lossy encoder's overshoot
_RELEASE_PER_BLOCK = BLOCK_SAMPLES / (0.25 * SAMPLE_RATE)


@lru_cache(maxsize=96)
def synthesised(recipe: Recipe, step: int) -> Wave:
    return in_room(recipe(step))


class _Voice(NamedTuple):
    start: int
    wave: Wave
    gains: Wave  # left and right


def _voice(start: int, wave: Wave, gain: float, pan: float) -> _Voice:
    turn, level = (pan + 1.0) * math.pi / 4, gain * math.sqrt(2.0)
    return _Voice(start, wave, np.array([math.cos(turn), math.sin(turn)], np.float32) * level)


class Mixer:
    def __init__(self) -> None:
        self.effects_volume = self.music_volume = 1.0
        self.voices: deque[_Voice] = deque(maxlen=MAX_VOICES)
        self.position = 0  # the first sample that is not mixed yet
        self._notes: deque[_Voice] = deque(maxlen=MAX_VOICES)
        self._tune: music.Tune | None = None
        self._tension = 0.0
        self._tune_start = self._step = 0
        self._gain = 1.0
        self._ahead: Wave | None = None
        self._ready: Wave = np.zeros((0, 2), np.float32)

    def add(self, sound: Sound, start: int | None = None) -> None:
        """Starts a sound on an exact sample, or else as soon as possible."""
        wave, start = (
            synthesised(sound.recipe, sound.step),
            self.position if start is None else start,
        )
        self.voices.append(_voice(start, wave, sound.gain, sound.pan))

    def set_music(self, tune: music.Tune | None, tension: float = 0.0) -> None:
        """Another tune starts from its top while the last one's notes ring out."""
        if tune != self._tune:
            self._tune, self._tune_start, self._step = tune, self.position, 0
        self._tension = tension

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
        if min(gain, self._gain) == 1.0:
            return block
        ramp = np.linspace(self._gain, gain, BLOCK_SAMPLES, dtype=np.float32)
        self._gain = gain
        limited: Wave = np.clip(block * ramp[:, None], -CEILING, CEILING)
        return limited

    def _mixed_block(self) -> Wave:
        self._play_tune()
        block = self._bus(self.voices, self.effects_volume) + self._bus(
            self._notes, self.music_volume
        )
        self.position += BLOCK_SAMPLES
        return block

    def _play_tune(self) -> None:
        tune, end = self._tune, self.position + BLOCK_SAMPLES
        while tune and (start := self._tune_start + tune.sample_of(self._step)) < end:
            if self.music_volume:
                for instrument, note, level, pan in music.notes_at(tune, self._step, self._tension):
                    self._notes.append(_voice(start, music.sampled(instrument, note), level, pan))
            self._step += 1

    def _bus(self, voices: deque[_Voice], volume: float) -> Wave:
        """Adds up one block of these voices, and drops those that end in it."""
        block = np.zeros((BLOCK_SAMPLES, 2), np.float32)
        for _ in range(len(voices)):
            start, wave, gains = voice = voices.popleft()
            offset = start - self.position
            part = wave[max(0, -offset) : max(0, BLOCK_SAMPLES - offset)]
            block[max(0, offset) :][: len(part)] += part * gains
            if offset + len(wave) > BLOCK_SAMPLES:
                voices.append(voice)
        block *= volume
        return block
