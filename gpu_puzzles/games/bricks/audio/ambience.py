"""A glass court over a night highway: wind on the panes, far traffic, and cars passing below."""

import numpy as np

from gpu_puzzles.audio import loops
from gpu_puzzles.audio.ambience import Ambience, Bed, Call
from gpu_puzzles.audio.reverb import Room
from gpu_puzzles.audio.synth import Wave, bent, buzz, noise_band, scale, swelled, times

_PASS_SECONDS = 5.0
_DOPPLER = 0.07  # a car's speed against that of sound


def _traffic(samples: int) -> Wave:
    engines, tyres = loops.wash(samples, 150, 2.2, 21), loops.wash(samples, 900, 2.6, 23)
    return 0.8 * engines + tyres


def _wind(samples: int) -> Wave:
    air = loops.wash(samples, 5200, 2.6, 25) + 0.8 * loops.singing(samples, (9, 12, 14), 26)
    return air * loops.flutter(samples, 5.0, 0.15, 27)


def _car(take: int) -> Wave:
    """It crosses from one side to the other, brightest when nearest, and its pitch drops."""
    along = (times(_PASS_SECONDS) - _PASS_SECONDS / 2) / (0.45 + 0.12 * take)
    near = 1.0 / np.hypot(1.0, along)
    side, longer = along * near, 1.1 * _PASS_SECONDS
    body = noise_band(850, 2.0, longer, take) + 0.3 * buzz(scale(-6 - take // 2), longer, 500)
    spray = near**2 * noise_band(3800, 2.0, _PASS_SECONDS, take + 10)
    sound = swelled(near * (bent(body, 1.0 - _DOPPLER * side) + 0.55 * spray))
    heading = 0.85 * side * (-1) ** take
    return np.stack([sound * np.sqrt(1.0 - heading), sound * np.sqrt(1.0 + heading)])


AMBIENCE = Ambience(
    Room(seconds=1.2, wet=0.3, damping=0.2),
    beds=(
        Bed(_traffic, 12.8, lufs=-40.0, swell_db=4.0),
        Bed(_wind, 9.0, lufs=-44.0, swell_db=10.0, swell_seconds=9.1),
    ),
    calls=(Call(_car, 6, 5.1, 0.085, spread=0.2),),
)
