"""Follows the events of Bricks: what has just been struck or broken, and where balls turned."""

import math
from typing import NamedTuple

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.fx.tracks import Spring, Track
from gpu_puzzles.games.bricks.bots.note import RouteNote
from gpu_puzzles.games.bricks.rules import state as events
from gpu_puzzles.games.bricks.rules.field import BLAST, WALL
from gpu_puzzles.games.bricks.rules.physics import PADDLE, Contact
from gpu_puzzles.games.bricks.rules.state import State
from gpu_puzzles.games.bricks.view import effects, palette
from gpu_puzzles.games.bricks.view.palette import world
from gpu_puzzles.present.presentation import DrawContext
from gpu_puzzles.sim.game import Events
from gpu_puzzles.sim.run import HISTORY_TICKS
from gpu_puzzles.ui.words import counted

RECOIL, RECOIL_KICK = Spring(520.0, 17.0), -5.0  # world units/s
TITLE_SIZE, TITLE_SECONDS = 0.8, 1.4
MEMORY_SECONDS = 0.5  # of an impact, for its squash and flash

SHARD_SECONDS = 2.8  # they fly, land in the gutter, and lie a while
LEAST_SECONDS_BETWEEN_WAVES = 1.0  # so that a chain of blasts swells, and does not flicker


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
                effects.crack(state, event, fx)
            case events.Broke():
                effects.shatter(event, fx)
                animation = _after_break(animation, event, fx)
            case events.Launched():
                effects.launch(event.x, fx)
            case events.Recalled():
                effects.recall(world(event.x, event.y), fx)
            case events.Caught():
                news = effects.catch(event.capsule, fx)
            case events.Drained():
                news = effects.drain(state, event, fx) or news
            case events.SpedUp():
                effects.speed_up(fx)
            case events.LevelCleared():
                effects.clear(animation.last_break, event.bonus, fx)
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
    fx.callout(name, f"Level {state.level + 1}", palette.ACCENT, TITLE_SIZE, life=TITLE_SECONDS)
    return animation._replace(entered=fx.now, struck={})


def _bounce(
    animation: Animation, state: State, ball: int, contact: Contact, fx: Effects
) -> Animation:
    now, at, recent = fx.now, world(contact.x, contact.y), fx.now - MEMORY_SECONDS
    impacts = {key: impact for key, impact in animation.impacts.items() if impact.time > recent}
    animation = animation._replace(impacts=impacts | {ball: Impact(now, contact.sideways, at)})
    if contact.what == PADDLE:
        effects.paddle_hit(contact, fx)
        return animation._replace(recoil=animation.recoil.kicked(RECOIL_KICK, now))
    if contact.what < 0:
        effects.rail_hit(contact, fx)
        return animation
    if state.grid.cells[contact.what] == WALL:
        effects.steel_hit(contact, fx)
    struck = {cell: time for cell, time in animation.struck.items() if time > recent}
    return animation._replace(struck=struck | {contact.what: now})


def _after_break(animation: Animation, event: events.Broke, fx: Effects) -> Animation:
    at, is_blast = world(event.x, event.y, effects.BREAK_Z), event.kind == BLAST
    if is_blast and fx.now - animation.last_wave >= LEAST_SECONDS_BETWEEN_WAVES:
        effects.blast_wave(at, fx)
        animation = animation._replace(last_wave=fx.now)
    recent = (one for one in animation.breaks if one.time > fx.now - SHARD_SECONDS)
    broken = Break(fx.now, event.x, event.y, event.kind, is_blast or event.by_fuse)
    return animation._replace(last_break=at, breaks=(*recent, broken))
