"""Which round comes when in attract mode, and on what seed."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count, cycle
from typing import NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.attract.show_file import NO_FILE, Entry, ShowFile
from gpu_puzzles.bots.choosing import choose_bot
from gpu_puzzles.sim.options import Value
from gpu_puzzles.sim.players import OPPONENT, VERSUS
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.sim.rng import mix

OPENER = "colorpop"  # it has the best picture
MATCH: dict[str, Value] = {OPPONENT: "hard", "rounds": 1}  # against itself a bot mirrors its moves


class Order(NamedTuple):
    """All that decides a bot's game for the show."""

    name: str
    mode: str | None
    bot: str
    seed: int
    seconds: float  # of the round that it is to fill
    directed: bool

    def header(self, attempt: int = 0) -> Header:
        game, seed = catalog.game(self.name), mix(self.seed, attempt) % 1_000_000_000
        variety = game.demos and game.demos.variety
        mode, options = variety(seed) if variety else (None, {})
        if self.mode not in (None, mode):
            mode, options = self.mode, MATCH if self.mode == VERSUS else {}
        return Header(game, game.setup(mode, seed, options), choose_bot(game, self.bot))


class Schedule(NamedTuple):
    names: Sequence[str]
    bot: str
    seed: int
    wall: bool = False  # and nothing else
    file: ShowFile = NO_FILE
    table_first: bool = False  # a visitor has just scored

    def entries(self) -> Iterator[Entry]:
        """Without end. Every bot's round has its game named."""
        if self.table_first:
            yield Entry(scores="any")
        turn = deque(self._in_order())
        for entry in cycle(self.file.rounds) if self.file.rounds and not self.wall else self._mix():
            if entry.game or entry.scores or entry.wall or entry.replay:
                yield entry
            else:
                names = (*turn, *catalog.PACKAGES)
                name = next(one for one in names if not entry.mode or _has_mode(one, entry.mode))
                turn.rotate(-1 - names.index(name))
                yield entry._replace(game=name)

    def order(
        self, number: int, name: str, mode: str | None, seconds: float, directed: bool
    ) -> Order:
        seed = mix(self.seed, number, *name.encode())
        return Order(name, mode, self.bot, seed, seconds, directed)

    def _in_order(self) -> list[str]:
        """A choice of games keeps its own order."""
        names = list(self.names)
        first = names.index(OPENER) if names == list(catalog.PACKAGES) else 0
        return names[first:] + names[:first]

    def _mix(self) -> Iterator[Entry]:
        """Each lap has every game once, a table, and the wall or the day's best game."""
        names = self._in_order()
        matches = [name for name in reversed(names) if _has_mode(name, VERSUS)]
        for lap in count():
            if self.wall:
                yield Entry(wall=True)
                continue
            # One game in a lap is a match, but never the opener, nor a game in every lap.
            match = matches[lap % len(matches)] if matches else None
            if (lap == 0 and match == names[0]) or (len(matches) == 1 and lap % 2 == 0):
                match = None
            for index, name in enumerate(names):
                yield Entry(name, VERSUS if name == match else None)
                if index == (len(names) - 1) // 2:
                    yield Entry(scores="any")
            if lap % 2:
                yield Entry(replay="today")
            elif len(names) > 1:
                yield Entry(wall=True)


def _has_mode(name: str, mode: str) -> bool:
    return mode in catalog.game(name).modes
