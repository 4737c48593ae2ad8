"""The band that plays the tunes. Each instrument takes semitones from middle C."""

import math

import numpy as np

from gpu_puzzles.audio import materials
from gpu_puzzles.audio.foley import thud
from gpu_puzzles.audio.synth import (
    Wave,
    buzz,
    glide,
    hiss,
    layered,
    mallet,
    noise_band,
    pitch,
    shaped,
    swelled,
    times,
)

_PAD_SECONDS, _PAD_PEAK_SHARE = 4.2, 0.25
_DETUNES = (0.996, 1.0, 1.004)


def _ensemble(hertz: float, seconds: float, cutoff: float, even: float = 1.0) -> Wave:
    players = (buzz(hertz * detune, seconds, cutoff, 0.04, even) for detune in _DETUNES)
    return layered(*players) / len(_DETUNES)


def strings(note: int) -> Wave:
    bow = 0.025 * noise_band(6000, 2.0, _PAD_SECONDS)
    low, high = (_ensemble(pitch(note + up), _PAD_SECONDS, 1500 + 300 * up) for up in (0, 12))
    return swelled(0.8 * low + 0.65 * high + bow, _PAD_PEAK_SHARE)


def flutes(note: int) -> Wave:
    breath = 0.035 * noise_band(7000, 2.4, _PAD_SECONDS)
    low, high = (_ensemble(pitch(note + up), _PAD_SECONDS, 900 + 160 * up, 0.35) for up in (0, 12))
    return swelled(0.85 * low + 0.5 * high + breath, _PAD_PEAK_SHARE)


def organ(note: int) -> Wave:
    ranks = ((0, 0.45), (12, 0.3), (24, 0.25), (36, 0.12))
    pipes = (level * buzz(pitch(note + up + 0.002 * up), _PAD_SECONDS, 2600) for up, level in ranks)
    return swelled(layered(*pipes), _PAD_PEAK_SHARE)


def bass(note: int) -> Wave:
    """Its overtones carry the line on a speaker that cannot play the note itself."""
    hertz = pitch(note)
    finger = shaped(buzz(hertz, 1.0, 2200), 0.003, 0.09)
    return layered(0.8 * shaped(buzz(hertz, 1.3, 600), 0.006, 0.24), 0.6 * finger)


def keys(note: int) -> Wave:
    """An electric piano: a sine whose brightness dies away before it does, and the tine's ping."""
    t = times(2.2)
    phase = math.tau * pitch(note) * t
    tone = np.sin(phase + (0.5 + 1.6 * np.exp(-t / 0.25)) * np.sin(phase))
    tine = 0.22 * np.sin(8 * phase) * np.exp(-t / 0.07)
    return layered(0.8 * shaped(tone + tine, 0.002, 0.42), 0.12 * materials.click(3000))


def harp(note: int) -> Wave:
    """A string plucked near its end."""
    partials = [(float(n), abs(math.sin(0.47 * n)) / n) for n in range(1, 15)]
    return layered(1.8 * mallet(pitch(note), 0.38, partials, 0.35), 0.15 * materials.click(4000))


def pluck(note: int) -> Wave:
    """A synthesiser's filter snapping shut."""
    hertz = pitch(note)
    snap = shaped(_ensemble(hertz, 0.4, 8000), 0.001, 0.06)
    return layered(1.1 * snap, 0.5 * shaped(buzz(hertz, 0.9, 1600), 0.004, 0.16))


def marimba(note: int) -> Wave:
    bar = mallet(pitch(note), 0.17, ((1.0, 1.0), (4.0, 0.5), (10.08, 0.2)), 0.45)
    return layered(1.2 * bar, 0.25 * materials.click(2600))


def steel_drum(note: int) -> Wave:
    partials = ((1.0, 1.0), (2.004, 0.8), (3.0, 0.4), (4.01, 0.3), (6.02, 0.15))
    return layered(1.7 * mallet(pitch(note), 0.24, partials, 0.2), 0.15 * materials.click(3500))


def glass(note: int) -> Wave:
    return materials.glass(pitch(note), 0.45)


def reed(note: int) -> Wave:
    """A concertina: two reeds a little apart."""
    reeds = (buzz(pitch(note) * detune, 1.5, 3000, 0.06, even=0.45) for detune in (0.998, 1.003))
    return swelled(layered(0.5 * next(reeds), 0.25 * next(reeds)), 0.08)


def saw(note: int) -> Wave:
    """A synthesiser's lead, with a tape echo."""
    tone = layered(
        0.7 * buzz(pitch(note), 1.3, 4500, 0.2), 0.3 * buzz(pitch(note + 0.1), 1.3, 7000)
    )
    voice = shaped(tone, 0.012, 0.24)
    return layered(voice, (0.4, 0.3 * voice))


def kick(note: int) -> Wave:
    return layered(thud(-11, 0.075), 0.45 * materials.click(2800))


def snare(note: int) -> Wave:
    wires = layered(0.7 * hiss(1900, 2.2, 0.001, 0.04), 0.5 * hiss(6500, 1.8, 0.001, 0.07, 1))
    return layered(wires, 0.3 * glide(300, pitch(-3), 0.008, 0.035))


def rim(note: int) -> Wave:
    """A stick on the rim, and a brush."""
    return layered(0.7 * materials.wood(pitch(21), 0.016), 0.3 * hiss(5000, 2.2, 0.004, 0.05))


def hat(note: int) -> Wave:
    return 1.3 * hiss(10500, 1.3, 0.0006, 0.026)


def shaker(note: int) -> Wave:
    return 1.2 * hiss(9000, 1.5, 0.014, 0.028)
