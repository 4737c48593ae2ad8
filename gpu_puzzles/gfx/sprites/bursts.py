"""Particle bursts as sprites. Their records never change: shaders work each particle out by age."""

from functools import lru_cache
from typing import NamedTuple

from gpu_puzzles.fx.cues import Burst, Particle
from gpu_puzzles.gfx.sprites.record import (
    DEGREES_PER_RADIAN,
    SpriteDict,
    extra_layout,
    record,
    rgba,
)

# Births and the time reach shaders wrapped to this period, which is longer than any effect.
WRAP_SECONDS = 64.0

# The kinds that share a shader make a family. A sprite stands for up to this many of a burst's
# particles at the medium tier, and a larger burst takes several.
PARTICLES_PER_SPRITE = {"debris": 8, "droplet": 16, "spark": 16}
_FAMILIES = {
    Particle.SHARD: "debris",
    Particle.BLOCK: "debris",
    Particle.DROPLET: "droplet",
    Particle.SPARK: "spark",
    Particle.MOTE: "spark",
}
_SEED_MASK = 0xFFFFFF  # a float holds this many bits

_pack = extra_layout(20).pack  # as lib/particle.glsl reads it


class BurstSprites(NamedTuple):
    """Each family's sprites, and its number of particles at the medium tier."""

    bursts: list[Burst]
    sprites: dict[str, SpriteDict]
    particles: dict[str, int]

    def following(self, bursts: list[Burst]) -> "BurstSprites":
        """Mostly these are the same bursts, with or without some new ones after them."""
        before = self if bursts[: len(self.bursts)] == self.bursts else NO_BURSTS
        if len(bursts) == len(before.bursts):
            return before
        sprites, particles = before.sprites.copy(), before.particles.copy()
        for family, count, records in map(_records, bursts[len(before.bursts) :]):
            if sprites[family] is before.sprites[family]:
                sprites[family] = sprites[family].copy()
            sprites[family].update(records)
            particles[family] += count
        return BurstSprites(bursts, sprites, particles)


NO_BURSTS = BurstSprites(
    [], {family: {} for family in PARTICLES_PER_SPRITE}, dict.fromkeys(PARTICLES_PER_SPRITE, 0)
)


@lru_cache(maxsize=2048)
def _records(burst: Burst) -> tuple[str, int, SpriteDict]:
    """The sprite is the emitter: its size is where they are born, and its angle their heading."""
    birth, _, (x, y, z), color, particles, spray, seed = burst
    family, records = _FAMILIES[spray.particle], SpriteDict()
    emitter = ((x, y), z, (spray.width, spray.height), spray.heading * DEGREES_PER_RADIAN)
    for part in range(-(-particles // PARTICLES_PER_SPRITE[family])):
        extra = _pack(
            spray.speed, spray.slowest, spray.life, spray.size,
            spray.gravity, spray.drag, spray.lift, spray.rise,
            birth % WRAP_SECONDS, spray.glow, spray.spread, spray.particle,
            part, particles, seed & _SEED_MASK, spray.metal,
            spray.ground, spray.sink, spray.bed, spray.roughness,
        )  # fmt: skip
        records[seed, part] = record((*emitter, rgba(color), "", extra))
    return family, particles, records
