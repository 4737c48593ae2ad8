"""The sounds of Color Pop: jellies that wobble, slap and burst, higher with each link."""

import math

import numpy as np

from gpu_puzzles.audio import foley, materials
from gpu_puzzles.audio.synth import (
    Wave,
    arpeggio,
    bell,
    hiss,
    layered,
    mallet,
    ringing,
    scale,
    shaped,
    times,
    whoosh,
)

_LONGEST_CHAIN = 19
_WOBBLE_HZ = 17.0


def _jelly(hertz: float, decay: float) -> Wave:
    """Its pitch and brightness shake, and settle before it fades."""
    t = times(ringing(decay))
    shaking = np.exp(-2.0 * t / decay)
    phase = math.tau * hertz * t + 0.05 * hertz / _WOBBLE_HZ * shaking * np.sin(
        math.tau * _WOBBLE_HZ * t
    )
    return shaped(np.sin(phase + 1.2 * shaking * np.sin(2 * phase)), 0.003, decay)


def _link_step(link: int) -> int:
    return min(link, _LONGEST_CHAIN) + 4


def shift(column: int) -> Wave:
    return 0.09 * foley.droplet(scale(column + 7), 0.014)


def turn(rotation: int) -> Wave:
    twist = whoosh(2000, 5500, 0.06, seed=rotation)
    return layered(0.09 * _jelly(scale(rotation + 8), 0.03), 0.035 * twist)


def swish(step: int) -> Wave:
    return layered(0.07 * whoosh(4000, 1200, 0.16, 0.3), 0.035 * foley.bubbles(1200, 5, 0.14))


def squelch(row: int) -> Wave:
    """A wet slap, the wobble after it and the bubbles squeezed out, higher on a higher stack."""
    return layered(
        0.16 * foley.thud(row // 3 - 6, 0.035),
        0.22 * hiss(2600, 2.8, 0.001, 0.011, row),
        (0.008, 0.13 * _jelly(scale(4 + row // 2), 0.055)),
        (0.02, 0.06 * foley.bubbles(1100 + 50 * row, 4, 0.09, row)),
    )


def swell(link: int) -> Wave:
    """A note played backward, which leads into the link's pop."""
    note = mallet(scale(_link_step(link)), 0.082)[::-1]
    return layered(0.1 * note, 0.05 * whoosh(900, 3000 + 200 * link, 0.46, 0.9, link))


def pop(link: int) -> Wave:
    """The skin snaps and the drops fly. A long chain adds octaves below, to stay full."""
    step, weight = _link_step(link), min(link / 12, 1.0)
    parts = [
        (0.0, (0.3 + 0.06 * weight) * bell(scale(step), 0.12 + 0.14 * weight)),
        (0.0, 0.2 * materials.click(3200, link)),
        (0.0, (0.09 + 0.06 * weight) * foley.splash(0.25 + 0.5 * weight, link)),
        (0.0, (0.07 + 0.16 * weight) * foley.thud(step % 5 - 10, 0.05 + 0.1 * weight)),
    ]
    for index, lift in enumerate((0, 2, 1, 3)):
        parts.append((0.028 * index, 0.09 * foley.droplet(scale(step // 2 + 6 + lift), 0.02)))
    if link >= 5:
        parts.append((0.03, 0.1 * weight * _jelly(scale(step - 5), 0.2)))
    if link >= 9:
        parts.append((0.02, 0.13 * materials.light(scale(step - 5), 0.3)))
    return layered(*parts)


def level_up(step: int) -> Wave:
    return layered(
        0.17 * arpeggio((8, 10, 12, 15), 0.06, 0.14), 0.05 * foley.bubbles(1000, 14, 0.5)
    )
