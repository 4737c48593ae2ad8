"""A great hall of floating stone: air singing in the vaults, slabs that grind, and falling grit."""

from gpu_puzzles.audio import foley, loops, materials
from gpu_puzzles.audio.ambience import Ambience, Bed, Call
from gpu_puzzles.audio.reverb import Room
from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave, layered, scale, swelled


def _vaults(samples: int) -> Wave:
    hum = loops.singing(samples, (-1, 2, 4, 7), 31)
    return hum + 1.1 * loops.wash(samples, 260, 3.6, 32)


def _draught(samples: int) -> Wave:
    voices = loops.singing(samples, (7, 9, 12, 13, 16), 34)
    return voices + 0.6 * loops.wash(samples, 6500, 2.6, 36)


def _slab(take: int) -> Wave:
    """It sticks and slips against its neighbour, and comes to rest with a knock."""
    samples = (8 + 2 * take) * SAMPLE_RATE // 4
    rock = loops.wash(samples, 240 + 40 * take, 2.0, take) + 0.5 * loops.wash(samples, 1400, 2.0, 9)
    grind = swelled(0.25 * rock * loops.flutter(samples, 24.0, 0.9, take), 0.6)
    knock = layered(foley.thud(-11 + take, 0.12), 0.5 * materials.wood(scale(take - 1), 0.04))
    return layered(grind, (0.85 * samples / SAMPLE_RATE, 0.6 * knock))


def _grit(take: int) -> Wave:
    return foley.crackle(2400 + 500 * take, 22 + 6 * take, 1.3, take)


def _crystal(take: int) -> Wave:
    return swelled(materials.glass(scale(12 + take), 0.7), 0.2)


AMBIENCE = Ambience(
    Room(seconds=2.8, wet=0.42, damping=0.45),
    beds=(
        Bed(_vaults, 12.8, lufs=-39.0, swell_db=4.0, swell_seconds=13.0),
        Bed(_draught, 9.0, lufs=-43.0, swell_db=9.0, swell_seconds=8.9),
    ),
    calls=(Call(_slab, 4, 12.7, 0.1), Call(_grit, 4, 8.3, 0.09), Call(_crystal, 6, 7.1, 0.13)),
)
