"""The expert's compiled search: a beam through the previews and the hold."""

import numpy as np

from gpu_puzzles.base.compiled import compiled
from gpu_puzzles.games.blockfall.bots import expert_board as board
from gpu_puzzles.games.blockfall.bots import expert_judge as judge
from gpu_puzzles.games.blockfall.bots.expert_board import CELLS, Ints
from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, WIDTH

BEAM_WIDTH = 56
MOST_CHILDREN = BEAM_WIDTH * 100  # in one layer
NOTHING = -1

# A node is a row: the columns, then these.
_HELD, _BIG, _EARNED, _WORTH, _ROOT = range(WIDTH, WIDTH + 5)
_NODE = WIDTH + 5
# A root is a row too: a move's x, y, position and spin, then these.
_ROOT_KIND, _ROOT_HELD, _ROOT_BONUS = range(4, 7)
_HASH_MULTIPLIER = 0x2545F4914F6CDD1D


@compiled
def _grow(node: Ints, kind: int, move: Ints, digs: bool, safe_height: int, scratch: Ints) -> bool:
    """Plays a move on a node and values it. False if the move loses the game."""
    x, y, turn, spin = move[0], move[1], move[2], move[3]
    lowest = HEIGHT
    for cell in range(4):
        lowest = min(lowest, y + CELLS[kind, turn, cell, 1])
    if lowest == HEIGHT:
        return False
    lines = board.place(node, kind, x, y, turn, digs)
    gain, big = judge.reward(kind, lines, spin, node[_BIG] > 0)
    node[_BIG] = big
    node[_EARNED] += gain
    for column in range(WIDTH):
        scratch[0, column] = node[column]
    stack = judge.stack_worth(scratch[0], scratch[1], safe_height)
    node[_WORTH] = node[_EARNED] + stack + judge.READY_FOR_BACK_TO_BACK * big
    return True


@compiled
def _keep_best(children: Ints, count: int, beam: Ints) -> int:
    """The best different ones, in order. Ties go to the earlier, so every machine agrees."""
    ranks, seen, kept = np.empty(count, np.int64), np.empty(len(beam), np.int64), 0
    for index in range(count):
        ranks[index] = index - children[index, _WORTH] * MOST_CHILDREN
    ranks.sort()
    for rank in ranks:
        child, code = children[rank % MOST_CHILDREN], 0
        for field in range(_EARNED):
            code = (code ^ code >> 29 ^ child[field]) * _HASH_MULTIPLIER
        known = False
        for index in range(kept):
            known |= seen[index] == code
        if not known:
            seen[kept] = code
            for field in range(_NODE):
                beam[kept, field] = child[field]
            kept += 1
            if kept == len(beam):
                break
    return kept


@compiled
def best_root(
    columns: Ints, roots: Ints, queue: Ints, last_was_big: bool, digs: bool, safe_height: int
) -> int:
    """Returns the index of the best root."""
    children = np.zeros((MOST_CHILDREN, _NODE), np.int64)
    beam, scratch = np.zeros((BEAM_WIDTH, _NODE), np.int64), np.zeros((2, WIDTH), np.int64)
    maps, moves = board.new_scratch(), np.zeros((board.MOST_PLACEMENTS, 4), np.int64)
    count = 0
    for index in range(len(roots)):
        node = children[count]
        for column in range(WIDTH):
            node[column] = columns[column]
        node[_HELD], node[_BIG] = roots[index, _ROOT_HELD], last_was_big
        node[_EARNED], node[_ROOT] = roots[index, _ROOT_BONUS], index
        count += _grow(node, roots[index, _ROOT_KIND], roots[index], digs, safe_height, scratch)
    kept = _keep_best(children, count, beam)

    for dealt in queue:
        count = 0
        for parent in beam[:kept]:
            for kind, held in ((dealt, parent[_HELD]), (parent[_HELD], dealt)):
                found = 0 if kind == NOTHING else board.placements(parent, kind, maps, moves)
                for move in moves[: min(found, MOST_CHILDREN - count)]:
                    node = children[count]
                    for field in range(_NODE):
                        node[field] = parent[field]
                    node[_HELD] = held
                    count += _grow(node, kind, move, digs, safe_height, scratch)
                if kind == held:
                    break
        if not count:
            break
        kept = _keep_best(children, count, beam)
    return int(beam[0, _ROOT])
