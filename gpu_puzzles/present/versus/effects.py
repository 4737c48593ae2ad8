"""The cues of a match. Those with a place are made on one side's board."""

import math

from gpu_puzzles.audio import jingles, match_sounds
from gpu_puzzles.fx.color import WHITE, blend
from gpu_puzzles.fx.cues import BOTH_SIDES, Particle, Recipe, Spray
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.present.versus.look import METER_Z, READY_COLOR, SIDE_COLORS, VersusLook
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.versus.match import READY_TICKS, Match
from gpu_puzzles.ui import style

FLIGHT_SECONDS = 0.42
SIDE_PAN = 0.55
CHEER_DELAY_SECONDS = 0.55
BIG_ATTACK_ROWS = 4
READY_STEP, GO_STEP = 5, 10
# What is heard in their place by a person whom a bot has beaten.
FOR_THE_BEATEN: dict[Recipe, Recipe] = {
    match_sounds.round_won: match_sounds.round_lost,
    jingles.fanfare: jingles.defeat,
}

SPARKS = Spray(
    Particle.SPARK, speed=13.0, life=0.55, size=0.045, gravity=10.0, drag=4.0, rise=3.0, glow=5.0
)
DUST = SPARKS._replace(speed=9.0, glow=2.5, heading=math.pi / 2, spread=2.2)
SHELL = SPARKS._replace(speed=11.0, life=1.3, drag=2.4, gravity=5.0, glow=8.0)


def pan(side: int) -> float:
    return SIDE_PAN * (2 * side - 1)


def _size(look: VersusLook, units: int) -> int:
    return min(math.ceil(look.rows(units)), match_sounds.HEAVIEST)


def launched(fx: Effects, look: VersusLook, side: int, units: int) -> None:
    fx.sound(match_sounds.launch, _size(look, units), pan=pan(side))
    if look.rows(units) >= BIG_ATTACK_ROWS:
        fx.pulse(SIDE_COLORS[side], 0.5)


def struck(fx: Effects, look: VersusLook, side: int, units: int, waiting: int) -> None:
    at = (look.meter_x(side), look.well.y + look.rows(waiting), METER_Z)
    size, color, delay = _size(look, units), SIDE_COLORS[1 - side], FLIGHT_SECONDS
    fx.sound(match_sounds.strike, size, delay=delay)
    fx.burst(SPARKS, at, color, 14 + 7 * size, delay)
    fx.ring(at, color, 1.2 + 0.3 * size, 0.0, 0.35, delay)
    fx.light(at, color, 6.0, 0.8 + 0.2 * size, delay=delay)


def parried(fx: Effects, look: VersusLook, side: int, units: int, waiting: int) -> None:
    rows, size = look.rows(units), _size(look, units)
    at = (
        look.meter_x(side),
        look.well.y + min(look.rows(waiting) + rows / 2, look.well.height),
        METER_Z,
    )
    fx.sound(match_sounds.parry, size)
    fx.burst(SPARKS._replace(height=rows), at, blend(SIDE_COLORS[side], WHITE, 0.5), 12 + 8 * size)
    fx.callout(f"BLOCKED {units}", color=SIDE_COLORS[side], at=at, life=1.0)


def landed(fx: Effects, look: VersusLook, units: int) -> None:
    well, size = look.well, _size(look, units)
    fx.sound(match_sounds.land, size)
    fx.burst(
        DUST._replace(width=well.width), (well.center_x, well.y, METER_Z), READY_COLOR, 10 * size
    )


def fireworks(fx: Effects, look: VersusLook, side: int, shells: int) -> None:
    well = look.well
    for index in range(shells):
        x = well.center_x + 0.4 * well.width * (1 - 2 * (index % 2))
        at = (x, well.y + well.height * (0.45 + 0.2 * (index * 2 % 3)), 2.0)
        color = style.GOLD if index % 3 == 1 else SIDE_COLORS[side]
        fx.burst(SHELL, at, color, 90, CHEER_DELAY_SECONDS + 0.27 * index)
    fx.wave((well.center_x, well.center_y, 0.0), SIDE_COLORS[side], 1.0)


def round_ended(fx: Effects, match: Match) -> None:
    fx.sound(match_sounds.knockout)
    fx.shake(0.6)
    if match.winner is None:
        return
    decided = match.outcome != "playing"
    cheer = jingles.fanfare if decided else match_sounds.round_won
    fx.sound(cheer, pan=pan(match.winner), delay=CHEER_DELAY_SECONDS)
    fx.pulse(SIDE_COLORS[match.winner], 1.0)
    label, weight = ("match won", 9.0) if decided else ("round won", 6.0)
    fx.feat(label, weight, lead=1.5, peak=CHEER_DELAY_SECONDS + 0.8, tail=2.6, side=BOTH_SIDES)


def round_dealt(fx: Effects, match: Match) -> None:
    at_stake = sum(side.wins == match.wins_needed - 1 for side in match.sides)
    detail = ("", "match point", "the decider")[at_stake]
    fx.callout(f"ROUND {match.round}", detail, style.GOLD, life=READY_TICKS / TICK_RATE)
    fx.sound(match_sounds.call, READY_STEP)


def round_started(fx: Effects) -> None:
    fx.callout("GO", color=style.GOLD, life=0.5)
    fx.sound(match_sounds.call, GO_STEP)
