"""A small synthesiser. Sounds are dry mono arrays, pitches are in hertz and times in seconds."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.floating]

SAMPLE_RATE = 48_000
# numpy gives up the interpreter lock past 500 values, and the live stream would queue to regain it.
BLOCK_SAMPLES = 240
HIGHEST_PARTIAL_HZ = 17_000
_MIDDLE_C_HZ = 261.626
_PENTATONIC = (0, 2, 4, 7, 9)
_RING_OUT = 5.5  # a sound is kept for this many decay times, by when it is 48 dB down
_TABLE_SAMPLES = 8192


def pitch(semitones: float) -> float:
    """From middle C."""
    return _MIDDLE_C_HZ * math.pow(2.0, semitones / 12)


def scale(step: int) -> float:
    """A step of C major pentatonic from middle C, which fits every tune and every other effect."""
    octave, degree = divmod(step, len(_PENTATONIC))
    return pitch(12 * octave + _PENTATONIC[degree])


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * SAMPLE_RATE), dtype=np.float32) / SAMPLE_RATE


def ringing(decay: float, attack: float = 0.0) -> float:
    """How long a sound with this envelope lasts."""
    return attack + decay * _RING_OUT


def shaped(wave: Wave, attack: float, decay: float) -> Wave:
    """A rise and an exponential fall, ending on zero so that it cannot click."""
    t = np.arange(len(wave), dtype=np.float32) / SAMPLE_RATE
    edges = np.minimum(np.minimum(t / attack, (t[-1] - t) / 0.01), 1.0)
    result: Wave = wave * edges * np.exp(-np.maximum(t - attack, 0.0) / decay)
    return result


def swelled(wave: Wave, peak: float = 0.5) -> Wave:
    """A smooth rise from silence and back to it, loudest at this share of its length."""
    share = np.interp(np.linspace(0.0, 1.0, len(wave)), (0.0, peak, 1.0), (0.0, 0.5, 1.0))
    result: Wave = wave * np.sin(math.pi * share.astype(np.float32)) ** 2
    return result


def mallet(
    hertz: float,
    decay: float,
    partials: Sequence[tuple[float, float]] = ((1.0, 1.0), (2.0, 0.35), (4.0, 0.3), (6.0, 0.12)),
    damping: float = 0.5,
) -> Wave:
    """A struck body. Each partial is (ratio, level); damping makes the higher ones die sooner."""
    t = times(ringing(decay))
    wave: Wave = np.zeros_like(t)
    for ratio, level in partials:
        if hertz * ratio < HIGHEST_PARTIAL_HZ:
            faster = damping * max(ratio - 1, 0.0) / decay
            wave += level * np.sin(math.tau * hertz * ratio * t) * np.exp(-faster * t)
    return shaped(wave, 0.0008, decay) / sum(level for _, level in partials)


def bell(hertz: float, decay: float) -> Wave:
    partials = ((1.0, 1.0), (1.003, 0.4), (2.0, 0.5), (3.0, 0.3), (5.04, 0.25), (8.0, 0.15))
    return mallet(hertz, decay, partials, 0.3)


def glide(start: float, end: float, seconds: float, decay: float, grit: float = 0.0) -> Wave:
    """A sine that slides between two pitches: a thump going down, a bubble going up."""
    t = times(ringing(decay))
    phase = math.tau * (end * t + (start - end) * seconds * (1.0 - np.exp(-t / seconds)))
    return shaped(np.sin(phase + grit * np.sin(phase)), 0.002, decay)


def buzz(
    hertz: float, seconds: float, cutoff: float, vibrato: float = 0.0, even: float = 1.0
) -> Wave:
    """A steady sawtooth, low-passed. `vibrato` is in semitones; `even` at 0 makes it a square."""
    numbers = np.arange(1, int(HIGHEST_PARTIAL_HZ / hertz) + 1)
    levels = (
        np.where(numbers % 2, 1.0, even) / numbers / np.hypot(1, (numbers * hertz / cutoff) ** 2)
    )
    # Scattered phases keep its peaks low, and two detuned copies from swelling together.
    phases = np.random.default_rng(round(16 * hertz)).uniform(0.0, math.tau, len(numbers))
    table = np.fft.irfft(np.append(0.0, levels * np.exp(1j * phases)), _TABLE_SAMPLES)
    table = (table / (2.0 * table.std())).astype(np.float32)
    t = times(seconds)
    bend = vibrato * math.log(2) / 12 * np.minimum(t / 0.4, 1.0) * np.sin(math.tau * 5.3 * t)
    cycles = np.cumsum(1.0 + bend, dtype=np.float64) * (hertz / SAMPLE_RATE)
    wave: Wave = table[(cycles * _TABLE_SAMPLES).astype(np.int64) % _TABLE_SAMPLES]
    return wave


def colored(samples: int, response: Callable[[Wave], Wave], seed: int) -> Wave:
    """Noise with a gain for each frequency, at an RMS of 1. Its end runs into its start."""
    hertz = np.maximum(np.fft.rfftfreq(samples, 1 / SAMPLE_RATE), 1.0).astype(np.float32)
    white = np.random.default_rng(seed).standard_normal(2 * len(hertz), np.float32)
    wave = np.fft.irfft(white.view(np.complex64) * response(hertz), samples)
    result: Wave = wave / wave.std()
    return result


def band(center: float, octaves: float) -> Callable[[Wave], Wave]:
    """A response whose energy is spread evenly, by octaves, on both sides of its center."""
    return lambda hertz: np.exp(-((2 * np.log2(hertz / center) / octaves) ** 2)) / np.sqrt(hertz)


def noise_band(center: float, octaves: float, seconds: float, seed: int = 0) -> Wave:
    """Steady noise whose peaks reach about 1."""
    count = round(seconds * SAMPLE_RATE)
    return 0.33 * colored(1 << count.bit_length(), band(center, octaves), seed)[:count]


def hiss(center: float, octaves: float, attack: float, decay: float, seed: int = 0) -> Wave:
    """Noise in a band this many octaves wide: a click, a swish or a rumble."""
    return shaped(noise_band(center, octaves, ringing(decay, attack), seed), attack, decay)


def bent(wave: Wave, speeds: Wave) -> Wave:
    """Plays it at a speed that changes from sample to sample, and its pitch with it."""
    places = np.cumsum(speeds, dtype=np.float64)
    return np.interp(places, np.arange(len(wave)), wave, right=0.0).astype(np.float32)


def whoosh(start: float, end: float, seconds: float, peak: float = 0.5, seed: int = 0) -> Wave:
    """Air whose band moves from one frequency to another."""
    highest = max(start, end)
    speeds = np.geomspace(start, end, round(seconds * SAMPLE_RATE)) / highest
    return swelled(bent(noise_band(highest, 1.6, seconds, seed), speeds), peak)


def layered(*parts: Wave | tuple[float, Wave]) -> Wave:
    """Adds sounds together. A part may come as (seconds of delay, sound)."""
    timed = [part if isinstance(part, tuple) else (0.0, part) for part in parts]
    placed = [(round(delay * SAMPLE_RATE), wave) for delay, wave in timed]
    result = np.zeros(max(start + len(wave) for start, wave in placed), np.float32)
    for start, wave in placed:
        result[start : start + len(wave)] += wave
    return result


def arpeggio(
    steps: Sequence[int], gap: float, decay: float, voice: Callable[[float, float], Wave] = bell
) -> Wave:
    return layered(*((i * gap, voice(scale(step), decay)) for i, step in enumerate(steps)))
