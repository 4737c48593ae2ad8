"""Follows the events of 2048 with tiles that keep their identity as they move."""

from typing import NamedTuple

from gpu_puzzles.audio import jingles
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.fx.tracks import Path, Spring, Track
from gpu_puzzles.games.twenty48.audio import sounds
from gpu_puzzles.games.twenty48.bots.note import MoveNote
from gpu_puzzles.games.twenty48.rules.logic import DIRECTIONS, Blocked, Lost, Moved, State, Undone
from gpu_puzzles.games.twenty48.view import effects, tiles, tumble
from gpu_puzzles.games.twenty48.view.tiles import Tile, center
from gpu_puzzles.games.twenty48.view.tumble import Collapse
from gpu_puzzles.present.presentation import DrawContext
from gpu_puzzles.sim.game import Events
from gpu_puzzles.sim.rng import mix
from gpu_puzzles.ui.words import counted

VECTORS = {"left": (-1, 0), "up": (0, 1), "right": (1, 0), "down": (0, -1)}
SPAWN_LEAD_SECONDS = 0.03  # a new tile starts to grow just before the others arrive
COLLAPSE_DELAY_SECONDS = 0.55  # the last move lands, and the full board is seen, before it falls
NUDGE = Spring(500.0, 20.0)
NUDGE_KICK = 2.2  # cells/s, when a move goes nowhere
MOOD_DRIFT = Spring.critical(2.0)
# Overlapping slides cost the cube of their number, so past this rate the tiles jump instead.
RUSH_TICKS, MOST_EVENTS_IN_A_RUSH = 12, 16


class Animation(NamedTuple):
    size: int
    tiles: dict[int, Tile]  # by cell; replaced, never changed
    serial: int
    best_rank: Track
    leaving: tuple[Tile, ...] = ()
    nudge: tuple[Track, Track] = (Track(NUDGE), Track(NUDGE))
    collapse: Collapse | None = None
    settles: float = 0.0  # when the last move's tiles have all arrived
    rush: tuple[int, int] = (0, 0)  # which stretch of RUSH_TICKS this is, and its events so far


Context = DrawContext[State, Animation, MoveNote]


def open_animation(state: State, fx: Effects) -> Animation:
    size, count = state.size, len(state.cells)
    placed = {
        cell: Tile(rank, Path(*center(cell, size)), cell)
        for cell, rank in enumerate(state.cells)
        if rank
    }
    for start in sorted({tumble.drop_start(size - 1 - cell // size) for cell in placed}):
        fx.sound(sounds.land, 2, delay=start + tumble.fall_seconds(tumble.DROP_HEIGHT))
    fx.status = f"new game · {size} × {size} · score 0"
    return Animation(size, placed, count, Track(MOOD_DRIFT, max(state.cells)), settles=0.6)


def present(animation: Animation, state: State, events: Events, fx: Effects) -> Animation:
    for event in events:
        animation = _keep_up(animation, fx)
        match event:
            case Moved():
                animation = _move(animation, event, fx)
                merges = len(event.slide.merges)
                made = f" · {counted(merges, 'merge')}" if merges else ""
                fx.status = f"{event.direction}{made} · score {state.score:,}"
            case Undone():
                animation = _undo(animation, event.move, fx)
                fx.status = f"undo · score {state.score:,}"
            case Blocked():
                animation = _nudge(animation, event.direction, fx)
                fx.status = f"{event.direction} · no move · score {state.score:,}"
            case Lost():
                animation = _collapse(animation, fx)
                fx.status = f"game over · best tile {1 << max(state.cells)} · score {state.score:,}"
    return animation._replace(best_rank=animation.best_rank.toward(max(state.cells), fx.now))


def _keep_up(animation: Animation, fx: Effects) -> Animation:
    stretch = fx.tick // RUSH_TICKS
    count = 1 + (animation.rush[1] if animation.rush[0] == stretch else 0)
    if count > MOST_EVENTS_IN_A_RUSH:
        at_rest = {
            cell: Tile(tile.rank, Path(*center(cell, animation.size)), tile.serial)
            for cell, tile in animation.tiles.items()
        }
        animation = animation._replace(tiles=at_rest, leaving=())
    return animation._replace(rush=(stretch, count))


def _move(animation: Animation, move: Moved, fx: Effects) -> Animation:
    size, now, serial = animation.size, fx.now, animation.serial
    staying, arrived = dict(animation.tiles), {}
    for source, target in move.slide.shifts:
        arrived[target] = tiles.slid(staying.pop(source), center(target, size), now)
    for front, back, target, rank in move.slide.merges:
        x, y = center(target, size)
        made = tiles.merged(staying.pop(front), staying.pop(back), (x, y), now, serial)
        arrived[target], serial = made._replace(is_new_best=rank == move.new_best), serial + 1
        effects.merge(fx, x, y, rank, size, made.born - now)
        effects.merge_feat(fx, center(back, size), (x, y), rank, made.born - now)
        if rank == move.new_best:
            effects.new_best(fx, x, y, rank, size, made.born - now)
    settles = max(max(tile.born, tile.path.end) for tile in arrived.values())
    fx.sound(sounds.slide, DIRECTIONS.index(move.direction), pan=0.3 * VECTORS[move.direction][0])
    if move.slide.shifts:
        fx.sound(sounds.land, len(arrived) % 4, 0.7, delay=settles - now)
    spot = Path(*center(move.spawn, size))
    arrived[move.spawn] = Tile(move.spawn_rank, spot, serial, settles - SPAWN_LEAD_SECONDS)
    return animation._replace(tiles=staying | arrived, serial=serial + 1, settles=settles)


def _undo(animation: Animation, move: Moved, fx: Effects) -> Animation:
    size, now, serial = animation.size, fx.now, animation.serial
    fx.cancel_pending()
    fx.sound(sounds.rewind)
    staying = dict(animation.tiles)
    spawned = staying.pop(move.spawn)
    leaving = [tile for tile in animation.leaving if tile.leaves + tiles.UNSPAWN_SECONDS > now]
    if spawned.born <= now:
        leaving.append(spawned._replace(leaves=now))

    returning = [(staying.pop(target), source, target) for source, target in move.slide.shifts]
    for front, back, target, _ in move.slide.merges:
        halves, serial = tiles.split(staying.pop(target), now, serial), serial + 2
        returning += ((halves[0], front, target), (halves[1], back, target))
    for tile, source, target in returning:
        (x, y), (from_x, from_y) = center(source, size), center(target, size)
        seconds = tiles.slide_seconds(abs(x - from_x) + abs(y - from_y))
        staying[source] = tiles.rewound(tile, (x, y), now, seconds)

    collapse = animation.collapse and animation.collapse._replace(
        mended=min(now, animation.collapse.mended)
    )
    settles = now + tiles.UNSPAWN_SECONDS
    return animation._replace(
        tiles=staying, serial=serial, leaving=tuple(leaving), collapse=collapse, settles=settles
    )


def _nudge(animation: Animation, direction: str, fx: Effects) -> Animation:
    (dx, dy), (across, up) = VECTORS[direction], animation.nudge
    fx.sound(jingles.refused)
    return animation._replace(
        nudge=(across.kicked(NUDGE_KICK * dx, fx.now), up.kicked(NUDGE_KICK * dy, fx.now))
    )


def _collapse(animation: Animation, fx: Effects) -> Animation:
    collapse = Collapse(fx.now + COLLAPSE_DELAY_SECONDS, mix(fx.seed, fx.tick))
    fx.sound(jingles.defeat, delay=COLLAPSE_DELAY_SECONDS)
    for cell, tile in sorted(animation.tiles.items())[:: 1 + len(animation.tiles) // 12]:
        rows_up = animation.size - 1 - cell // animation.size
        falling = tumble.fall_seconds(rows_up * (1.0 - tumble.HEAP_PITCH))
        delay = COLLAPSE_DELAY_SECONDS + collapse.delay(tile.serial) + falling
        fx.sound(sounds.land, cell % 6, 0.8, tile.path.x / animation.size, delay)
        fx.shake(1.5 * tiles.PIXEL, delay)
    return animation._replace(collapse=collapse)
