"""Follows the events of Mines. The rules open cells at once; here each gets its time to sink."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.audio import jingles
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.fx.tracks import Spring, Track
from gpu_puzzles.games.mines.audio import sounds
from gpu_puzzles.games.mines.bots import review
from gpu_puzzles.games.mines.bots.note import RiskNote
from gpu_puzzles.games.mines.rules import logic
from gpu_puzzles.games.mines.rules.grid import COVERED, FLAG, MINE, QUESTION
from gpu_puzzles.games.mines.rules.logic import State
from gpu_puzzles.games.mines.view import effects, fireworks, geometry, palette
from gpu_puzzles.games.mines.view.effects import Spot
from gpu_puzzles.present.presentation import DrawContext
from gpu_puzzles.sim.game import Events
from gpu_puzzles.ui.words import counted

WAVE_SECONDS_PER_CELL, LONGEST_WAVE_SECONDS = 0.05, 1.3
FUSE_SECONDS, CHAIN_SECONDS = 0.28, 1.0  # before the other mines start, and until the last goes
SWEEP_DELAY_SECONDS, SWEEP_SECONDS = 0.2, 1.1
REMEMBERED_SECONDS = 4.0  # by then a change has come to rest
EPOCH_SECONDS = 32.0
GLIDE = Spring.critical(42.0)

Floats = NDArray[np.float64]


class Change(NamedTuple):
    birth: float
    cells: NDArray[np.intp]
    delays: Floats


@dataclass(frozen=True, eq=False)
class Field:
    """The board and its recent changes. Compared by identity, so sprites can be cached on it."""

    state: State
    changes: tuple[Change, ...] = ()
    epoch: float = (
        0.0  # shaders count time from here. It moves in long steps, to leave sprites alone
    )


class Animation(NamedTuple):
    field: Field
    cursor: tuple[Track, Track] = (Track(GLIDE), Track(GLIDE))
    aimed: bool = False  # a bot has shown its cursor
    clicked_at: float = -math.inf
    refused: tuple[int, float] = (0, -math.inf)  # the cell, and when
    ended: tuple[float, float, float] | None = None  # where, and when


Context = DrawContext[State, Animation, RiskNote]


def open_animation(state: State, fx: Effects) -> Animation:
    fx.sound(sounds.sonar, gain=0.7, delay=0.1)
    fx.status = f"new game · {state.width} × {state.height} · {_mines_left(state)}"
    return Animation(Field(state))


def present(animation: Animation, state: State, events: Events, fx: Effects) -> Animation:
    span = max(state.width, state.height)
    for event in events:
        match event:
            case logic.Aimed(cell):
                (x, y), (across, up) = _center(state, cell), animation.cursor
                cursor = across.toward(x, fx.now), up.toward(y, fx.now)
                animation = animation._replace(cursor=cursor, aimed=True)
            case logic.Opened(origin, cells, chord):
                delays = _distances(state, origin, cells)
                delays *= min(WAVE_SECONDS_PER_CELL, LONGEST_WAVE_SECONDS / max(delays.max(), 1.0))
                delays -= delays.min()
                animation = _changed(animation, state, cells, delays, fx)
                number = max(state.cells[cell] for cell in cells)
                effects.opening(fx, _spots(state, cells, delays), number, span)
                single = len(cells) == 1 and not chord
                found = f"shows {number}" if single else f"{len(cells):,} opened"
                fx.status = f"{_place(state, origin)} · {found} · {_mines_left(state)}"
            case logic.Marked(cell, mark):
                animation = _changed(animation, state, [cell], np.zeros(1), fx)
                if mark == FLAG:
                    effects.flag(fx, *_center(state, cell), state.mines_left, span)
                else:
                    fx.sound(sounds.pluck, int(mark == QUESTION))
                name = {FLAG: "flag", QUESTION: "question mark", COVERED: "no mark"}[mark]
                fx.status = f"{_place(state, cell)} · {name} · {_mines_left(state)}"
            case logic.Refused(cell):
                fx.sound(jingles.refused)
                animation = animation._replace(refused=(cell, fx.now))
                why = "flagged" if state.cells[cell] == FLAG else "the flags do not match"
                fx.status = f"{_place(state, cell)} · {why} · {_mines_left(state)}"
            case logic.SearchBegan():
                fx.status = "making a board that needs no guess"
            case logic.SearchFailed():
                fx.sound(jingles.refused)
                advice = "Click again, or play with fewer mines"
                fx.callout("No board found", advice, palette.CORAL, size=0.8, life=3.5)
                fx.status = f"no board without guesses was found · {advice.lower()}"
            case logic.Won():
                animation = _win(animation, state, fx)
            case logic.Lost(hit):
                animation = _lose(animation, state, hit, fx)
    return animation


def _win(animation: Animation, state: State, fx: Effects) -> Animation:
    mines = _mines(state)
    rows, columns = np.divmod(mines, state.width)
    delays = SWEEP_DELAY_SECONDS + SWEEP_SECONDS * (rows + columns + 1) / (
        state.width + state.height
    )
    order = delays.argsort(kind="stable")
    fireworks.victory(
        fx, _spots(state, mines[order], delays[order]), max(state.width, state.height)
    )
    fx.status = f"cleared · {result_line(state)}"
    return _changed(animation, state, mines, delays, fx)._replace(ended=(0.0, 0.0, fx.now))


def _lose(animation: Animation, state: State, hit: int | None, fx: Effects) -> Animation:
    fx.status = (
        f"mine at {_place(state, hit)} · {blame(state)}" if hit is not None else "round over"
    )
    mines = _mines(state)
    if not len(mines):
        return animation._replace(ended=(0.0, 0.0, fx.now))
    if hit is None:
        hit = int(mines[len(mines) // 2])
    distances = _distances(state, hit, mines)
    order = distances.argsort(kind="stable")
    mines, distances = mines[order], distances[order]
    delays = (distances > 0) * FUSE_SECONDS + CHAIN_SECONDS * distances / max(distances[-1], 8.0)
    effects.explosion(fx, _spots(state, mines, delays), max(state.width, state.height))
    return _changed(animation, state, mines, delays, fx)._replace(
        ended=(*_center(state, hit), fx.now)
    )


def result_line(state: State) -> str:
    result = review.result(state)
    return (
        f"{result.seconds:.2f} s · 3BV {result.bbbv} · {result.per_second:.2f} 3BV/s · "
        f"efficiency {result.efficiency:.0%}"
    )


def blame(state: State) -> str:
    """Whether a safe move existed when the mine was hit."""
    found = review.analyze_loss(state)
    if found.safe:
        return f"there was a safe move: {_place(state, found.safe[0])}"
    if found.exact:
        return f"there was no safe move, and that was a {found.risk:.0%} risk"
    return f"no safe move was found, and that was an estimated {found.risk:.0%} risk"


def _changed(
    animation: Animation,
    state: State,
    cells: Sequence[int] | NDArray[np.intp],
    delays: Floats,
    fx: Effects,
) -> Animation:
    live = (old for old in animation.field.changes if old.birth + REMEMBERED_SECONDS > fx.now)
    changes = (*live, Change(fx.now, np.asarray(cells), delays))
    return animation._replace(
        field=Field(state, changes, fx.now - fx.now % EPOCH_SECONDS), clicked_at=fx.now
    )


def _mines(state: State) -> NDArray[np.intp]:
    return np.flatnonzero(np.frombuffer(state.layout, np.uint8) == MINE)


def _distances(state: State, origin: int, cells: Sequence[int] | NDArray[np.intp]) -> Floats:
    rows, columns = np.divmod(cells, state.width)
    distances: Floats = np.hypot(rows - origin // state.width, columns - origin % state.width)
    return distances


def _spots(state: State, cells: Sequence[int] | NDArray[np.intp], delays: Floats) -> list[Spot]:
    x, y = geometry.centers(np.asarray(cells), state.width, state.height)
    return list(zip(x.tolist(), y.tolist(), delays.tolist(), strict=True))


def _center(state: State, cell: int) -> tuple[float, float]:
    return geometry.center(cell, state.width, state.height)


def _place(state: State, cell: int) -> str:
    return f"column {cell % state.width + 1}, row {cell // state.width + 1}"


def _mines_left(state: State) -> str:
    return f"{counted(state.mines_left, 'mine')} left"
