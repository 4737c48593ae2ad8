"""The sounds of Bricks: a lamp of a ball in a glass court, and glazed bricks that break."""

from gpu_puzzles.audio import foley, materials
from gpu_puzzles.audio.synth import Wave, arpeggio, glide, hiss, layered, scale, whoosh


def paddle(step: int) -> Wave:
    spring = glide(scale(0), scale(5), 0.006, 0.05, grit=1.3)
    return layered(0.2 * spring, 0.16 * foley.thud(-5, 0.045), 0.22 * materials.click(2600))


def rail(step: int) -> Wave:
    """A thick pane."""
    return layered(0.15 * materials.glass(scale(8), 0.04), 0.06 * foley.thud(-2, 0.02))


def steel(step: int) -> Wave:
    return 0.22 * materials.steel(scale(9), 0.09)


def crack(left: int) -> Wave:
    """The glaze crazes, and the brick rings higher as less of it is left."""
    knock = materials.ceramic(scale(8 - left), 0.04)
    return layered(0.22 * knock, 0.16 * foley.crackle(3800, 7, 0.07, left))


def shatter(combo: int) -> Wave:
    return layered(
        0.21 * materials.enamel(scale(5 + combo), 0.11),
        0.15 * hiss(1600, 2.4, 0.0006, 0.018, combo),
        0.07 * hiss(7000, 1.6, 0.001, 0.04, combo),
        (0.03, 0.075 * foley.shards(materials.ceramic, 7, 0.36, combo)),
    )


def blast(step: int) -> Wave:
    """The valley sends it back."""
    answer = hiss(600, 2.4, 0.06, 0.2, step)
    return layered(0.24 * foley.explosion(0.1 + 0.01 * step, step), (0.32, 0.04 * answer))


def launch(step: int) -> Wave:
    rise = glide(scale(3), scale(10), 0.018, 0.08, grit=1.0)
    return layered(0.15 * rise, 0.1 * whoosh(1200, 7000, 0.25, 0.25))


def power_up(step: int) -> Wave:
    run = arpeggio([step + n for n in (7, 9, 10, 12)], 0.045, 0.12, materials.gem)
    return layered(0.22 * run, 0.06 * whoosh(2000, 9000, 0.35, 0.4))


def drain(step: int) -> Wave:
    """The lamp fizzes out as it falls to the road."""
    fall = glide(scale(12), scale(-1), 0.05 + 0.03 * step, 0.14 + 0.12 * step, grit=1.6)
    rush = whoosh(5000, 500, 0.5 + 0.4 * step, 0.15)
    return layered(0.17 * fall, 0.12 * rush, 0.1 * foley.crackle(5000, 14, 0.4))
