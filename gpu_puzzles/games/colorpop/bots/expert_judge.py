"""How the expert values a field: by the chain in waiting, its small groups and its shape."""

from typing import NamedTuple

from gpu_puzzles.base.compiled import compiled
from gpu_puzzles.games.colorpop.bots.expert_board import (
    Bits,
    color_at,
    heights,
    put,
    resolve,
    small_groups,
)
from gpu_puzzles.games.colorpop.rules.field import GREY, HEIGHT, WIDTH
from gpu_puzzles.games.colorpop.rules.pair import SPAWN_COLUMN

MOST_TRIGGER_PIECES = 3
_BOWL = (2, 0, -2, -2, 0, 2)  # the ideal height of each column, in half rows from the mean


class Weights(NamedTuple):
    link: int = 1000
    trigger_row: int = 200  # a high trigger has used the room under it
    trigger_piece: int = -200
    elbow_room: int = 150  # a column beside the trigger that is no higher
    two: int = 150
    three: int = 250
    slope: int = -60  # a row off the ideal, which is a shallow bowl
    well: int = -100
    bump: int = -100
    waste: int = -200  # a piece popped for nothing, or lost


@compiled
def open_columns(tops: tuple[int, ...]) -> tuple[int, int]:
    """The first and the last that no full column walls off."""
    first = last = SPAWN_COLUMN
    while first > 0 and tops[first - 1] < HEIGHT:
        first -= 1
    while last < WIDTH - 1 and tops[last + 1] < HEIGHT:
        last += 1
    return first, last


@compiled
def _elbow_room(tops: tuple[int, ...], x: int) -> int:
    room = 0
    for side in (-1, 1):
        other = x + side
        while 0 <= other < WIDTH and tops[other] <= tops[x]:
            room, other = room + 1, other + side
    return room


@compiled
def potential(bits: Bits, weights: Weights) -> tuple[int, int]:
    """The worth and the links of the best chain that a few pieces of one colour would set off."""
    tops = heights(bits)
    first, last = open_columns(tops)
    best = best_links = 0
    for x in range(first, last + 1):
        top = tops[x]
        most = min(MOST_TRIGGER_PIECES, HEIGHT - top)
        touched = 1 << color_at(bits, x, top - 1) if top else 0
        for y in range(top, top + most):
            touched |= 1 << color_at(bits, x - 1, y) if x else 0
            touched |= 1 << color_at(bits, x + 1, y) if x < WIDTH - 1 else 0
        for color in range(1, GREY):
            trial = bits
            for added in range(most if touched >> color & 1 else 0):
                trial = put(trial, x, top + added, color)
                rest, links = resolve(trial)
                if links > 1:
                    twos, threes = small_groups(rest)
                    value = weights.link * links + weights.trigger_piece * (added + 1)
                    value += weights.trigger_row * top + weights.elbow_room * _elbow_room(tops, x)
                    value += weights.two * twos + weights.three * threes
                    if value > best:
                        best, best_links = value, links
                if links:
                    break
    return best, best_links


@compiled
def worth(bits: Bits, weights: Weights) -> int:
    tops = heights(bits)
    twos, threes = small_groups(bits)
    value = potential(bits, weights)[0] + weights.two * twos + weights.three * threes
    total = sum(tops)
    for x in range(WIDTH):
        left, right = tops[x - 1 if x else 1], tops[x + 1 if x < WIDTH - 1 else x - 1]
        value += weights.slope * abs(WIDTH * tops[x] - total - WIDTH * _BOWL[x] // 2) // WIDTH
        value += weights.well * max(0, min(left, right) - tops[x])
        if 0 < x < WIDTH - 1:
            value += weights.bump * max(0, tops[x] - max(left, right))
    return value
