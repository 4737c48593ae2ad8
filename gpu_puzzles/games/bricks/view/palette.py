"""The colours of Bricks, and its place in the world: one world unit is one brick's pitch."""

from gpu_puzzles.fx.color import rgb
from gpu_puzzles.fx.cues import Point
from gpu_puzzles.games.bricks.rules.field import BLAST, HEIGHT, MULTIBALL, PITCH_X, WALL, WIDTH
from gpu_puzzles.games.bricks.rules.state import Power

UNIT = 1 / PITCH_X
BALL_Z = 0.2

ACCENT, PADDLE = rgb(0x2EE6FF), rgb(0xDCE6FF)
DARK_INK = rgb(0x0A1020)
BRICKS = {
    1: rgb(0x12C4F0),
    2: rgb(0x7444FF),
    3: rgb(0xFF2E88),
    4: rgb(0xFFBC1F),
    BLAST: rgb(0xFF5A1F),
    MULTIBALL: rgb(0x4BF08A),
    WALL: rgb(0x6C7694),
}
SLOW_BALL, BRISK_BALL, FAST_BALL = rgb(0x45D8FF), rgb(0x7A55FF), rgb(0xFF45C8)
PIERCING_BALL = rgb(0xFF7A2B)
BLAST_LIGHT = rgb(0xFF9448)
POWERS = {
    Power.WIDE: ("WIDE", rgb(0x5CD3FF)),
    Power.SLOW: ("SLOW", rgb(0xB9A2FF)),
    Power.STICKY: ("GRIP", rgb(0x7CF59B)),
    Power.PIERCING: ("FIRE", rgb(0xFFA24A)),
    Power.LIFE: ("+1 ♥", rgb(0xFF8FB8)),
}


def world(x: float, y: float, z: float = BALL_Z) -> Point:
    return (x - WIDTH / 2) * UNIT, (y - HEIGHT / 2) * UNIT, z


def pan(x: float) -> float:
    return 1.4 * (x / WIDTH - 0.5)
