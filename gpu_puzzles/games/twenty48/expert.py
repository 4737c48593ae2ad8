"""The expert bot: expectimax that deepens until its nodes are spent."""

from collections.abc import Mapping
from typing import NamedTuple

from gpu_puzzles.games.twenty48 import expert_bitboard
from gpu_puzzles.games.twenty48.casual import Sight, swipe_plan
from gpu_puzzles.games.twenty48.expert_grid import GridSearch
from gpu_puzzles.sim.game import Plan, Setup
from gpu_puzzles.sim.rng import noise

# Games are lost where large tiles leave little room, so that is where the nodes go.
LARGE_RANK = 8
NODES_BY_LARGE_TILES = (500, 1_000, 3_000, 8_000, 22_000, 50_000)
GRID_NODES = 4_000  # each costs about ten of the bitboard's
DEEPEST = 14


class Verdict(NamedTuple):
    values: dict[str, float]
    depth: int
    leaves: int


class ExpertBot:
    def __init__(self, setup: Setup) -> None:
        self._seed = setup.seed
        self._bitboard = expert_bitboard.BitboardSearch(setup.options["four_chance"])
        self._grid = GridSearch(setup.options["size"], setup.options["four_chance"])

    def plan(self, sight: Sight) -> Plan:
        large = sum(rank >= LARGE_RANK for rank in sight.cells)
        verdict = self._think(sight, NODES_BY_LARGE_TILES[: large + 1][-1])
        return swipe_plan(verdict.values, noise(self._seed, sum(sight.cells), sight.cells.count(0)))

    def analyze(self, sight: Sight) -> Mapping[str, object]:
        values, depth, leaves = self._think(sight, NODES_BY_LARGE_TILES[-1])
        best = max(values, key=values.__getitem__, default=None)
        return {"values": values, "best": best, "leaves": leaves, "depth": depth}

    def _think(self, sight: Sight, budget: int) -> Verdict:
        packed = expert_bitboard.fits(sight.cells)
        search = self._bitboard if packed else self._grid
        depth = spent = 0
        while True:
            depth += 1
            values, nodes = search.values(sight.cells, depth)
            spent += nodes
            # With no memo, each step down multiplies the nodes by the moves and the spawns.
            done = nodes > budget if packed else nodes * (sight.cells.count(0) + 2) * 3 > GRID_NODES
            if done or len(values) < 2 or depth == DEEPEST:
                return Verdict(values, depth, spent)
