"""Still water at dusk: ripples at the plinth, crickets, frogs, and chimes among the lanterns."""

import math

import numpy as np

from gpu_puzzles.audio import foley, loops, materials
from gpu_puzzles.audio.ambience import Ambience, Bed, Call
from gpu_puzzles.audio.reverb import Room
from gpu_puzzles.audio.synth import Wave, layered, scale, swelled, times


def _water(samples: int) -> Wave:
    laps = [foley.bubbles(450, 4, 0.12, seed) for seed in range(9)]
    lapping = loops.wash(samples, 750, 2.6, 1) * loops.flutter(samples, 4.0, 0.5, 2)
    return 0.6 * lapping + loops.sprinkled(samples, laps, 5.0, 5)


def _reeds(samples: int) -> Wave:
    return loops.wash(samples, 6000, 2.4, 3) * loops.flutter(samples, 9.0, 0.25, 4)


def _crickets(samples: int) -> Wave:
    def chirp(step: int, pulses: int) -> Wave:
        pulse = swelled(np.sin(math.tau * scale(step) * times(0.022)))
        return layered(*((0.03 * index, pulse) for index in range(pulses)))

    near = loops.sprinkled(samples, [chirp(20, 3), chirp(20, 4), chirp(21, 3)], 3.0, 6)
    meadow = loops.wash(samples, scale(23), 0.15, 7) * loops.flutter(samples, 28.0, 0.7, 8)
    return near + 0.3 * meadow


def _chimes(take: int) -> Wave:
    tubes = [materials.glass(scale(step), 0.5) for step in (13, 14, 15, 17, 18)]
    return foley.scattered(lambda kind: tubes[int(kind * len(tubes))], 3 + take, 1.6, take)


def _drop(take: int) -> Wave:
    return layered(foley.droplet(scale(8 + take)), (0.16, 0.3 * foley.droplet(scale(12 + take))))


def _frog(take: int) -> Wave:
    pulses = (materials.wood(scale(4 + take % 2), 0.004) for _ in range(9 + take))
    croak = swelled(layered(*((0.017 * i, pulse) for i, pulse in enumerate(pulses))), 0.6)
    return layered(*((0.33 * index, croak) for index in range(2 + take // 2)))


AMBIENCE = Ambience(
    Room(seconds=1.5, wet=0.34, damping=0.55),
    beds=(
        Bed(_water, 12.8, lufs=-39.0, swell_db=8.0, swell_seconds=3.7),
        Bed(_crickets, 9.0, lufs=-41.0, swell_db=7.0, swell_seconds=11.0),
        Bed(_reeds, 5.0, lufs=-48.0, swell_db=9.0, swell_seconds=8.3),
    ),
    calls=(Call(_chimes, 4, 13.0, 0.08), Call(_drop, 6, 4.7, 0.05), Call(_frog, 4, 10.3, 0.16)),
)
