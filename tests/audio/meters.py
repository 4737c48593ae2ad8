"""Measures sound, for the tests and for `benchmarks/sound_levels.py`."""

import numpy as np

from gpu_puzzles.audio.loudness import loudness
from gpu_puzzles.audio.synth import SAMPLE_RATE

SMALL_SPEAKER_HZ = 500


def small_speaker_loss(stereo):
    """The LU that a fourth-order Butterworth high-pass takes away."""
    ratio = (np.fft.rfftfreq(len(stereo), 1 / SAMPLE_RATE) / SMALL_SPEAKER_HZ) ** 4
    passed = np.fft.irfft(np.fft.rfft(stereo.T) * ratio / np.hypot(1, ratio), len(stereo))
    return loudness(stereo) - loudness(passed.T)


def share_above(hertz, stereo):
    power = (np.abs(np.fft.rfft(stereo.T)) ** 2).sum(axis=0)
    return power[np.fft.rfftfreq(len(stereo), 1 / SAMPLE_RATE) > hertz].sum() / power.sum()


def true_peak_db(stereo):
    """Of the wave between the samples too, at four times the rate."""
    return 20 * np.log10(4 * np.abs(np.fft.irfft(np.fft.rfft(stereo.T), 4 * len(stereo))).max())
