"""Lamps in a row. Pressing one flips it and the next; put them all out."""

from typing import NamedTuple

from gpu_puzzles.base.errors import at_line
from gpu_puzzles.sim.abilities import BoardFiles, Bots, ParsedBoard, Plan
from gpu_puzzles.sim.game import Game, Summary
from gpu_puzzles.sim.rng import Rng

LAMPS = 6


class State(NamedTuple):
    lit: int  # a bit for each lamp
    moves: int = 0


class Pressed(NamedTuple):
    lamp: int


def start(setup):
    if setup.board:
        return State(int(setup.board[::-1], 2))
    return State(1 + Rng(setup.seed).below(2**LAMPS - 1)[0])


def step(state, inputs):
    events = []
    for _, lamp in inputs:
        if state.lit:
            state = State((state.lit ^ 3 << lamp) % 2**LAMPS, state.moves + 1)
            events.append(Pressed(lamp))
    return state, events


def summary(state):
    return Summary(LAMPS - state.lit.bit_count(), "playing" if state.lit else "won", state.moves)


def figures(state):
    return {"lit": state.lit.bit_count()}


def observe(state):
    return state.lit


def read_board(source, mode):
    number, line = next(source.lines(), (1, ""))
    if len(line) != LAMPS or set(line) - {"0", "1"}:
        raise at_line(source.name, number, f"a board is {LAMPS} lamps, each 0 or 1")
    return ParsedBoard(line)


def analyze(setup, bot):
    return figures(start(setup))


class LeftToRight:
    def __init__(self, setup):
        pass

    def plan(self, lit):
        first = (lit & -lit).bit_length() - 1
        return Plan([(60, ("press", first))], 60)


GAME = Game(
    name="lamps",
    title="Lamps",
    version=1,
    modes=("classic",),
    options=(),
    actions={"press": range(LAMPS)},
    start=start,
    step=step,
    digest=tuple,
    summary=summary,
    bots=Bots(observe, {"casual": LeftToRight}, figures),
    board_files=BoardFiles(read_board, analyze),
)
