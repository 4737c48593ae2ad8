"""Follows the events of Blockfall with glides, streaks, falling rows and a sharpening picture."""

import math
from typing import NamedTuple

from gpu_puzzles.fx.easing import ease_out
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.fx.tracks import Leg, Path, Spring, Track
from gpu_puzzles.games.blockfall import fireworks, gravity, grid, palette, sounds, stack
from gpu_puzzles.games.blockfall import state as events
from gpu_puzzles.games.blockfall.grid import Spin
from gpu_puzzles.games.blockfall.pieces import Piece
from gpu_puzzles.games.blockfall.state import LINES_A_LEVEL, Phase, State
from gpu_puzzles.sim.clock import TICK_RATE, TICK_SECONDS
from gpu_puzzles.sim.game import Events

SHIFT_SECONDS, LONGEST_ROW_SECONDS = 0.045, 0.11
TURN = Spring.critical(62.0)
THUMP, THUMP_KICK = Spring(620.0, 21.0), -6.5  # cells/s
FOCUS = Spring.critical(7.0)
QUEUE_SLIDE = Spring.critical(26.0)
MOOD_DRIFT = Spring.critical(3.0)
STREAK_SECONDS = 0.3


class Streak(NamedTuple):
    time: float
    piece: Piece  # where it lands
    rows: int
    seconds: float  # that the piece takes to get there


class Scene(NamedTuple):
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
    debris: tuple[stack.Debris, ...] = ()
    unveiled: float = math.inf  # when the stage was cleared
    ended: float = math.inf


def open_scene(state: State, fx: Effects) -> Scene:
    fx.status = _status(state, "new game")
    ended = math.inf if state.outcome == "playing" else 0.0
    return Scene(Track(FOCUS), Track(MOOD_DRIFT, state.level), ended=ended)


def present(scene: Scene, state: State, happened: Events, fx: Effects) -> Scene:
    now = fx.now
    for event in happened:
        match event:
            case events.Appeared():
                scene = _appear(scene, event, now)
            case events.Moved():
                scene = _move(scene, state, event, fx)
            case events.Turned():
                scene = _turn(scene, state, event, fx)
            case events.Swapped():
                fx.sound(sounds.swap, pan=-0.5)
                fx.status = _status(state, f"holding {event.kind}")
                scene = scene._replace(swapped=now)
            case events.HardDropped():
                seconds = max(0, event.rows - 1) * TICK_SECONDS if state.mode.staged else 0.0
                live = (s for s in scene.streaks if s.time + s.seconds + STREAK_SECONDS > now)
                scene = scene._replace(streaks=(*live, Streak(now, *event, seconds)))
            case events.Locked():
                fireworks.lock(fx, event)
                news = fireworks.name_of(event.award) or f"{event.piece.kind} placed"
                fx.status = _status(state, news)
                thump = scene.thump.kicked(THUMP_KICK * (1.0 if event.hard else 0.25), now)
                scene = scene._replace(lock=event, locked=now, thump=thump, falls=())
            case events.Removed():
                scene = _remove(scene, state, event, fx)
            case events.LevelledUp():
                fireworks.level_up(fx, state.level)
                fx.status = _status(state, "level up")
            case events.StageCleared():
                fireworks.triumph(fx, "stage clear", palette.painting(state.level).accent)
                fx.status = _status(state, "stage clear")
                swept = stack.debris(event.swept, range(len(event.swept.rows)), now, fx.tick)
                scene = scene._replace(unveiled=now, debris=(*scene.debris, swept))
            case events.StageStarted():
                fx.sound(sounds.level_up)
                fx.status = _status(state, "")
                scene = scene._replace(
                    entered=now, unveiled=math.inf, progress=Track(FOCUS), falls=(), lock=None
                )
            case events.Ended():
                if state.outcome == "won":
                    fireworks.triumph(fx, "finish", palette.ACCENT)
                else:
                    fireworks.defeat(fx)
                fx.status = _status(state, "finished" if state.outcome == "won" else "game over")
                scene = scene._replace(ended=now)
    return scene._replace(
        progress=scene.progress.toward(min(state.progress / goal(state), 1.0), now),
        level=scene.level.toward(state.level, now),
    )


def goal(state: State) -> int:
    return state.mode.goal or LINES_A_LEVEL


def _status(state: State, news: str) -> str:
    place = "" if state.mode.goal else f"{'stage' if state.mode.staged else 'level'} {state.level}"
    lines = f"{min(state.progress, goal(state))} of {goal(state)} lines"
    return " · ".join(part for part in (news, place, lines, f"score {state.tally.score:,}") if part)


def _appear(scene: Scene, event: events.Appeared, now: float) -> Scene:
    slide = scene.queue_slide if event.from_hold else Track(QUEUE_SLIDE, 0.0, now, 1.0)
    return scene._replace(lag=Path(0.0, 0.0), twist=Track(TURN), appeared=now, queue_slide=slide)


def _lagging(scene: Scene, leg: Leg) -> Path:
    return scene.lag.then(leg, leg.start)._replace(x=0.0, y=0.0)


def _move(scene: Scene, state: State, event: events.Moved, fx: Effects) -> Scene:
    if event.cause == "gravity":
        seconds = min(gravity.ticks_a_row(state.speed) * TICK_SECONDS, LONGEST_ROW_SECONDS)
    else:
        seconds = TICK_SECONDS if event.cause == "glide" else SHIFT_SECONDS
    if state.piece and event.dx:
        fx.sound(sounds.shift, state.piece.x + 2, pan=palette.pan(state.piece.x + 1))
    elif state.piece and event.landed and event.cause != "glide":
        fx.sound(sounds.touch, pan=palette.pan(state.piece.x + 1))
    leg = Leg(fx.now, max(seconds, TICK_SECONDS), event.dx, event.dy, ease_out)
    return scene._replace(lag=_lagging(scene, leg))


def _turn(scene: Scene, state: State, event: events.Turned, fx: Effects) -> Scene:
    before, after, now = event.before, event.after, fx.now
    fx.sound(sounds.turn, after.turn, pan=palette.pan(after.x + 1))
    if state.phase == Phase.STEER and state.piece == after:
        _show_spin(state, after, fx)
    angle = scene.twist.at(now) + event.way * math.pi / 2
    kick = Leg(now, SHIFT_SECONDS, after.x - before.x, after.y - before.y, ease_out)
    return scene._replace(twist=Track(TURN, 0.0, now, angle), lag=_lagging(scene, kick))


def _show_spin(state: State, piece: Piece, fx: Effects) -> None:
    if grid.spin(state.well.grid, piece) != Spin.NONE:
        fx.sound(sounds.wedge)
        fx.ring(fireworks.middle_of(piece), palette.GEMS[piece.kind], 2.4, 0.0, 0.3)


def _remove(scene: Scene, state: State, event: events.Removed, fx: Effects) -> Scene:
    assert scene.lock
    fireworks.burst_rows(fx, event, scene.lock.award, palette.GEMS[scene.lock.piece.kind])
    if not event.falls:
        fireworks.emptied(fx)
    flying = (old for old in scene.debris if old.time + stack.FLIGHT_SECONDS > fx.now)
    return scene._replace(
        debris=(*flying, stack.debris(event.before, event.rows, fx.now, fx.tick)),
        falls=event.falls,
        fell=fx.now,
        fall_seconds=state.mode.fall_ticks_for(len(event.rows)) / TICK_RATE,
    )
