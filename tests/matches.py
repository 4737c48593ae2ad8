"""A match to set up and play, which the tests of versus share."""

from gpu_puzzles.sim.players import FIRST, from_side
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.sim.run import Run
from gpu_puzzles.sim.versus.match import OnBoard
from tests.support import header


class Duel:
    def __init__(self, name, board=None, **setup):
        board = board and board.replace(" ", "\n")
        self.run = Run(Replay(header(name, "versus", board=board, **setup)))
        self.log = []  # (side or None, event)

    @property
    def match(self):
        return self.run.state

    def board(self, side=FIRST):
        return self.match.sides[side].board

    def change(self, side, **fields):
        sides = list(self.match.sides)
        sides[side] = sides[side]._replace(board=self.board(side)._replace(**fields))
        self.run.state = self.match._replace(sides=tuple(sides))
        return self

    def threaten(self, side, **amounts):
        return self.change(side, garbage=self.board(side).garbage._replace(**amounts))

    def tick(self, first=(), second=()):
        for event in self.run.play((*first, *from_side(1, second))):
            on_board = isinstance(event, OnBoard)
            self.log += [(event.side, e) for e in event.events] if on_board else [(None, event)]
        return self

    def drop(self, *sides):
        return self.tick(*([("drop", 0)] * (side in sides) for side in (0, 1)))

    def wait(self, ticks):
        for _ in range(ticks):
            self.tick()
        return self

    def until(self, condition, *dropping):
        for _ in range(20_000):
            if condition():
                return self
            self.drop(*dropping)
        raise AssertionError("it never came to that")

    def events(self, kind, side=None):
        return [event for whose, event in self.log if whose == side and isinstance(event, kind)]
