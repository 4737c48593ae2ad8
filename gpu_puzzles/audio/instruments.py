"""The band that plays the tunes. Each instrument takes semitones from middle C."""

import math

import numpy as np

from gpu_puzzles.audio.synth import Wave, bell, glide, hiss, layered, mallet, pitch, shaped, times

_PAD_SECONDS, _PAD_SWELL_SECONDS = 4.2, 0.9
_PAD_DETUNES = (0.997, 1.003)
_PAD_HARMONICS = ((1, 1.0), (2, 0.35), (3, 0.16), (4, 0.06))


def pad(note: int) -> Wave:
    t = times(_PAD_SECONDS)
    wave: Wave = np.zeros_like(t)
    for detune in _PAD_DETUNES:
        for harmonic, level in _PAD_HARMONICS:
            wave += level * np.sin(math.tau * pitch(note) * detune * harmonic * t + detune * 900)
    swell = np.minimum(t / _PAD_SWELL_SECONDS, 1.0) * np.cos(t / _PAD_SECONDS * math.pi / 2) ** 2
    result: Wave = 0.3 * wave * swell
    return result


def bass(note: int) -> Wave:
    t = times(1.0)
    phase = math.tau * pitch(note) * t
    return shaped(np.sin(phase + 1.1 * np.exp(-t / 0.18) * np.sin(phase)), 0.008, 0.24)


def keys(note: int) -> Wave:
    """An electric piano: a sine whose brightness dies away before it does."""
    t = times(1.8)
    phase = math.tau * pitch(note) * t
    return shaped(np.sin(phase + 1.3 * np.exp(-t / 0.25) * np.sin(phase)), 0.005, 0.42)


def pluck(note: int) -> Wave:
    return mallet(pitch(note), 0.2, tuple((float(n), 1.0 / n) for n in range(1, 7)))


def marimba(note: int) -> Wave:
    return mallet(pitch(note), 0.17, ((1.0, 1.0), (4.0, 0.3), (9.2, 0.08)))


def glass(note: int) -> Wave:
    return bell(pitch(note), 0.4)


def reed(note: int) -> Wave:
    t = times(1.3)
    phase = math.tau * pitch(note) * t + 0.5 * np.minimum(t, 0.5) * np.sin(math.tau * 5.2 * t)
    return shaped(
        0.75 * np.sin(phase) + 0.18 * np.sin(3 * phase) + 0.06 * np.sin(5 * phase), 0.03, 0.3
    )


def kick(note: int) -> Wave:
    return glide(130, 48, 0.025, 0.085)


def snare(note: int) -> Wave:
    return layered(0.7 * hiss(2200, 2.4, 0.002, 0.045), 0.3 * glide(240, 175, 0.02, 0.035))


def hat(note: int) -> Wave:
    return hiss(8500, 1.0, 0.002, 0.016)
