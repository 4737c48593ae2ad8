"""Loudness as ITU-R BS.1770 defines it, in LUFS."""

import numpy as np

from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave

# The K-weighting at 48 kHz, a shelf and a high-pass: each biquad's numerator and denominator.
_K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1.0, -1.69065929, 0.73248077)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745, 0.99007225)),
)
_OFFSET_DB, _SILENCE_LUFS, _GATE_LU = -0.691, -70.0, 10.0
_HOP_SAMPLES, _HOPS_PER_WINDOW = SAMPLE_RATE // 10, 4


def loudness(stereo: Wave) -> float:
    """Integrated and gated, of at least 0.4 s of samples by channels."""
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(len(stereo)))
    weighting = np.ones_like(delay)
    for numerator, denominator in _K_WEIGHTING:
        weighting *= np.polyval(numerator[::-1], delay) / np.polyval(denominator[::-1], delay)
    weighted = np.fft.irfft(np.fft.rfft(stereo.T) * weighting, len(stereo))
    power = (weighted**2).sum(axis=0)[: len(stereo) // _HOP_SAMPLES * _HOP_SAMPLES]
    hops = power.reshape(-1, _HOP_SAMPLES).mean(axis=1)
    windows = np.convolve(hops, np.full(_HOPS_PER_WINDOW, 1 / _HOPS_PER_WINDOW), "valid")
    windows = windows[windows > 10 ** ((_SILENCE_LUFS - _OFFSET_DB) / 10)]
    if not len(windows):
        return _SILENCE_LUFS
    gated = windows[windows > windows.mean() * 10 ** (-_GATE_LU / 10)]
    return _OFFSET_DB + 10 * float(np.log10(gated.mean()))
