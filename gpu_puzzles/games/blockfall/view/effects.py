"""The cues of Blockfall. One line is a chime; four lines, a spin or a picture is an event."""

import math

from gpu_puzzles.audio import jingles
from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.fx.cues import Particle, Point, Spray
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.games.blockfall.audio import sounds
from gpu_puzzles.games.blockfall.place.plan import BOARD_CENTER_Y
from gpu_puzzles.games.blockfall.rules.grid import Spin
from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, KINDS, WIDTH, Piece
from gpu_puzzles.games.blockfall.rules.scoring import Award
from gpu_puzzles.games.blockfall.rules.state import Locked, Removed
from gpu_puzzles.games.blockfall.view import palette
from gpu_puzzles.games.blockfall.view.palette import GEMS, pan, world
from gpu_puzzles.ui import style

FRONT_Z = palette.GEM_DEPTH + 0.2
MIDDLE = (WIDTH - 1) / 2
WELL = Box.around((world(0, 0), world(WIDTH - 1, HEIGHT - 1)), 0.5)
FLOOR_Y = palette.FRAMED_CENTER_Y - BOARD_CENTER_Y  # the hall's
WAVE_A_LINE, WAVE_OF_BIG_CLEAR, WAVE_SECONDS = 0.07, 0.4, 3.0
CHIME_GAP_SECONDS, HIGHEST_COMBO_STEP = 0.055, 8
THROWN_Z = 2.2  # where the gems of a clear are as it peaks
DROP_ROWS, DROP_SECONDS = 3, 1.3  # how much of the piece's way down a clear is filmed with
LINE_NAMES = ("", "single", "double", "triple", "four lines")

DUST = Spray(
    Particle.SPARK, speed=9.0, life=0.45, size=0.04, gravity=14.0, drag=4.0, glow=4.5,
    heading=math.pi / 2, spread=2.8, width=0.9,
)  # fmt: skip
SPARKS = Spray(
    Particle.SPARK, speed=24.0, life=0.8, size=0.045, slowest=0.15, gravity=9.0, drag=3.2,
    rise=8.0, glow=5.0, width=WIDTH, height=0.8,
)  # fmt: skip
CHIPS = Spray(
    Particle.SHARD, speed=9.0, life=0.9, size=0.16, gravity=24.0, drag=1.2, lift=5.0, rise=16.0,
    glow=1.5, width=0.8, height=0.8, ground=FLOOR_Y, roughness=0.08,
)  # fmt: skip
# Thrown out behind the frame, to rain on the floor where it can be seen.
SPLINTERS = CHIPS._replace(
    speed=26.0, life=2.8, size=0.24, slowest=0.45, drag=1.1, lift=7.0, rise=-13.0, spread=0.9
)
MOTES = Spray(
    Particle.MOTE, speed=3.0, life=2.2, size=0.1, gravity=-3.0, drag=1.4, rise=3.0, glow=2.5,
    width=WIDTH, height=2.0,
)  # fmt: skip
JET = SPARKS._replace(speed=38.0, life=1.5, slowest=0.3, drag=1.7, spread=0.3, width=0.0, rise=2.0)


def middle_of(piece: Piece) -> Point:
    xs, ys = zip(*piece.cells, strict=True)
    return world(sum(xs) / 4, sum(ys) / 4, FRONT_Z)


def name_of(award: Award) -> str:
    spin = ("", "mini T-spin", "T-spin")[award.spin]
    return f"{spin} {LINE_NAMES[award.lines]}".strip()


def lock(fx: Effects, event: Locked) -> None:
    piece, color = event.piece, GEMS[event.piece.kind]
    at, step = middle_of(piece), KINDS.index(piece.kind) % 5
    fx.sound(sounds.thump if event.hard else sounds.lock, step, pan=pan(at[0] + MIDDLE))
    fx.light((at[0], at[1], 1.6), color, 4.5, 1.6 if event.hard else 0.8, 0.3)
    if event.hard:
        for x, y in piece.cells:
            if (x, y - 1) not in piece.cells:
                fx.burst(DUST, world(x, y - 0.5, FRONT_Z), color, 6)
    if event.award.points:
        _award(fx, event.award, at, color)


def _award(fx: Effects, award: Award, at: Point, color: Color) -> None:
    first = 4 + min(award.combo, HIGHEST_COMBO_STEP)
    for note in range(award.lines + 2 * award.big + (award.spin != Spin.NONE)):
        fx.sound(sounds.chime, first + note, delay=CHIME_GAP_SECONDS * note)
    fx.pulse(color, 0.12 * award.lines + 0.5 * award.big)
    figure_at = (min(max(at[0], -3.0), 3.0), at[1] + 1.5, FRONT_Z)
    fx.callout(
        f"+{award.points:,}", color=color, size=1.0 + 0.3 * award.big, at=figure_at, life=0.9
    )
    extras = ["back to back"] * award.back_to_back + [f"combo ×{award.combo}"] * (award.combo > 0)
    if award.spin != Spin.NONE:
        fx.ring(at, color, 4.5, 0.8, 0.5)
    if award.spin != Spin.NONE or award.big:
        fx.callout(name_of(award).upper(), " · ".join(extras), color, 0.72, life=1.15)
    elif award.combo:
        size = 0.5 + 0.04 * min(award.combo, HIGHEST_COMBO_STEP)
        fx.callout(f"COMBO ×{award.combo}", color=style.GOLD, size=size, life=0.8)


def burst_rows(fx: Effects, event: Removed, award: Award, color: Color) -> None:
    at = world(MIDDLE, sum(event.rows) / len(event.rows), FRONT_Z)
    fx.sound(sounds.shatter, award.lines)
    fx.shake(0.08 * award.lines + 0.45 * award.big)
    fx.light((0.0, at[1], 2.5), color, 8.0 + award.lines, 1.0 + 0.6 * award.lines, 0.5)
    for y in event.rows:
        fx.burst(
            SPARKS,
            world(MIDDLE, y, FRONT_Z),
            blend(color, WHITE, palette.PIECES.spark_white),
            20 + 20 * award.big,
        )
        for x in range(y % 2, WIDTH, 2):
            if tint := GEMS.get(event.before.rows[y][x]):
                fx.burst(CHIPS, world(x, y, FRONT_Z), tint, 3)
        _throw_splinters(fx, event.before.rows[y], y)
    fx.wave(at, color, WAVE_A_LINE * award.lines + WAVE_OF_BIG_CLEAR * award.big, WAVE_SECONDS)
    corners = world(-1, min(event.rows) - 1), world(WIDTH, max(event.rows) + DROP_ROWS, THROWN_Z)
    weight = 0.4 * award.lines + 4.0 * award.big + 0.3 * award.combo
    fx.feat(name_of(award), weight, Box.around(corners), lead=DROP_SECONDS, peak=0.12)
    if award.big:
        fx.sound(sounds.boom)
        fx.ring(at, color, 13.0, 1.3, 0.7)
        fx.burst(MOTES, at, color, 40)
        fx.push(at, 0.025, 0.9)


def _throw_splinters(fx: Effects, row: str, y: int) -> None:
    for x, heading in ((0, math.pi), (WIDTH - 1, 0.0)):
        if tint := GEMS.get(row[x]):
            fx.burst(SPLINTERS._replace(heading=heading), world(x, y, 0.0), tint, 9)


def emptied(fx: Effects, bonus: int) -> None:
    detail = f"+{bonus:,} bonus" if bonus else "not a block left"
    fx.callout("ALL CLEAR", detail, style.GOLD, life=1.6)
    fx.sound(jingles.fanfare, 2)
    fx.pulse(style.GOLD, 1.0)
    fx.feat("all clear", 6.0, WELL, peak=0.3, tail=1.8, follows=True)
    _jets(fx, style.GOLD)


def level_up(fx: Effects, level: int) -> None:
    color = palette.painting(level).accent
    at = world(MIDDLE, HEIGHT - 2, FRONT_Z)
    fx.callout(f"LEVEL {level}", color=color, size=1.5, at=at, life=1.4)
    fx.sound(sounds.level_up, delay=0.15)
    fx.pulse(color, 0.6)
    _jets(fx, color)


def triumph(fx: Effects, label: str, color: Color) -> None:
    """It all happens beside the well, so that the picture is seen."""
    fx.sound(jingles.fanfare, delay=0.15)
    fx.pulse(color, 1.0)
    fx.feat(label, 8.0, WELL, peak=1.25, tail=2.4, follows=True)
    _jets(fx, color)
    shell = SPARKS._replace(speed=11.0, life=1.3, drag=2.4, glow=9.0, width=0.0, height=0.0)
    for index, kind in enumerate(KINDS[:6]):
        side, delay = 1 - 2 * (index % 2), 0.35 + 0.28 * index
        at = (side * (8.0 + index % 3 * 0.7), -6.5 + 4.6 * (index * 2 % 3), 2.0)
        fx.burst(shell, at, GEMS[kind], 110, delay)
        fx.light(at, GEMS[kind], radius=11.0, power=2.0, life=0.7, delay=delay)
        fx.sound(sounds.chime, 10 + index, 0.5, 0.7 * side, delay)


def defeat(fx: Effects) -> None:
    fx.sound(jingles.defeat)
    fx.shake(0.6)
    fx.pulse(style.DANGER, 0.9)


def _jets(fx: Effects, color: Color) -> None:
    fx.wave(world(MIDDLE, 0), color, 1.0, WAVE_SECONDS)
    for side in (-1, 1):
        jet = JET._replace(heading=math.pi / 2 - 0.12 * side)
        fx.burst(jet, (side * (WIDTH / 2 + 0.3), -HEIGHT / 2, 1.0), color, 70)
        fx.light((side * (WIDTH / 2 + 2), -HEIGHT / 3, 2.5), color, radius=9.0, power=2.0, life=1.0)
