"""Follows the events of 2048 with tiles that keep their identity as they move."""

from typing import NamedTuple

from gpu_puzzles.audio import jingles
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.fx.tracks import Path, Spring, Track
from gpu_puzzles.games.twenty48 import fireworks, sounds, tiles, tumble
from gpu_puzzles.games.twenty48.rules import DIRECTIONS, Blocked, Lost, Moved, State, Undone
from gpu_puzzles.games.twenty48.tiles import Tile, center
from gpu_puzzles.games.twenty48.tumble import Collapse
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


class Scene(NamedTuple):
    size: int
    tiles: dict[int, Tile]  # by cell; replaced, never changed
    serial: int
    best_rank: Track
    leaving: tuple[Tile, ...] = ()
    nudge: tuple[Track, Track] = (Track(NUDGE), Track(NUDGE))
    collapse: Collapse | None = None
    settles: float = 0.0  # when the last move's tiles have all arrived
    rush: tuple[int, int] = (0, 0)  # which stretch of RUSH_TICKS this is, and its events so far


def open_scene(state: State, fx: Effects) -> Scene:
    size, count = state.size, len(state.cells)
    placed = {
        cell: Tile(rank, Path(*center(cell, size)), cell)
        for cell, rank in enumerate(state.cells)
        if rank
    }
    for start in sorted({tumble.drop_start(size - 1 - cell // size) for cell in placed}):
        fx.sound(sounds.land, 2, delay=start + tumble.fall_seconds(tumble.DROP_HEIGHT))
    fx.status = f"new game · {size} × {size} · score 0"
    return Scene(size, placed, count, Track(MOOD_DRIFT, max(state.cells)), settles=0.6)


def present(scene: Scene, state: State, events: Events, fx: Effects) -> Scene:
    for event in events:
        scene = _keep_up(scene, fx)
        match event:
            case Moved():
                scene = _move(scene, event, fx)
                merges = len(event.slide.merges)
                made = f" · {counted(merges, 'merge')}" if merges else ""
                fx.status = f"{event.direction}{made} · score {state.score:,}"
            case Undone():
                scene = _undo(scene, event.move, fx)
                fx.status = f"undo · score {state.score:,}"
            case Blocked():
                scene = _nudge(scene, event.direction, fx)
                fx.status = f"{event.direction} · no move · score {state.score:,}"
            case Lost():
                scene = _collapse(scene, fx)
                fx.status = f"game over · best tile {1 << max(state.cells)} · score {state.score:,}"
    return scene._replace(best_rank=scene.best_rank.toward(max(state.cells), fx.now))


def _keep_up(scene: Scene, fx: Effects) -> Scene:
    stretch = fx.tick // RUSH_TICKS
    count = 1 + (scene.rush[1] if scene.rush[0] == stretch else 0)
    if count > MOST_EVENTS_IN_A_RUSH:
        at_rest = {
            cell: Tile(tile.rank, Path(*center(cell, scene.size)), tile.serial)
            for cell, tile in scene.tiles.items()
        }
        scene = scene._replace(tiles=at_rest, leaving=())
    return scene._replace(rush=(stretch, count))


def _move(scene: Scene, move: Moved, fx: Effects) -> Scene:
    size, now, serial = scene.size, fx.now, scene.serial
    staying, arrived = dict(scene.tiles), {}
    for source, target in move.slide.shifts:
        arrived[target] = tiles.slid(staying.pop(source), center(target, size), now)
    for front, back, target, rank in move.slide.merges:
        x, y = center(target, size)
        made = tiles.merged(staying.pop(front), staying.pop(back), (x, y), now, serial)
        arrived[target], serial = made, serial + 1
        fireworks.merge(fx, x, y, rank, x / size, made.born - now)
        if rank == move.new_best:
            fireworks.new_best(fx, x, y, rank, made.born - now)
    settles = max(max(tile.born, tile.path.end) for tile in arrived.values())
    fx.sound(sounds.slide, DIRECTIONS.index(move.direction), pan=0.3 * VECTORS[move.direction][0])
    if move.slide.shifts:
        fx.sound(sounds.land, len(arrived) % 4, 0.7, delay=settles - now)
    spot = Path(*center(move.spawn, size))
    arrived[move.spawn] = Tile(move.spawn_rank, spot, serial, settles - SPAWN_LEAD_SECONDS)
    return scene._replace(tiles=staying | arrived, serial=serial + 1, settles=settles)


def _undo(scene: Scene, move: Moved, fx: Effects) -> Scene:
    size, now, serial = scene.size, fx.now, scene.serial
    fx.cancel_pending()
    fx.sound(sounds.rewind)
    staying = dict(scene.tiles)
    spawned = staying.pop(move.spawn)
    leaving = [tile for tile in scene.leaving if tile.leaves + tiles.UNSPAWN_SECONDS > now]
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

    collapse = scene.collapse and scene.collapse._replace(mended=min(now, scene.collapse.mended))
    settles = now + tiles.UNSPAWN_SECONDS
    return scene._replace(
        tiles=staying, serial=serial, leaving=tuple(leaving), collapse=collapse, settles=settles
    )


def _nudge(scene: Scene, direction: str, fx: Effects) -> Scene:
    (dx, dy), (across, up) = VECTORS[direction], scene.nudge
    fx.sound(jingles.refused)
    return scene._replace(
        nudge=(across.kicked(NUDGE_KICK * dx, fx.now), up.kicked(NUDGE_KICK * dy, fx.now))
    )


def _collapse(scene: Scene, fx: Effects) -> Scene:
    collapse = Collapse(fx.now + COLLAPSE_DELAY_SECONDS, mix(fx.seed, fx.tick))
    fx.sound(jingles.defeat, delay=COLLAPSE_DELAY_SECONDS)
    for cell, tile in sorted(scene.tiles.items())[:: 1 + len(scene.tiles) // 12]:
        rows_up = scene.size - 1 - cell // scene.size
        falling = tumble.fall_seconds(rows_up * (1.0 - tumble.HEAP_PITCH))
        delay = COLLAPSE_DELAY_SECONDS + collapse.delay(tile.serial) + falling
        fx.sound(sounds.land, cell % 6, 0.8, tile.path.x / scene.size, delay)
        fx.shake(1.5 * tiles.PIXEL, delay)
    return scene._replace(collapse=collapse)
