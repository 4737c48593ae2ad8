"""Textures whose end runs into their start, for an ambience's beds. Each has an RMS of about 1."""

from collections.abc import Sequence

import numpy as np

from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave, band, colored, scale

_RESONANCE_OCTAVES = 0.012
_SLOWING = 120  # a gain needs only one value for this many samples


def wash(samples: int, center: float, octaves: float, seed: int) -> Wave:
    return colored(samples, band(center, octaves), seed)


def flutter(samples: int, per_second: float, depth: float, seed: int) -> Wave:
    """A gain that wanders about this often. At a depth of 1 it swings by up to 12 dB each way."""
    slow = colored(samples // _SLOWING, band(per_second * _SLOWING, 2.0), seed)
    curve = np.interp(np.arange(samples) / _SLOWING, np.arange(len(slow) + 1), [*slow, slow[0]])
    gain = np.exp(depth * np.tanh(0.7 * curve) / 0.7).astype(np.float32)
    result: Wave = gain / np.sqrt(np.mean(gain**2))
    return result


def singing(samples: int, steps: Sequence[int], seed: int) -> Wave:
    """Air in something hollow, which rings on these steps of the scale."""

    def response(hertz: Wave) -> Wave:
        peaks: Wave = np.sum([band(scale(n), _RESONANCE_OCTAVES)(hertz) for n in steps], axis=0)
        return peaks

    return colored(samples, response, seed)


def sprinkled(samples: int, pieces: Sequence[Wave], per_second: float, seed: int) -> Wave:
    """These sounds at random times, most of them far off."""
    result = np.zeros(samples + max(map(len, pieces)), np.float32)
    count = round(per_second * samples / SAMPLE_RATE)
    for when, kind, near in np.random.default_rng(seed).random((count, 3)).tolist():
        piece = pieces[int(kind * len(pieces))]
        result[int(when * samples) :][: len(piece)] += (0.3 + near**2) * piece
    result[: len(result) - samples] += result[samples:]
    loop: Wave = result[:samples] / result[:samples].std()
    return loop
