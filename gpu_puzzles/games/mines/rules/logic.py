"""The rules of Mines."""

from collections.abc import Sequence
from typing import NamedTuple

from gpu_puzzles.games.mines.rules import grid
from gpu_puzzles.games.mines.rules.grid import COVERED, FLAG, MINE, QUESTION, Neighbours
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.game import Events, Inputs, Outcome
from gpu_puzzles.sim.rng import Rng

POINTS_PER_CELL = 10
BONUS_PER_CELL = 100  # for a win in no time; a win at par earns half
PAR_TICKS_PER_CELL = TICK_RATE // 4


class Aimed(NamedTuple):
    cell: int


class Opened(NamedTuple):
    origin: int
    cells: tuple[int, ...]
    chord: bool


class Marked(NamedTuple):
    cell: int
    mark: int


class Refused(NamedTuple):
    """A click on a flag, or a chord with the wrong number of flags."""

    cell: int


class SearchBegan(NamedTuple):
    pass


class SearchFailed(NamedTuple):
    pass


class Won(NamedTuple):
    origin: int


class Lost(NamedTuple):
    hit: int | None  # None when the player resigned


class State(NamedTuple):
    width: int
    height: int
    mines: int
    no_guess: bool
    question_marks: bool
    rng: Rng
    cells: bytes  # as the player sees them
    layout: bytes = b""  # empty until the mines are laid
    opened: int = 0
    clicks: int = 0
    guesses: int = 0
    ticks: int = 0
    outcome: Outcome = "playing"
    waiting_at: int | None = None  # the first click, while its no-guess board is being made
    failed_searches: int = 0
    hit: int | None = None
    before_hit: bytes = b""  # what the player saw when making the fatal click

    @property
    def around(self) -> Neighbours:
        return grid.neighbours(self.width, self.height)

    @property
    def safe_cells(self) -> int:
        return len(self.cells) - self.mines

    @property
    def mines_left(self) -> int:
        return 0 if self.outcome == "won" else self.mines - self.cells.count(FLAG)

    @property
    def score(self) -> int:
        """On boards of one size, any win beats any loss and a faster win beats a slower one."""
        par = PAR_TICKS_PER_CELL * self.safe_cells
        bonus = BONUS_PER_CELL * self.safe_cells * par // (par + self.ticks)
        return POINTS_PER_CELL * self.opened + bonus * (self.outcome == "won")


def scatter(state: State, first: int, rng: Rng) -> tuple[list[int], Rng]:
    """Cells for the mines, all equally likely but for the first click's and its neighbours."""
    free = list(range(len(state.cells)))
    for cell in sorted((first, *state.around[first]), reverse=True):
        del free[cell]
    for index in range(state.mines):
        pick, rng = rng.below(len(free) - index)
        free[index], free[index + pick] = free[index + pick], free[index]
    return free[: state.mines], rng


def step(state: State, inputs: Inputs) -> tuple[State, Events]:
    if state.outcome != "playing":
        return state, ()
    if state.opened:
        state = state._replace(ticks=state.ticks + 1)
    if not inputs:
        return state, ()
    events: list[object] = []
    if state.waiting_at is not None:
        return _receive_board(state, state.waiting_at, inputs, events), events
    for action, cell in inputs:
        if state.outcome != "playing" or state.waiting_at is not None:
            break
        if action == "resign":
            state = state._replace(outcome="lost")
            events.append(Lost(None))
        elif action == "question_marks":
            state = state._replace(question_marks=bool(cell))
        elif cell >= len(state.cells):
            continue
        elif action == "aim":
            events.append(Aimed(cell))
        elif action == "flag":
            state = _mark(state, cell, events)
        elif action in ("open", "guess", "chord"):
            state = _click(state, action, cell, events)
    return state, events


def _mark(state: State, cell: int, events: list[object]) -> State:
    after_flag = QUESTION if state.question_marks else COVERED
    mark = {COVERED: FLAG, FLAG: after_flag, QUESTION: COVERED}.get(state.cells[cell])
    if mark is None:
        return state
    events.append(Marked(cell, mark))
    cells = state.cells[:cell] + bytes([mark]) + state.cells[cell + 1 :]
    return state._replace(cells=cells, clicks=state.clicks + 1)


def _click(state: State, action: str, cell: int, events: list[object]) -> State:
    shown = state.cells[cell]
    if action == "chord" and shown >= COVERED:
        return state
    state = state._replace(clicks=state.clicks + 1, guesses=state.guesses + (action == "guess"))
    if shown == FLAG:
        events.append(Refused(cell))
        return state
    if shown < COVERED:
        return _chord(state, cell, events)
    if not state.layout:
        if state.no_guess:
            events.append(SearchBegan())
            return state._replace(waiting_at=cell)
        mines, rng = scatter(state, cell, state.rng)
        state = state._replace(layout=grid.layout_of(mines, state.around), rng=rng)
    return _open(state, cell, [cell], events)


def _chord(state: State, cell: int, events: list[object]) -> State:
    cells, around = state.cells, state.around[cell]
    targets = [other for other in around if cells[other] in (COVERED, QUESTION)]
    if not targets:
        return state
    if sum(cells[other] == FLAG for other in around) != cells[cell]:
        events.append(Refused(cell))
        return state
    return _open(state, cell, targets, events)


def _open(state: State, origin: int, targets: Sequence[int], events: list[object]) -> State:
    before, layout, cells = state.cells, state.layout, bytearray(state.cells)
    safe = (cell for cell in targets if layout[cell] != MINE)
    opened = grid.flood(safe, layout, cells, state.around)
    if opened:
        events.append(Opened(origin, tuple(opened), chord=before[origin] < COVERED))
    state = state._replace(cells=bytes(cells), opened=state.opened + len(opened))
    hit = next((cell for cell in targets if layout[cell] == MINE), None)
    if hit is not None:
        events.append(Lost(hit))
        return state._replace(outcome="lost", hit=hit, before_hit=before)
    if state.opened == state.safe_cells:
        events.append(Won(origin))
        return state._replace(outcome="won")
    return state


def _receive_board(state: State, first: int, inputs: Inputs, events: list[object]) -> State:
    """A no-guess board arrives as one tick of "lay" inputs. Until then clicks do nothing."""
    mines = [cell for action, cell in inputs if action == "lay" and cell < len(state.cells)]
    layout = grid.layout_of(mines, state.around) if mines else b""
    if layout.count(MINE) == state.mines and not layout[first]:
        return _open(state._replace(layout=layout, waiting_at=None), first, [first], events)
    if ("no_board", 0) in inputs:
        events.append(SearchFailed())
        return state._replace(waiting_at=None, failed_searches=state.failed_searches + 1)
    return state
