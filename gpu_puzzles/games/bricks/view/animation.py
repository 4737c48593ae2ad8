"""Follows the events of Bricks with cracks, debris, shock rings and recoil."""

import math
from typing import NamedTuple

from gpu_puzzles.audio import jingles
from gpu_puzzles.fx.color import blend
from gpu_puzzles.fx.cues import Particle, Point, Spray
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.fx.tracks import Spring, Track
from gpu_puzzles.games.bricks.audio import sounds
from gpu_puzzles.games.bricks.bots.note import RouteNote
from gpu_puzzles.games.bricks.rules import state as events
from gpu_puzzles.games.bricks.rules.field import BLAST, MULTIBALL, WALL
from gpu_puzzles.games.bricks.rules.physics import PADDLE, PADDLE_TOP, Contact
from gpu_puzzles.games.bricks.rules.state import State
from gpu_puzzles.games.bricks.view import court, palette
from gpu_puzzles.games.bricks.view.palette import pan, world
from gpu_puzzles.present.presentation import DrawContext
from gpu_puzzles.sim.game import Events
from gpu_puzzles.sim.run import HISTORY_TICKS
from gpu_puzzles.ui import style
from gpu_puzzles.ui.words import counted

RECOIL, RECOIL_KICK = Spring(520.0, 17.0), -5.0  # world units/s
MEMORY_SECONDS = 0.5  # of an impact, for its squash and flash
COMBOS_SHOWN = (10, 25, 50, 100, 200)
HIGHEST_PITCH_STEP, RIPPLING_STEPS = 11, 5

SHARD_SECONDS = 2.8  # they fly, land in the gutter, and lie a while
BLAST_WAVE, WAVE_SECONDS = 0.9, 5.0
LEAST_SECONDS_BETWEEN_WAVES = 1.0  # so that a chain of blasts swells, and does not flicker

CHUNKS = Spray(
    Particle.BLOCK, speed=3.4, life=1.6, size=0.1, gravity=11.0, drag=1.1, lift=1.6, rise=0.9,
    glow=0.3, width=0.8, height=0.3, ground=court.GUTTER_Y,
)  # fmt: skip
SPLINTERS = CHUNKS._replace(particle=Particle.SHARD, speed=5.5, life=0.8, size=0.085, glow=2.0)
SPARKS = Spray(Particle.SPARK, speed=8.0, life=0.45, size=0.026, gravity=6.0, drag=4.0, glow=6.0)
FIRE = Spray(
    Particle.MOTE, speed=3.6, life=0.6, size=0.42, gravity=-2.0, drag=4.5, rise=3.0, glow=1.1
)
FOUNTAIN = SPARKS._replace(speed=15.0, life=1.0, heading=math.pi / 2, spread=0.9, drag=2.5)


class Impact(NamedTuple):
    time: float
    sideways: bool
    at: Point


class Flight(NamedTuple):
    """When a ball's path began, and where it turned: the corners of its trail."""

    began: int  # a tick
    bounces: tuple[tuple[int, Point], ...] = ()  # each with its tick, the latest first


class Break(NamedTuple):
    time: float
    x: float
    y: float
    kind: int
    blown: bool  # by a blast


class Animation(NamedTuple):
    entered: float  # when the level's bricks began to drop in
    recoil: Track = Track(RECOIL)
    impacts: dict[int, Impact] = {}  # noqa: RUF012 (by ball; replaced, never changed)
    struck: dict[int, float] = {}  # noqa: RUF012 (by cell)
    flights: dict[int, Flight] = {}  # noqa: RUF012 (by ball)
    last_break: Point = (0.0, 0.0, 0.0)
    breaks: tuple[Break, ...] = ()  # whose shards are still about
    last_wave: float = -math.inf


Context = DrawContext[State, Animation, RouteNote]


def open_animation(state: State, fx: Effects) -> Animation:
    return _enter_level(Animation(0.0), state, fx)


def present(animation: Animation, state: State, happened: Events, fx: Effects) -> Animation:
    news = ""
    for event in happened:
        match event:
            case events.Bounced():
                animation = _bounce(animation, state, event.ball, event.contact, fx)
            case events.Cracked():
                _crack(state, event, fx)
            case events.Broke():
                _shatter(event, fx)
                animation = _after_break(animation, event, fx)
            case events.Launched():
                fx.sound(sounds.launch, pan=pan(event.x))
            case events.Recalled():
                fx.ring(world(event.x, event.y), palette.ACCENT, 1.2, bend=0.0)
            case events.Caught():
                news = _catch(event.capsule, fx)
            case events.Drained():
                news = _drain(state, event, fx) or news
            case events.SpedUp():
                fx.pulse(palette.FAST_BALL, 0.3)
            case events.LevelCleared():
                _clear(animation.last_break, event.bonus, fx)
            case events.LevelStarted():
                animation = _enter_level(animation, state, fx)
    fx.status = _status(state, news)
    return animation._replace(flights=_flights(animation, state, fx))


def _flights(animation: Animation, state: State, fx: Effects) -> dict[int, Flight]:
    flights = {}
    for ball in state.balls:
        if ball.rides is None:
            flight = animation.flights.get(ball.serial) or Flight(fx.tick)
            if (impact := animation.impacts.get(ball.serial)) and impact.time == fx.now:
                recent = (one for one in flight.bounces if one[0] > fx.tick - HISTORY_TICKS)
                flight = Flight(flight.began, ((fx.tick, impact.at), *recent))
            flights[ball.serial] = flight
    return flights


def _status(state: State, news: str = "") -> str:
    if state.outcome != "playing":
        ending = "game over" if state.outcome == "lost" else "all levels done"
        return f"{ending} · level {state.level + 1} · score {state.score:,}"
    lives = counted(state.lives, "life", "lives")
    if not (bricks := state.grid.bricks):
        return f"level {state.level + 1} clear · {lives}"
    parts = (news, f"level {state.level + 1}", f"{counted(bricks, 'brick')} left", lives)
    return " · ".join(part for part in parts if part)


def _enter_level(animation: Animation, state: State, fx: Effects) -> Animation:
    fx.status = _status(state)
    if state.outcome != "playing":
        return animation
    name = state.course.level(state.level).name
    fx.callout(name, f"Level {state.level + 1}", palette.ACCENT, 0.8, life=1.4)
    return animation._replace(entered=fx.now, struck={})


def _bounce(
    animation: Animation, state: State, ball: int, contact: Contact, fx: Effects
) -> Animation:
    now, at, recent = fx.now, world(contact.x, contact.y), fx.now - MEMORY_SECONDS
    impacts = {key: impact for key, impact in animation.impacts.items() if impact.time > recent}
    animation = animation._replace(impacts=impacts | {ball: Impact(now, contact.sideways, at)})
    if contact.what == PADDLE:
        fx.sound(sounds.paddle, pan=pan(contact.x))
        fx.burst(SPARKS._replace(heading=math.pi / 2, spread=2.4), at, palette.ACCENT, 9)
        fx.light(at, palette.ACCENT, 2.4, 2.5, 0.3)
        return animation._replace(recoil=animation.recoil.kicked(RECOIL_KICK, now))
    if contact.what < 0:
        fx.sound(sounds.rail, pan=pan(contact.x))
        fx.burst(SPARKS._replace(speed=5.0), at, palette.ACCENT, 5)
        return animation
    if state.grid.cells[contact.what] == WALL:
        fx.sound(sounds.steel, pan=pan(contact.x))
        fx.burst(SPARKS, at, style.GOLD, 7)
    struck = {cell: time for cell, time in animation.struck.items() if time > recent}
    return animation._replace(struck=struck | {contact.what: now})


def _crack(state: State, event: events.Cracked, fx: Effects) -> None:
    x, y = state.grid.center(event.cell)
    fx.sound(sounds.crack, event.left, pan=pan(x))
    fx.burst(SPLINTERS._replace(size=0.06), world(x, y, 0.4), palette.BRICKS[event.left + 1], 5)
    fx.shake(0.024)


def _pitch_step(combo: int) -> int:
    """It climbs, and then ripples down and up: one high note over and over would be a whine."""
    beyond = combo - 1 - HIGHEST_PITCH_STEP
    if beyond <= 0:
        return combo - 1
    return HIGHEST_PITCH_STEP - RIPPLING_STEPS + abs(beyond % (2 * RIPPLING_STEPS) - RIPPLING_STEPS)


def _shatter(event: events.Broke, fx: Effects) -> None:
    at, color, side = world(event.x, event.y, 0.35), palette.BRICKS[event.kind], pan(event.x)
    fx.burst(SPLINTERS, at, color, 5)
    fx.burst(SPARKS._replace(width=0.8, height=0.3), at, color, 8)
    fx.sound(sounds.shatter, _pitch_step(event.combo), 0.5 if event.by_fuse else 1.0, side)
    fx.pulse(color, 0.05)
    fx.feat("combo", 0.15)
    if event.kind == BLAST:
        fx.sound(sounds.blast, event.combo % 4, pan=side)
        fx.burst(FIRE, at, color, 7)
        fx.burst(SPARKS._replace(speed=15.0, life=0.75), at, style.GOLD, 20)
        fx.ring(at, blend(color, style.GOLD, 0.4), 2.3, 1.0, 0.5)
        fx.light((at[0], at[1], 0.9), color, 3.6, 4.0)
        fx.shake(0.02)  # chains add these up, and any more fails the flash check
        fx.pulse(color, 0.16)
        fx.feat("blast", 0.6)
    else:
        fx.light((at[0], at[1], 0.7), color, 2.2, 1.8, 0.3)
        fx.shake(0.015)
    if event.kind == MULTIBALL:
        fx.sound(sounds.power_up, 2, pan=side)
        fx.ring(at, color, 1.6, 0.4, 0.45)
        fx.feat("multiball", 1.0)
    if event.combo in COMBOS_SHOWN:
        fx.callout(f"×{event.combo}", color=style.GOLD, size=1.4, at=at, life=0.8)


def _after_break(animation: Animation, event: events.Broke, fx: Effects) -> Animation:
    at, is_blast = world(event.x, event.y, 0.5), event.kind == BLAST
    if is_blast and fx.now - animation.last_wave >= LEAST_SECONDS_BETWEEN_WAVES:
        fx.wave(at, palette.BLAST_LIGHT, BLAST_WAVE, WAVE_SECONDS)
        animation = animation._replace(last_wave=fx.now)
    recent = (one for one in animation.breaks if one.time > fx.now - SHARD_SECONDS)
    broken = Break(fx.now, event.x, event.y, event.kind, is_blast or event.by_fuse)
    return animation._replace(last_break=at, breaks=(*recent, broken))


def _catch(capsule: events.Capsule, fx: Effects) -> str:
    (name, color), at = palette.POWERS[capsule.power], world(capsule.x, PADDLE_TOP)
    fx.sound(sounds.power_up, capsule.power, pan=pan(capsule.x))
    fx.ring(at, color, 1.7, 0.0, 0.45)
    fx.burst(FOUNTAIN._replace(speed=8.0, life=0.6, width=1.2), at, color, 20)
    fx.callout(name, color=color, at=(at[0], at[1] + 0.7, at[2]), life=0.9)
    return f"caught {name.lower()}" if name.isalpha() else "extra life"


def _drain(state: State, event: events.Drained, fx: Effects) -> str:
    if not event.last:
        fx.sound(sounds.drain, 0, 0.6, pan(event.x))
        fx.burst(FOUNTAIN, world(event.x, 0.0), style.DANGER, 18)
        return ""
    fx.sound(jingles.defeat if state.outcome == "lost" else sounds.drain, 1)
    at = world(event.x, PADDLE_TOP)
    fx.burst(CHUNKS._replace(width=1.6, speed=5.0, lift=5.0), at, palette.PADDLE, 18)
    fx.burst(SPLINTERS._replace(width=1.6, lift=4.0), at, palette.ACCENT, 26)
    fx.burst(FOUNTAIN._replace(width=1.6, spread=2.0), at, style.DANGER, 30)
    fx.ring(at, style.DANGER, 3.0, 0.8)
    fx.light((at[0], at[1], 1.0), style.DANGER, 5.0, 3.0, 0.8)
    fx.shake(0.48)
    fx.pulse(style.DANGER, 0.8)
    return "ball lost"


def _clear(at: Point, bonus: int, fx: Effects) -> None:
    fx.push(at, 0.14, 2.0)
    fx.ring(at, palette.ACCENT, 9.0, 1.6, 1.0)
    fx.light((at[0], at[1], 1.5), palette.ACCENT, 9.0, 4.0, 1.0)
    fx.shake(0.3)
    fx.pulse(palette.ACCENT, 1.0)
    fx.wave(at, palette.ACCENT, 1.0, WAVE_SECONDS)
    for kind in range(1, 5):
        shell = SPARKS._replace(speed=8.0 + 4 * kind, life=1.5, slowest=0.6, drag=2.2, size=0.03)
        fx.burst(shell, at, palette.BRICKS[kind], 55, 0.07 * (kind - 1))
    fx.sound(jingles.fanfare, delay=0.1)
    fx.callout("LEVEL CLEAR", f"+{bonus:,}", palette.ACCENT, life=1.5, delay=0.6)
    fx.feat("level clear", 5.0)
