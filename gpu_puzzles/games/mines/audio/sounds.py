"""The sounds of Mines: tiles that dip in the harbour, cloth flags, depth charges and fireworks."""

from gpu_puzzles.audio import foley, materials
from gpu_puzzles.audio.synth import Wave, glide, hiss, layered, mallet, scale, whoosh


def tap(number: int) -> Wave:
    """The tile rings, higher for a higher number, and the water closes over it."""
    return layered(
        0.3 * materials.ceramic(scale(8 + number), 0.07),
        (0.02, 0.13 * foley.droplet(scale(3 + number), 0.026)),
        (0.02, 0.13 * foley.splash(0.2, number)),
    )


def bubble(step: int) -> Wave:
    hertz = scale(7 + step)
    return layered(0.12 * foley.droplet(hertz, 0.03), 0.15 * materials.glass(hertz, 0.12))


def surge(step: int) -> Wave:
    """A wave runs over the sinking tiles."""
    seconds = 0.6 + 0.25 * step
    return layered(
        0.13 * whoosh(600, 2600 + 500 * step, seconds, 0.3, step),
        0.12 * foley.thud(-10, 0.07 + 0.03 * step),
        (0.12, 0.1 * foley.splash(seconds, step)),
    )


def plant(step: int) -> Wave:
    """The cloth flaps on its way down, and the pole strikes home."""
    flaps = ((0.03 * index, 0.07 * hiss(2600, 2.0, 0.006, 0.009, index)) for index in range(3))
    return layered(
        *flaps,
        (0.09, 0.32 * materials.wood(scale(step + 2), 0.04)),
        (0.11, 0.04 * foley.bubbles(900, 3, 0.1, step)),
    )


def pluck(step: int) -> Wave:
    cork = foley.droplet(scale(7 + 2 * step), 0.026)
    return layered(0.14 * cork, 0.06 * whoosh(1800, 5000, 0.11, 0.3))


def sonar(step: int) -> Wave:
    ping = mallet(scale(12 + step), 0.2, ((1.0, 1.0), (1.004, 0.4), (2.0, 0.12)))
    return layered(0.15 * ping, (0.3, 0.05 * ping))


def blast(step: int) -> Wave:
    """The charge, the column of water, and the rain of it."""
    return layered(0.6 * foley.explosion(0.3), (0.1, 0.5 * foley.splash(1.7)))


def echo(step: int) -> Wave:
    """A mine further off."""
    return layered(0.2 * foley.explosion(0.07, step), (0.04, 0.14 * foley.splash(0.45, step)))


def firework(step: int) -> Wave:
    """The report, a star that rings higher for each shell, and its glitter."""
    hertz = scale(5 + step)
    return layered(
        0.24 * foley.explosion(0.045, step),
        0.13 * materials.glass(hertz, 0.16),
        0.03 * glide(1.5 * hertz, 2 * hertz, 0.02, 0.12),
        (0.16, 0.2 * foley.crackle(5200, 36, 0.9, step)),
    )
