"""The expert bot: it searches the previews and the hold for fours and T-spins.

Its own move is one that real key presses reach. The moves that it foresees ignore gravity.
"""

import numpy as np

from gpu_puzzles.games.blockfall import expert_board as board
from gpu_puzzles.games.blockfall import routes
from gpu_puzzles.games.blockfall.expert_search import NOTHING, best_root
from gpu_puzzles.games.blockfall.gravity import FASTEST_LEVEL
from gpu_puzzles.games.blockfall.pieces import KINDS
from gpu_puzzles.games.blockfall.sight import Sight
from gpu_puzzles.games.blockfall.state import MODES
from gpu_puzzles.sim.game import Plan, Setup

# The stack that it is at ease with, up to each speed: fast pieces cannot climb over a tall one.
SAFE_HEIGHTS = ((11, 11), (14, 8), (FASTEST_LEVEL, 6))


class ExpertBot:
    def __init__(self, setup: Setup) -> None:
        self._digs = MODES[setup.mode].staged

    def plan(self, sight: Sight) -> Plan:
        if sight.piece is None:
            return routes.waiting(sight)
        held, queue = sight.held if sight.can_hold else "", sight.previews
        if sight.can_hold and not held:
            # An empty hold offers the same choices as one with the next piece in it.
            held, queue = queue[:1], queue[1:]
        kept = (KINDS.index(held) if held else NOTHING, KINDS.index(sight.piece.kind))
        found = routes.routes(sight)
        roots = [(*r.piece[1:4], r.spin, KINDS.index(r.piece.kind), kept[r.swap]) for r in found]
        best = best_root(
            board.columns_of(sight.grid),
            np.array(roots, np.int64),
            np.array([KINDS.index(kind) for kind in queue], np.int64),
            sight.last_was_big,
            self._digs,
            next(height for speed, height in SAFE_HEIGHTS if sight.speed <= speed),
        )
        return routes.follow(sight, found[best])
