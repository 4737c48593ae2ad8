"""What the rules of Color Pop report."""

from typing import NamedTuple

from gpu_puzzles.games.colorpop.rules.field import Link
from gpu_puzzles.games.colorpop.rules.pair import Pair


class Spawned(NamedTuple):
    pair: Pair


class Shifted(NamedTuple):
    pair: Pair
    dx: int  # 0 when it has come down a row


class Turned(NamedTuple):
    pair: Pair
    turn: int  # clockwise quarter turns


class Swapped(NamedTuple):
    pair: Pair
    turn: int


class Blocked(NamedTuple):
    dx: int  # 0 for a turn


class Landed(NamedTuple):
    pair: Pair  # where it locked, before an unsupported half fell
    rows: int  # how far it was dropped at once


class Popping(NamedTuple):
    link: Link


class Popped(NamedTuple):
    link: Link


class ChainEnded(NamedTuple):
    links: int
    points: int
    emptied: bool
    bonus: int


class Buried(NamedTuple):
    counts: tuple[int, ...]  # of the greys that fall in each column; those without room are lost


class Lost(NamedTuple):
    resigned: bool
