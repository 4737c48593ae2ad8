"""A night harbour: waves on the quay, wind in the rigging, a bell buoy, ropes and a far foghorn."""

import numpy as np

from gpu_puzzles.audio import foley, loops, materials
from gpu_puzzles.audio.ambience import Ambience, Bed, Call
from gpu_puzzles.audio.reverb import Room
from gpu_puzzles.audio.synth import Wave, buzz, layered, scale, swelled, whoosh

_WAVE_SECONDS = 5.3


def _sea(samples: int) -> Wave:
    slaps = loops.sprinkled(samples, [foley.bubbles(380, 5, 0.15, n) for n in range(9)], 9.0, 43)
    return loops.wash(samples, 420, 3.0, 44) * loops.flutter(samples, 4.0, 0.3, 41) + 0.6 * slaps


def _foam(samples: int) -> Wave:
    return loops.wash(samples, 5000, 2.6, 42) * loops.flutter(samples, 30.0, 0.3, 48)


def _rigging(samples: int) -> Wave:
    return loops.wash(samples, 1300, 1.6, 45) + 0.7 * loops.singing(samples, (7, 9, 12), 46)


def _wave(take: int) -> Wave:
    return layered(whoosh(350, 1300, 1.8, 0.6, take), (0.95, 0.8 * foley.splash(1.4, take)))


def _buoy(take: int) -> Wave:
    stroke = materials.gold(scale(9), 0.55)
    return layered(*(((0.7 + 0.11 * take) * i, 0.6**i * stroke) for i in range(1 + take % 3)))


def _rope(take: int) -> Wave:
    """It slips on its post, faster as the strain grows."""
    slip, gaps = materials.wood(scale(2 + take), 0.005), np.geomspace(0.05, 0.013, 24 + 4 * take)
    return swelled(layered(*((when, slip) for when in np.cumsum(gaps).tolist())), 0.7)


def _foghorn(take: int) -> Wave:
    pipes = (buzz(scale(step), 2.6 + 0.7 * take, 650) for step in (-6, -3))
    horn = swelled(layered(*pipes), 0.2)
    return layered(horn, (0.8, 0.3 * horn))


AMBIENCE = Ambience(
    Room(seconds=1.9, wet=0.32, damping=0.65),
    beds=(
        Bed(_sea, 12.8, lufs=-38.0, swell_db=9.0, swell_seconds=_WAVE_SECONDS),
        Bed(_foam, 7.5, -44.0, swell_db=11.0, swell_seconds=_WAVE_SECONDS, swell_delay_seconds=0.7),
        Bed(_rigging, 9.0, lufs=-45.0, swell_db=9.0, swell_seconds=12.0),
    ),
    calls=(
        Call(_wave, 4, 7.9, 0.075),
        Call(_buoy, 4, 11.3, 0.075),
        Call(_rope, 4, 14.9, 0.13),
        Call(_foghorn, 2, 37.0, 0.03),
    ),
)
