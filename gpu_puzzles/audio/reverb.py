"""The room that everything rings in: a feedback delay network, worked a block at a time.

Every delay is longer than a block, so that a block needs only what earlier ones wrote.
"""

import math
from typing import NamedTuple

import numpy as np

from gpu_puzzles.audio.synth import BLOCK_SAMPLES, SAMPLE_RATE, Wave

# In samples, and prime so that no two echo together.
_DIFFUSERS = (241, 347, 563, 829)
_LINES = (1009, 1361, 1747, 2203, 2689, 3259, 3889, 4597)
_DIFFUSION = 0.62
_RING_SAMPLES = 20 * BLOCK_SAMPLES
_LOW_CUT_SAMPLES = 120  # what is left of a sound less its mean over this many lies above 300 Hz
_DECAYS_TO_SILENCE = 1.7  # 100 dB


class Room(NamedTuple):
    seconds: float  # for the reverberation to fall by 60 dB
    wet: float  # its level against the direct sound's
    damping: float  # from 0, as hard as glass, to 1, which soon swallows the treble


class _Delay:
    """A ring that is stored twice over, so that any block of it is one slice."""

    def __init__(self) -> None:
        self._samples = np.zeros(2 * _RING_SAMPLES, np.float32)
        self._next = 0

    def read(self, delay: int) -> Wave:
        start = self._next + _RING_SAMPLES - delay
        return self._samples[start : start + BLOCK_SAMPLES]

    def write(self, block: Wave) -> None:
        for start in (self._next, self._next + _RING_SAMPLES):
            self._samples[start : start + BLOCK_SAMPLES] = block
        self._next = (self._next + BLOCK_SAMPLES) % _RING_SAMPLES


class Reverb:
    def __init__(self, room: Room) -> None:
        self._diffusers = [_Delay() for _ in _DIFFUSERS]
        self._lines = [_Delay() for _ in _LINES]
        self._recent = np.zeros(_LOW_CUT_SAMPLES, np.float32)
        self._samples_left = 0
        self.move_to(room)

    def move_to(self, room: Room) -> None:
        """What is still ringing rings on in the new room."""
        self._room = room
        gains = [10 ** (-3 * length / SAMPLE_RATE / room.seconds) for length in _LINES]
        blurs = [0.5 * room.damping * length / max(_LINES) for length in _LINES]
        unitary = len(_LINES) ** -0.5
        self._taps = [
            (unitary * gain * (1 - blur), unitary * gain * blur / 2)
            for gain, blur in zip(gains, blurs, strict=True)
        ]
        # A longer decay piles up more energy, which `wet` should not have to allow for.
        kept = sum(gain * gain for gain in gains) / len(gains)
        self._send = room.wet * math.sqrt((1 - kept) / kept)

    def add_to(self, block: Wave) -> None:
        """Adds the room's answer to a block of channels by samples."""
        if np.count_nonzero(block):
            self._samples_left = round(_DECAYS_TO_SILENCE * self._room.seconds * SAMPLE_RATE)
        elif self._samples_left <= 0:
            return  # a tail left to fade for ever would end in denormal numbers, which are slow
        self._samples_left -= BLOCK_SAMPLES
        sent = self._diffused(self._without_bass((block[0] + block[1]) * (0.5 * self._send)))
        echoes = [
            middle * line.read(length) + sides * (line.read(length - 1) + line.read(length + 1))
            for line, length, (middle, sides) in zip(self._lines, _LINES, self._taps, strict=True)
        ]
        for _ in range(3):  # a Hadamard transform, which spreads each line over all of them
            pairs = list(zip(echoes[::2], echoes[1::2], strict=True))
            echoes = [a + b for a, b in pairs] + [a - b for a, b in pairs]
        block[0] += echoes[1]
        block[1] += echoes[2]
        for line, echo in zip(self._lines, echoes, strict=True):
            line.write(echo + sent)

    def _without_bass(self, block: Wave) -> Wave:
        joined = np.concatenate((self._recent, block))
        self._recent, sums = joined[BLOCK_SAMPLES:], np.add.accumulate(joined)
        means = (sums[_LOW_CUT_SAMPLES:] - sums[:BLOCK_SAMPLES]) / _LOW_CUT_SAMPLES
        result: Wave = joined[_LOW_CUT_SAMPLES // 2 :][:BLOCK_SAMPLES] - means
        return result

    def _diffused(self, block: Wave) -> Wave:
        """All-pass filters smear a click, which would otherwise come back as separate echoes."""
        for diffuser, length in zip(self._diffusers, _DIFFUSERS, strict=True):
            delayed = diffuser.read(length)
            fed = block + _DIFFUSION * delayed
            block = delayed - _DIFFUSION * fed
            diffuser.write(fed)
        return block
