"""The cues of 2048. A merge's answer grows with its rank: a 4 is a tick, 2048 is an event."""

from gpu_puzzles.audio import jingles
from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.color import WHITE, blend
from gpu_puzzles.fx.cues import Particle, Point, Spray
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.games.twenty48.audio import sounds
from gpu_puzzles.games.twenty48.rules.logic import GOAL_RANK
from gpu_puzzles.games.twenty48.view.palette import GLASS_RANK, GOLD_RANK, tile_color
from gpu_puzzles.games.twenty48.view.tiles import PIXEL, RISE_CELLS, TURN_FROM_RANK

SHARDS_PER_RANK = 3
SHARD_SPEED_PER_RANK = 34 * PIXEL
SHAKE_PER_MERGE = 1.6 * PIXEL
SPARKS_FROM_RANK, RING_FROM_RANK, HEADLINE_FROM_RANK = 5, 10, 9
WAVE_FROM_RANK, WAVE_SECONDS = 5, 5.0
SPARKS_PER_RANK = 7  # with many more, a run of large merges fails the flash check
FEAT_MARGIN = 0.65  # cells
BURST_Z = 0.46  # just above the tiles

_SHARDS = Spray(
    Particle.SHARD, speed=0.0, life=0.8, size=0.075, slowest=0.55, gravity=520 * PIXEL, drag=2.4,
    lift=60 * PIXEL, rise=2.2, sink=4.0, bed=0.0, glow=0.6, width=0.6, height=0.6,
)  # fmt: skip
_SPARKS = Spray(
    Particle.SPARK, speed=0.0, life=0.95, size=0.016, slowest=0.25, gravity=2.2, drag=3.0,
    rise=1.5, glow=4.5, width=0.7, height=0.7,
)  # fmt: skip
_EMBERS = Spray(
    Particle.MOTE, speed=7.0, life=2.6, size=0.04, slowest=0.15, gravity=-0.5, drag=1.7,
    rise=1.6, glow=3.0,
)  # fmt: skip


def shards(rank: int, size: int = 4) -> Spray:
    """They have the tile's finish, and come to rest on the tray's lower rim."""
    return _SHARDS._replace(
        speed=SHARD_SPEED_PER_RANK * rank,
        size=0.05 + 0.003 * min(rank, 12),
        ground=-size / 2,
        metal=0.8 * (rank >= GOLD_RANK),
        roughness=0.1 if rank >= GLASS_RANK else 0.3,
    )


def merge(fx: Effects, x: float, y: float, rank: int, size: int, delay: float) -> None:
    at: Point = (x, y, BURST_Z)
    color, feat = tile_color(rank), min(rank, 13)
    bright = blend(color, WHITE, 0.18)
    fx.burst(shards(rank, size), at, bright, SHARDS_PER_RANK * rank, delay)
    fx.shake(SHAKE_PER_MERGE, delay)
    fx.sound(sounds.merge, rank, pan=x / size, delay=delay)
    fx.light((x, y, 0.5), bright, 1.3 + 0.16 * feat, 0.22 * feat, 0.25 + 0.04 * feat, delay)
    fx.pulse(color, 0.006 * feat * feat, delay)
    if rank >= SPARKS_FROM_RANK:
        count = SPARKS_PER_RANK * (feat - SPARKS_FROM_RANK + 2)
        fx.burst(_SPARKS._replace(speed=1.25 * feat), at, bright, count, delay)
    if rank >= RING_FROM_RANK:
        fx.ring(at, bright, 0.55 * (feat - 4), 0.12 * (feat - 6), 0.3 + 0.04 * feat, delay)
    if rank >= HEADLINE_FROM_RANK:
        fx.burst(_EMBERS, at, bright, 10 * (feat - 7), delay)


def merge_feat(
    fx: Effects, source: tuple[float, float], at: tuple[float, float], rank: int, delay: float
) -> None:
    """`source` is where the farther tile slides from."""
    risen = RISE_CELLS * (rank >= TURN_FROM_RANK)  # as a new best tile is
    area = Box.around(((*source, BURST_Z), (*at, BURST_Z + risen)), FEAT_MARGIN)
    weight, tail = (1 << min(rank, 13)) / 256, 1.0 + 0.5 * max(0, rank - HEADLINE_FROM_RANK)
    fx.feat(str(1 << rank), weight, area, lead=0.8, tail=min(tail, 2.0), delay=delay)


def new_best(fx: Effects, x: float, y: float, rank: int, size: int, delay: float) -> None:
    at: Point = (x, y, BURST_Z)
    color = tile_color(rank)
    if rank >= WAVE_FROM_RANK:
        fx.wave(at, color, min(1.0, (rank / GOAL_RANK) ** 2), WAVE_SECONDS, delay)
    if rank < HEADLINE_FROM_RANK:
        return
    fx.push(at, 0.03 if rank < GOAL_RANK else 0.07, delay=delay)
    fx.sound(sounds.ripple, rank, delay=delay)
    if rank < GOAL_RANK:
        return
    detail = "You made it. Keep going!" if rank == GOAL_RANK else "A new best tile"
    fx.callout(f"{1 << rank}!", detail, color, size=1.4, life=1.8, delay=delay + 0.25)
    fx.sound(jingles.fanfare, delay=delay + 0.1)
    confetti = shards(rank, size)._replace(
        speed=11.0, life=2.0, gravity=5.0, size=0.09, slowest=0.2, rise=4.0
    )
    for shade in range(3, GOAL_RANK + 1, 2):
        fx.burst(confetti, at, blend(tile_color(shade), WHITE, 0.15), 26, delay + 0.02 * shade)
