"""Water, debris and fire. A seed picks one take of each."""

from collections.abc import Callable

import numpy as np

from gpu_puzzles.audio.materials import click
from gpu_puzzles.audio.synth import Wave, glide, hiss, layered, scale


def scattered(piece: Callable[[float], Wave], count: int, seconds: float, seed: int = 0) -> Wave:
    """Many small sounds that thin out and fade. `piece` makes one from a number in [0, 1)."""
    draws = np.random.default_rng(seed).random((count, 3)).tolist()
    return layered(
        *(
            (seconds * late**1.7, (1.0 - 0.75 * late) * (0.45 + 0.55 * force) * piece(kind))
            for late, force, kind in draws
        )
    )


def thud(step: int, decay: float) -> Wave:
    """Weight. It falls onto a step of the scale, and a small speaker still plays its overtones."""
    hertz = scale(step)
    return glide(2.6 * hertz, hertz, 0.16 * decay, decay, grit=1.1)


def droplet(hertz: float, decay: float = 0.03) -> Wave:
    """A bubble rings higher as it nears the surface."""
    return layered(glide(0.55 * hertz, hertz, 0.3 * decay, decay, 0.15), 0.2 * click(3500))


def bubbles(hertz: float, count: int, seconds: float, seed: int = 0) -> Wave:
    """Of all sizes, over two octaves from this pitch, and too short to have one of their own."""

    def bubble(kind: float) -> Wave:
        size = hertz * 4.0**kind
        return glide(0.7 * size, 1.5 * size, 0.02, 0.012 - 0.007 * kind)

    return scattered(bubble, count, seconds, seed)


def splash(seconds: float, seed: int = 0) -> Wave:
    """A slap, the spray, and the drops falling back."""
    return layered(
        0.55 * hiss(1500, 2.4, 0.004, 0.1 * seconds, seed),
        0.4 * hiss(5500, 2.0, 0.1 * seconds, 0.25 * seconds, seed + 1),
        (0.08 * seconds, 0.3 * bubbles(900, round(5 + 34 * seconds), seconds, seed)),
    )


def shards(
    material: Callable[[float, float], Wave], count: int, seconds: float, seed: int = 0
) -> Wave:
    """Splinters that ring on high steps of the scale as they land."""
    notes = [material(scale(step), 0.022) for step in range(14, 22)]
    return scattered(lambda kind: notes[int(kind * len(notes))], count, seconds, seed)


def crackle(hertz: float, count: int, seconds: float, seed: int = 0) -> Wave:
    """Dry snaps: grit, sparks or a spreading crack."""
    snaps = [click(hertz * spread, seed) for spread in (0.55, 0.8, 1.0, 1.3, 1.8)]
    return scattered(lambda kind: snaps[int(kind * len(snaps))], count, seconds, seed)


def explosion(decay: float, seed: int = 0) -> Wave:
    """A crack, a roar and a drop to the low A. Overdrive packs them into one blow."""
    blow = layered(
        0.6 * thud(-11, decay),
        0.5 * hiss(220, 2.5, 0.004, 1.1 * decay, seed),
        0.9 * hiss(1100, 2.6, 0.002, 0.7 * decay, seed + 1),
        0.7 * hiss(4200, 2.4, 0.0005, 0.25 * decay, seed + 2),
    )
    return layered(0.8 * np.tanh(1.5 * blow), (0.04, 0.22 * crackle(3000, 24, 3.5 * decay, seed)))
