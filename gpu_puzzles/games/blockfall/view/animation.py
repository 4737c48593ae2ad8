"""Follows the events of Blockfall with glides, streaks, falling rows and a sharpening picture."""

import math
from typing import NamedTuple

from gpu_puzzles.fx.easing import ease_out
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.fx.tracks import Leg, Path, Spring, Track
from gpu_puzzles.games.blockfall.audio import sounds
from gpu_puzzles.games.blockfall.bots.note import PlacementNote
from gpu_puzzles.games.blockfall.rules import gravity, grid
from gpu_puzzles.games.blockfall.rules import state as events
from gpu_puzzles.games.blockfall.rules.grid import Spin
from gpu_puzzles.games.blockfall.rules.pieces import Piece
from gpu_puzzles.games.blockfall.rules.state import LINES_A_LEVEL, Phase, State
from gpu_puzzles.games.blockfall.view import effects, palette, stack
from gpu_puzzles.present.presentation import DrawContext
from gpu_puzzles.sim.clock import TICK_RATE, TICK_SECONDS
from gpu_puzzles.sim.game import Events
from gpu_puzzles.sim.versus import garbage

SHIFT_SECONDS, LONGEST_ROW_SECONDS = 0.045, 0.11
TURN = Spring.critical(62.0)
THUMP, THUMP_KICK = Spring(620.0, 21.0), -6.5  # cells/s
RISE = Spring.critical(45.0)
FOCUS = Spring.critical(7.0)
QUEUE_SLIDE = Spring.critical(26.0)
MOOD_DRIFT = Spring.critical(3.0)
STREAK_SECONDS = 0.3


class Streak(NamedTuple):
    time: float
    piece: Piece  # where it lands
    rows: int
    seconds: float  # that the piece takes to get there


class Animation(NamedTuple):
    progress: Track  # lines toward the next level
    level: Track
    entered: float = 0.0  # when the stage began
    lag: Path = Path(0.0, 0.0)  # how far the piece in play is drawn from its cell; rests at 0
    twist: Track = Track(TURN)  # and from its position, in radians
    appeared: float = -math.inf
    queue_slide: Track = Track(QUEUE_SLIDE)  # in places
    swapped: float = -math.inf
    thump: Track = Track(THUMP)
    streaks: tuple[Streak, ...] = ()
    lock: events.Locked | None = None
    locked: float = -math.inf
    falls: tuple[int, ...] = ()
    fell: float = -math.inf
    fall_seconds: float = 0.0
    rise: Track = Track(RISE)  # rows that the stack has yet to be pushed up by garbage
    debris: tuple[stack.Debris, ...] = ()
    unveiled: float = math.inf  # when the stage was cleared
    ended: float = math.inf


Context = DrawContext[State, Animation, PlacementNote]


def open_animation(state: State, fx: Effects) -> Animation:
    fx.status = _status(state, "new game")
    ended = math.inf if state.outcome == "playing" else 0.0
    return Animation(Track(FOCUS), Track(MOOD_DRIFT, state.level), ended=ended)


def present(animation: Animation, state: State, happened: Events, fx: Effects) -> Animation:
    now = fx.now
    for event in happened:
        match event:
            case events.Appeared():
                animation = _appear(animation, event, now)
            case events.Moved():
                animation = _move(animation, state, event, fx)
            case events.Turned():
                animation = _turn(animation, state, event, fx)
            case events.Swapped():
                fx.sound(sounds.swap, pan=-0.5)
                fx.status = _status(state, f"holding {event.kind}")
                animation = animation._replace(swapped=now)
            case events.HardDropped():
                seconds = max(0, event.rows - 1) * TICK_SECONDS if state.mode.staged else 0.0
                live = (s for s in animation.streaks if s.time + s.seconds + STREAK_SECONDS > now)
                animation = animation._replace(streaks=(*live, Streak(now, *event, seconds)))
            case events.Locked():
                effects.lock(fx, event)
                news = effects.name_of(event.award) or f"{event.piece.kind} placed"
                fx.status = _status(state, news + " · all clear" * bool(event.award.bonus))
                thump = animation.thump.kicked(THUMP_KICK * (1.0 if event.hard else 0.25), now)
                animation = animation._replace(lock=event, locked=now, thump=thump, falls=())
            case events.Removed():
                animation = _remove(animation, state, event, fx)
            case garbage.Landed(rows):
                animation = animation._replace(rise=Track(RISE, 0.0, now, rows), lock=None)
            case events.LevelledUp():
                effects.level_up(fx, state.level)
                fx.status = _status(state, "level up")
            case events.StageCleared():
                effects.triumph(fx, "stage clear", palette.painting(state.level).accent)
                fx.status = _status(state, "stage clear")
                swept = stack.debris(event.swept, range(len(event.swept.rows)), now, fx.tick)
                animation = animation._replace(unveiled=now, debris=(*animation.debris, swept))
            case events.StageStarted():
                fx.sound(sounds.level_up)
                fx.status = _status(state, "")
                animation = animation._replace(
                    entered=now, unveiled=math.inf, progress=Track(FOCUS), falls=(), lock=None
                )
            case events.Ended():
                if state.outcome == "won":
                    effects.triumph(fx, "finish", palette.ACCENT)
                else:
                    effects.defeat(fx)
                fx.status = _status(state, "finished" if state.outcome == "won" else "game over")
                animation = animation._replace(ended=now)
    return animation._replace(
        progress=animation.progress.toward(
            min(state.progress / goal(state), 1.0) * (not state.mode.versus), now
        ),
        level=animation.level.toward(state.level, now),
    )


def goal(state: State) -> int:
    return state.mode.goal or LINES_A_LEVEL


def _status(state: State, news: str) -> str:
    place = "" if state.mode.goal else f"{'stage' if state.mode.staged else 'level'} {state.level}"
    lines = f"{min(state.progress, goal(state))} of {goal(state)} lines"
    lines = "" if state.mode.versus else lines
    return " · ".join(part for part in (news, place, lines, f"score {state.tally.score:,}") if part)


def _appear(animation: Animation, event: events.Appeared, now: float) -> Animation:
    slide = animation.queue_slide if event.from_hold else Track(QUEUE_SLIDE, 0.0, now, 1.0)
    return animation._replace(
        lag=Path(0.0, 0.0), twist=Track(TURN), appeared=now, queue_slide=slide
    )


def _lagging(animation: Animation, leg: Leg) -> Path:
    return animation.lag.then(leg, leg.start)._replace(x=0.0, y=0.0)


def _move(animation: Animation, state: State, event: events.Moved, fx: Effects) -> Animation:
    if event.cause == "gravity":
        seconds = min(gravity.ticks_a_row(state.speed) * TICK_SECONDS, LONGEST_ROW_SECONDS)
    else:
        seconds = TICK_SECONDS if event.cause == "glide" else SHIFT_SECONDS
    if state.piece and event.dx:
        fx.sound(sounds.shift, state.piece.x + 2, pan=palette.pan(state.piece.x + 1))
    elif state.piece and event.landed and event.cause != "glide":
        fx.sound(sounds.touch, pan=palette.pan(state.piece.x + 1))
    leg = Leg(fx.now, max(seconds, TICK_SECONDS), event.dx, event.dy, ease_out)
    return animation._replace(lag=_lagging(animation, leg))


def _turn(animation: Animation, state: State, event: events.Turned, fx: Effects) -> Animation:
    before, after, now = event.before, event.after, fx.now
    fx.sound(sounds.turn, after.turn, pan=palette.pan(after.x + 1))
    if state.phase == Phase.STEER and state.piece == after:
        _show_spin(state, after, fx)
    angle = animation.twist.at(now) + event.way * math.pi / 2
    kick = Leg(now, SHIFT_SECONDS, after.x - before.x, after.y - before.y, ease_out)
    return animation._replace(twist=Track(TURN, 0.0, now, angle), lag=_lagging(animation, kick))


def _show_spin(state: State, piece: Piece, fx: Effects) -> None:
    if grid.spin(state.well.grid, piece) != Spin.NONE:
        fx.sound(sounds.wedge)
        fx.ring(effects.middle_of(piece), palette.GEMS[piece.kind], 2.4, 0.0, 0.3)


def _remove(animation: Animation, state: State, event: events.Removed, fx: Effects) -> Animation:
    assert animation.lock
    effects.burst_rows(fx, event, animation.lock.award, palette.GEMS[animation.lock.piece.kind])
    if not event.falls:
        effects.emptied(fx, animation.lock.award.bonus)
    flying = (old for old in animation.debris if old.time + stack.FLIGHT_SECONDS > fx.now)
    return animation._replace(
        debris=(*flying, stack.debris(event.before, event.rows, fx.now, fx.tick)),
        falls=event.falls,
        fell=fx.now,
        fall_seconds=state.mode.fall_ticks_for(len(event.rows)) / TICK_RATE,
    )
