"""The sounds of Blockfall: cut gems set down on stone, and chimes that climb with a combo."""

from gpu_puzzles.audio import foley, materials
from gpu_puzzles.audio.synth import Wave, arpeggio, hiss, layered, scale, whoosh


def shift(column: int) -> Wave:
    return 0.09 * materials.gem(scale(10 + column // 3), 0.011)


def turn(position: int) -> Wave:
    """One facet after another catches."""
    facets = arpeggio((9 + position, 11 + position), 0.022, 0.02, materials.gem)
    return layered(0.09 * facets, 0.035 * whoosh(3000, 7000, 0.07, seed=position))


def wedge(step: int) -> Wave:
    """A turn that sets up a spin."""
    return 0.18 * arpeggio((12, 15), 0.04, 0.1, materials.gem)


def touch(step: int) -> Wave:
    return 0.11 * materials.ceramic(scale(4), 0.014)


def lock(step: int) -> Wave:
    return layered(0.1 * foley.thud(-5, 0.03), 0.19 * materials.gem(scale(5 + step), 0.045))


def thump(step: int) -> Wave:
    return layered(
        0.19 * foley.thud(-10, 0.065),
        0.2 * hiss(1200, 2.6, 0.0006, 0.02, step),
        0.22 * materials.gem(scale(5 + step), 0.06),
        (0.02, 0.06 * foley.crackle(4500, 6, 0.14, step)),
    )


def swap(step: int) -> Wave:
    air = whoosh(1500, 6000, 0.15, 0.4)
    return layered(0.07 * air, (0.04, 0.13 * materials.glass(scale(12), 0.06)))


def chime(step: int) -> Wave:
    return 0.23 * materials.gem(scale(step + 1), 0.2)


def shatter(rows: int) -> Wave:
    return layered(
        0.17 * hiss(6500, 1.8, 0.001, 0.035 + 0.02 * rows, rows),
        0.26 * foley.crackle(2800, 4 + 2 * rows, 0.08, rows),
        (0.02, 0.16 * foley.shards(materials.gem, 6 + 6 * rows, 0.35 + 0.15 * rows, rows)),
    )


def boom(step: int) -> Wave:
    """The hall itself is struck."""
    return layered(0.3 * foley.explosion(0.22), 0.2 * materials.gold(scale(4), 0.5))


def level_up(step: int) -> Wave:
    run = arpeggio([7, 8, 10, 12, 15], 0.07, 0.2, materials.gem)
    return layered(0.19 * run, (0.28, 0.1 * materials.light(scale(10), 0.35)))
