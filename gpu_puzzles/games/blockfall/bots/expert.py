"""The expert bot: it searches the previews and the hold for fours and T-spins.

Its own move is one that real key presses reach. The moves that it foresees ignore gravity.
"""

import numpy as np

from gpu_puzzles.games.blockfall.bots import expert_board as board
from gpu_puzzles.games.blockfall.bots import steering
from gpu_puzzles.games.blockfall.bots.expert_search import NOTHING, best_root
from gpu_puzzles.games.blockfall.bots.observation import Observation
from gpu_puzzles.games.blockfall.rules.gravity import FASTEST_LEVEL
from gpu_puzzles.games.blockfall.rules.pieces import KINDS
from gpu_puzzles.games.blockfall.rules.state import MODES
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.game import Setup
from gpu_puzzles.sim.rng import mix

# The stack that it is at ease with, up to each speed: fast pieces cannot climb over a tall one.
SAFE_HEIGHTS = ((11, 11), (14, 8), (FASTEST_LEVEL, 6))
WHIMSICAL_MOVES, STRONGEST_WHIM = 4, 150


class ExpertBot:
    def __init__(self, setup: Setup) -> None:
        self._digs = MODES[setup.mode].staged
        self._seed = setup.seed

    def plan(self, observation: Observation) -> Plan:
        if observation.piece is None:
            return steering.waiting(observation)
        held, queue = observation.held if observation.can_hold else "", observation.previews
        if observation.can_hold and not held:
            # An empty hold offers the same choices as one with the next piece in it.
            held, queue = queue[:1], queue[1:]
        kept = (KINDS.index(held) if held else NOTHING, KINDS.index(observation.piece.kind))
        found = steering.routes(observation)
        roots = [
            (
                *r.piece[1:4],
                r.spin,
                KINDS.index(r.piece.kind),
                kept[r.swap],
                self._whim(observation, r),
            )
            for r in found
        ]
        safe_height = next(height for speed, height in SAFE_HEIGHTS if observation.speed <= speed)
        best = best_root(
            board.columns_of(observation.grid),
            np.array(roots, np.int64),
            np.array([KINDS.index(kind) for kind in queue], np.int64),
            observation.last_was_big,
            self._digs,
            max(0, safe_height - observation.waiting),
        )
        return steering.follow(observation, found[best])

    def _whim(self, observation: Observation, route: steering.Route) -> int:
        """Without it, two experts with the same pieces would build the same stack."""
        if observation.opponent is None or observation.move >= WHIMSICAL_MOVES:
            return 0
        return mix(self._seed, observation.move, *route.piece[1:4]) % STRONGEST_WHIM
