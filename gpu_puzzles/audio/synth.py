"""A small synthesiser. Sounds are mono arrays, and pitches are in hertz."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.floating]

SAMPLE_RATE = 48_000
_MIDDLE_C_HZ = 261.626
_PENTATONIC = (0, 2, 4, 7, 9)
_RING_OUT = 5.5  # a sound is kept for this many decay times, by when it is 48 dB down


def pitch(semitones: float) -> float:
    """From middle C."""
    return _MIDDLE_C_HZ * math.pow(2.0, semitones / 12)


def scale(step: int) -> float:
    """A step of C major pentatonic from middle C, so that no two effects can clash."""
    octave, degree = divmod(step, len(_PENTATONIC))
    return pitch(12 * octave + _PENTATONIC[degree])


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float32) / SAMPLE_RATE


def shaped(wave: Wave, attack: float, decay: float) -> Wave:
    """A quick rise and an exponential fall, ending on zero so that it cannot click."""
    t = np.arange(len(wave), dtype=np.float32) / SAMPLE_RATE
    edges = np.minimum(np.minimum(t / attack, (t[-1] - t) / 0.01), 1.0)
    result: Wave = wave * edges * np.exp(-np.maximum(t - attack, 0.0) / decay)
    return result


def mallet(
    hertz: float,
    decay: float,
    partials: Sequence[tuple[float, float]] = ((1.0, 1.0), (2.0, 0.25), (4.0, 0.18)),
) -> Wave:
    """A struck bar. Each partial is (ratio, level), and the higher ones die sooner."""
    t = times(decay * _RING_OUT)
    wave: Wave = np.zeros_like(t)
    for ratio, level in partials:
        if hertz * ratio < 0.4 * SAMPLE_RATE:
            wave += level * np.sin(math.tau * hertz * ratio * t) * np.exp(-t * (ratio - 1) / decay)
    return shaped(wave, 0.002, decay) / sum(level for _, level in partials)


def bell(hertz: float, decay: float) -> Wave:
    return mallet(hertz, decay, ((1.0, 1.0), (1.004, 0.5), (2.0, 0.4), (3.0, 0.25), (5.4, 0.2)))


def glide(start: float, end: float, seconds: float, decay: float, grit: float = 0.0) -> Wave:
    """A sine that slides between two pitches: a thump going down, a bubble going up."""
    t = times(decay * _RING_OUT)
    phase = math.tau * (end * t + (start - end) * seconds * (1.0 - np.exp(-t / seconds)))
    return shaped(np.sin(phase + grit * np.sin(phase)), 0.002, decay)


def hiss(center: float, octaves: float, attack: float, decay: float, seed: int = 0) -> Wave:
    """Noise in a band this many octaves wide: a click, a swish or a rumble."""
    count = round((attack + decay * _RING_OUT) * SAMPLE_RATE)
    size = 1 << count.bit_length()
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(size))
    distance = np.log2(np.maximum(np.fft.rfftfreq(size, 1 / SAMPLE_RATE), 1.0) / center)
    wave = np.fft.irfft(spectrum * np.exp(-((2 * distance / octaves) ** 2)))[:count]
    return shaped(wave / np.abs(wave).max(), attack, decay)


def layered(*parts: Wave | tuple[float, Wave]) -> Wave:
    """Adds sounds together. A part may come as (seconds of delay, sound)."""
    timed = [part if isinstance(part, tuple) else (0.0, part) for part in parts]
    placed = [(round(delay * SAMPLE_RATE), wave) for delay, wave in timed]
    result = np.zeros(max(start + len(wave) for start, wave in placed), np.float32)
    for start, wave in placed:
        result[start : start + len(wave)] += wave
    return result


def arpeggio(steps: Sequence[int], gap: float, decay: float) -> Wave:
    return layered(*((i * gap, bell(scale(step), decay)) for i, step in enumerate(steps)))


def in_room(wave: Wave, wet: float = 0.16, seconds: float = 0.7) -> Wave:
    """Stereo, with a soft reverberation."""
    t = times(seconds)
    tails = np.random.default_rng(1).standard_normal((2, len(t))).astype(np.float32)
    tails *= np.exp(-6.0 * t / seconds) * np.minimum(t / 0.02, 1.0)
    tails /= np.sqrt((tails * tails).sum(axis=1, keepdims=True))
    count = len(wave) + len(t)
    size = 1 << count.bit_length()
    hertz = np.fft.rfftfreq(size, 1 / SAMPLE_RATE)
    warmth = hertz / (hertz + 200.0) / (1.0 + (hertz / 5000.0) ** 2)
    echo = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(tails, size) * warmth)
    stereo = (wet * echo[:, :count].T).astype(np.float32)
    stereo[: len(wave)] += wave[:, None]
    return stereo
