"""A glass tank on a reef: the swell overhead, snapping shrimp, rising bubbles and a far whale."""

import numpy as np

from gpu_puzzles.audio import foley, loops, materials
from gpu_puzzles.audio.ambience import Ambience, Bed, Call
from gpu_puzzles.audio.reverb import Room
from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave, bent, buzz, layered, scale, swelled

_WHALE_SECONDS = 2.6
_WHALE_SONGS = ((2, 4, 3), (5, 3, 4), (3, 5, 2), (4, 7, 5))  # the steps that it slides between


def _swell(samples: int) -> Wave:
    deep = loops.wash(samples, 220, 2.0, 11) * loops.flutter(samples, 3.0, 0.3, 12)
    surf, tank = loops.wash(samples, 900, 2.4, 13), loops.singing(samples, (5, 8, 12), 15)
    water: Wave = deep + 0.35 * surf + 0.25 * tank
    return water


def _shrimp(samples: int) -> Wave:
    snaps = [materials.click(hertz, hertz) for hertz in (3000, 4500, 6000, 8000)]
    return loops.sprinkled(samples, snaps, 70.0, 16)


def _stream(samples: int) -> Wave:
    return loops.sprinkled(samples, [foley.bubbles(700, 2, 0.08, n) for n in range(24)], 22.0, 17)


def _vent(take: int) -> Wave:
    return foley.bubbles(330 + 70 * take, 16 + 4 * take, 0.9 + 0.2 * take, take)


def _whale(take: int) -> Wave:
    song = np.repeat([scale(step) for step in _WHALE_SONGS[take]], 2)
    shares = np.linspace(0.0, 1.0, round(_WHALE_SECONDS * SAMPLE_RATE))
    hertz = np.interp(shares, (0.0, 0.12, 0.3, 0.55, 0.72, 1.0), song)
    voice = swelled(bent(buzz(song.max(), _WHALE_SECONDS, 900, 0.1), hertz / song.max()), 0.4)
    return layered(voice, (0.45, 0.35 * voice))


AMBIENCE = Ambience(
    Room(seconds=1.1, wet=0.36, damping=0.8),
    beds=(
        Bed(_swell, 7.5, lufs=-38.0, swell_db=7.0, swell_seconds=6.1),
        Bed(_stream, 12.8, lufs=-39.0, swell_db=9.0, swell_seconds=4.3),
        Bed(_shrimp, 9.0, lufs=-46.0),
    ),
    calls=(Call(_vent, 6, 5.3, 0.06), Call(_whale, len(_WHALE_SONGS), 23.0, 0.04)),
)
