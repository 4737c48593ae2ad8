"""The sounds of a match. A step is an attack's size, from 1 to `HEAVIEST`."""

from gpu_puzzles.audio import foley, materials
from gpu_puzzles.audio.synth import Wave, arpeggio, bell, hiss, layered, scale, whoosh

HEAVIEST = 8


def launch(step: int) -> Wave:
    """It lasts as long as the flight."""
    air = whoosh(700, 3500 + 500 * step, 0.42, 0.75, step)
    return layered((0.08 + 0.008 * step) * air, 0.09 * materials.light(scale(6 + step), 0.1))


def strike(step: int) -> Wave:
    return layered(
        0.13 * foley.thud(-5, 0.04 + 0.008 * step),
        0.14 * hiss(3200, 2.4, 0.001, 0.03 + 0.006 * step),
        0.09 * foley.crackle(3600, 4 + 2 * step, 0.2, step),
    )


def parry(step: int) -> Wave:
    clash = arpeggio((12, 15 + step // 3), 0.03, 0.1, materials.gold)
    return layered(0.15 * clash, 0.08 * hiss(7000, 1.2, 0.001, 0.03))


def land(step: int) -> Wave:
    return layered(
        (0.16 + 0.012 * step) * foley.thud(-11, 0.08 + 0.015 * step),
        0.17 * hiss(420, 2.6, 0.003, 0.06 + 0.02 * step),
        (0.03, 0.08 * foley.crackle(1500, 4 + 2 * step, 0.3, step)),
    )


def knockout(step: int) -> Wave:
    return layered(0.28 * foley.explosion(0.25), 0.18 * bell(scale(-1), 0.5))


def round_won(step: int) -> Wave:
    return 0.2 * arpeggio((8, 10, 12, 15), 0.08, 0.22)


def round_lost(step: int) -> Wave:
    return 0.2 * arpeggio((9, 7, 4), 0.13, 0.22, materials.enamel)


def call(step: int) -> Wave:
    """Low to get ready, and high to go."""
    return 0.18 * arpeggio((step, step + 3), 0.01, 0.2)
