"""Follows the events of Color Pop with jellies that keep their identity as they fall."""

import math
from typing import NamedTuple

from gpu_puzzles.audio import jingles
from gpu_puzzles.fx.easing import ease_in
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.fx.tracks import Leg, Path, Spring, Track
from gpu_puzzles.games.colorpop.audio import sounds
from gpu_puzzles.games.colorpop.bots.note import LandingNote
from gpu_puzzles.games.colorpop.rules import events as ev
from gpu_puzzles.games.colorpop.rules.field import GREY, HEIGHT, WIDTH, Field, Link, capacity
from gpu_puzzles.games.colorpop.rules.logic import State
from gpu_puzzles.games.colorpop.view import effects, jellies
from gpu_puzzles.games.colorpop.view.jellies import Flight, Jelly, Ripple
from gpu_puzzles.games.colorpop.view.palette import NAMES, center
from gpu_puzzles.present.presentation import DrawContext
from gpu_puzzles.sim.game import Events

GAUGE_RISE, GAUGE_DRAIN = Spring.critical(30.0), Spring.critical(1.6)
GROWTH = Spring.critical(1.2)
BUMP_KICK, WEDGE_KICK = 9.0, 11.0  # cells/s and radians/s, when a key goes nowhere
FINALE_SECONDS_PER_ROW = 0.06
_SIDES = ("above it", "to its right", "below it", "to its left")


class Streak(NamedTuple):
    """The wake of a piece dropped at once."""

    x: float
    top: float
    bottom: float
    color: int
    time: float


class Animation(NamedTuple):
    columns: tuple[tuple[Jelly, ...], ...]
    flight: Flight | None
    level: int
    ripples: tuple[tuple[Ripple, ...], ...] = ((),) * WIDTH
    streaks: tuple[Streak, ...] = ()
    dealt: float = -math.inf  # when the previews last moved up
    gauge: Track = Track(GAUGE_RISE)  # the running chain, in links
    lost: float = math.inf
    resigned: bool = False
    growth: Track = Track(GROWTH)  # the level, as the reef follows it

    @property
    def field(self) -> Field:
        return tuple(bytes(jelly.color for jelly in column) for column in self.columns)

    def with_column(
        self, x: int, column: tuple[Jelly, ...], ripple: Ripple, now: float
    ) -> "Animation":
        live = (old for old in self.ripples[x] if old.time + jellies.RIPPLE_SECONDS > now)
        return self._replace(
            columns=(*self.columns[:x], column, *self.columns[x + 1 :]),
            ripples=(*self.ripples[:x], (*live, ripple), *self.ripples[x + 1 :]),
        )


Context = DrawContext[State, Animation, LandingNote]


def open_animation(state: State, fx: Effects) -> Animation:
    columns = tuple(
        tuple(Jelly(color, Path(*center(x, y))) for y, color in enumerate(column))
        for x, column in enumerate(state.field)
    )
    fx.status = f"new game · {_whereabouts(state)}" if state.pair else "new game · score 0"
    if state.lost:
        fx.status = "game over · no room for a pair · score 0"
    return Animation(columns, state.pair and Flight.of(state.pair, -math.inf), state.level)


def present(animation: Animation, state: State, events: Events, fx: Effects) -> Animation:
    news, now = "", fx.now
    for event in events:
        match event:
            case ev.Spawned(pair):
                animation = animation._replace(flight=Flight.of(pair, now), dealt=now)
            case ev.Shifted() | ev.Turned() | ev.Swapped() | ev.Blocked() if animation.flight:
                animation = animation._replace(flight=_steer(animation.flight, event, fx))
            case ev.Landed():
                animation = _land(animation, event, capacity(state.tournament), fx)
            case ev.Popping(link):
                animation = _swell(animation, link, fx)
            case ev.Popped(link):
                animation = _pop(animation, link, fx)
                fx.status = f"link {link.number} popped {len(link.cells)} · score {state.score:,}"
            case ev.ChainEnded():
                effects.chain_ended(fx, event)
                animation = animation._replace(gauge=Track(GAUGE_DRAIN, 0.0, now, event.links))
                news = f"chain of {event.links} · " + "all clear · " * event.emptied
            case ev.Buried(counts):
                animation = _bury(animation, counts, capacity(state.tournament), fx)
            case ev.Lost(resigned):
                animation = _end(animation, resigned, fx)
                fx.status = f"game over · best chain {state.best_chain} · score {state.score:,}"
    if state.level > animation.level and state.pair:
        fx.sound(sounds.level_up, delay=0.1)
        growth = animation.growth.toward(state.level, now)
        animation = animation._replace(level=state.level, growth=growth)
        news = f"{news}level {state.level + 1} · "
    # A row's fall is no news, and a screen reader could not keep up with it.
    if state.pair and not all(isinstance(event, ev.Shifted) and not event.dx for event in events):
        fx.status = news + _whereabouts(state)
    return animation


def _whereabouts(state: State) -> str:
    assert state.pair
    pivot, partner = (NAMES[color] for color in state.pair.colors)
    side = _SIDES[state.pair.rotation]
    return f"{pivot} in column {state.pair.x + 1}, {partner} {side} · score {state.score:,}"


def _steer(
    flight: Flight, event: ev.Shifted | ev.Turned | ev.Swapped | ev.Blocked, fx: Effects
) -> Flight:
    now, pan = fx.now, effects.pan(flight.x.target)
    match event:
        case ev.Shifted(pair, dx):
            if dx:
                fx.sound(sounds.shift, pair.x, pan=pan)
            return flight.following(pair, 0, now)
        case ev.Turned(pair, turn):
            fx.sound(sounds.turn, pair.rotation, pan=pan)
            return flight.following(pair, turn, now)
        case ev.Swapped(_, turn):
            fx.sound(sounds.turn, 4, pan=pan)
            return flight.swapped(turn, now)
        case ev.Blocked(dx):
            fx.sound(jingles.refused, gain=0.6, pan=pan)
            if dx:
                return flight._replace(x=flight.x.kicked(BUMP_KICK * dx, now))
            return flight._replace(angle=flight.angle.kicked(WEDGE_KICK, now))


def _land(animation: Animation, landing: ev.Landed, rows_held: int, fx: Effects) -> Animation:
    assert animation.flight
    pair, now, seconds = landing.pair, fx.now, jellies.drop_seconds(landing.rows)
    halves = zip(pair.cells, pair.colors, animation.flight.poses(now), strict=True)
    streaks = []
    for (x, y), color, pose in sorted(halves):
        column, (to_x, to_y) = animation.columns[x], center(x, y)
        if landing.rows > 1:
            streaks.append(Streak(to_x, pose.y, to_y, color, now))
        if len(column) >= rows_held:
            effects.burst(fx, (x, y), color, 0)
            continue
        leg = Leg(now, seconds, to_x - pose.x, to_y - pose.y, ease_in)
        jelly = Jelly(color, Path(to_x, to_y, (leg,)))
        if gap := y - len(column):
            jelly = jellies.fallen(jelly, gap, leg.end, now)
        rows = gap or landing.rows
        ripple = Ripple(len(column), jelly.path.end, jellies.impact(rows))
        if column and column[-1].path.legs[-1:] and column[-1].path.legs[-1].start == now:
            ripple = ripple._replace(kick=0.3 * ripple.kick)  # it rides on its partner
        else:
            effects.splash(fx, (x, len(column)), color, rows, ripple.time - now)
        animation = animation.with_column(x, (*column, jelly), ripple, now)
    if streaks:
        fx.sound(sounds.swish, pan=effects.pan(streaks[0].x))
    return animation._replace(flight=None, streaks=tuple(streaks))


def _bury(animation: Animation, counts: tuple[int, ...], rows_held: int, fx: Effects) -> Animation:
    """Greys fall in from just above the field."""
    for x, count in enumerate(counts):
        column = animation.columns[x]
        if (count := min(count, rows_held - len(column))) > 0:
            rows = HEIGHT + 1 - len(column)
            above = (Jelly(GREY, Path(*center(x, HEIGHT + 1 + row))) for row in range(count))
            greys = tuple(jellies.fallen(grey, rows, fx.now, fx.now) for grey in above)
            ripple = Ripple(len(column), greys[0].path.end, jellies.impact(rows))
            effects.splash(fx, (x, len(column)), GREY, rows, ripple.time - fx.now)
            animation = animation.with_column(x, column + greys, ripple, fx.now)
    return animation


def _swell(animation: Animation, link: Link, fx: Effects) -> Animation:
    effects.swell(fx, animation.field, link)
    cells = {cell for group in link.groups for cell in group}
    columns = tuple(
        tuple(
            jelly._replace(swells=fx.now) if (x, y) in cells else jelly
            for y, jelly in enumerate(column)
        )
        for x, column in enumerate(animation.columns)
    )
    return animation._replace(columns=columns)


def _pop(animation: Animation, link: Link, fx: Effects) -> Animation:
    effects.pop(fx, animation.field, link)
    now, gone = fx.now, set(link.cells)
    for x in sorted({x for x, _ in gone}):
        column: list[Jelly] = []
        ripple = None
        for y, jelly in enumerate(animation.columns[x]):
            if (x, y) in gone:
                continue
            if rows := y - len(column):
                jelly = jellies.fallen(jelly, rows, now, now)
                ripple = ripple or Ripple(len(column), jelly.path.end, jellies.impact(rows))
            column.append(jelly)
        if ripple:
            pan = effects.pan(center(x, 0)[0])
            fx.sound(sounds.squelch, ripple.row, 0.4, pan, ripple.time - now)
        # A column that has only lost its top springs up.
        relief = Ripple(len(column) - 1, now, -jellies.impact(0))
        animation = animation.with_column(x, tuple(column), ripple or relief, now)
    gauge = Track(GAUGE_RISE, link.number, now, animation.gauge.at(now) - link.number)
    return animation._replace(gauge=gauge)


def _end(animation: Animation, resigned: bool, fx: Effects) -> Animation:
    """A lost field pales and slumps. A round that is only over goes up in a wave of bursts."""
    if resigned:
        for x, column in enumerate(animation.columns):
            for y, jelly in enumerate(column):
                effects.burst(fx, (x, y), jelly.color, 0, finale_delay(y))
        for y in range(0, max(map(len, animation.columns)), 2):
            fx.sound(sounds.pop, 1 + y // 2, 0.7, delay=finale_delay(y))
    else:
        fx.sound(jingles.defeat, delay=0.2)
        fx.shake(4 * effects.SHAKE)
    return animation._replace(flight=None, lost=fx.now, resigned=resigned)


def finale_delay(row: int) -> float:
    return FINALE_SECONDS_PER_ROW * (row + 1)
