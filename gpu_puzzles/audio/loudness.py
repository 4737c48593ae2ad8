"""Loudness as ITU-R BS.1770 defines it, in LUFS."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave

# The K-weighting at 48 kHz, a shelf and a high-pass: each biquad's numerator and denominator.
_K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1.0, -1.69065929, 0.73248077)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745, 0.99007225)),
)
SILENCE_LUFS = -70.0
_OFFSET_DB, _GATE_LU = -0.691, 10.0
_HOP_SAMPLES, _HOPS_PER_WINDOW = SAMPLE_RATE // 10, 4


def loudness(stereo: Wave) -> float:
    """Integrated and gated, of samples by channels."""
    return loudness_of_parts([stereo])


def loudness_of_parts(parts: Iterable[Wave]) -> float:
    """Of a long sound, in little memory. Each part but the last lasts whole seconds."""
    hops = np.concatenate([np.zeros(0), *map(_hop_powers, parts)])
    if not (span := min(_HOPS_PER_WINDOW, len(hops))):
        return SILENCE_LUFS
    windows = np.convolve(hops, np.full(span, 1 / span), "valid")
    windows = windows[windows > 10 ** ((SILENCE_LUFS - _OFFSET_DB) / 10)]
    if not len(windows):
        return SILENCE_LUFS
    gated = windows[windows > windows.mean() * 10 ** (-_GATE_LU / 10)]
    return _OFFSET_DB + 10 * float(np.log10(gated.mean()))


def _hop_powers(stereo: Wave) -> NDArray[np.float64]:
    weighted = np.fft.irfft(np.fft.rfft(stereo.T) * _weighting(len(stereo)), len(stereo))
    power = (weighted**2).sum(axis=0)[: len(stereo) // _HOP_SAMPLES * _HOP_SAMPLES]
    hops: NDArray[np.float64] = power.reshape(-1, _HOP_SAMPLES).mean(axis=1)
    return hops


@lru_cache(maxsize=2)
def _weighting(samples: int) -> NDArray[np.complex128]:
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(samples))
    weighting = np.ones(len(delay), np.complex128)
    for numerator, denominator in _K_WEIGHTING:
        weighting *= np.polyval(numerator[::-1], delay) / np.polyval(denominator[::-1], delay)
    return weighting
