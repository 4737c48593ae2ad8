"""The expert bot: expectimax that deepens until its nodes are spent."""

from collections.abc import Mapping
from typing import NamedTuple

from gpu_puzzles.games.twenty48.bots import steering
from gpu_puzzles.games.twenty48.bots.expert_bitboard import BitboardSearch, fits
from gpu_puzzles.games.twenty48.bots.expert_grid import GridSearch
from gpu_puzzles.games.twenty48.bots.observation import Observation
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.game import Setup

# Games are lost where large tiles leave little room, so that is where the nodes go.
LARGE_RANK = 8
NODES_BY_LARGE_TILES = (500, 1_000, 3_000, 8_000, 22_000, 50_000)
GRID_CELL_NODES = 100_000  # nodes times cells, since a node's cost grows with the board
DEEPEST = 14


class Verdict(NamedTuple):
    values: dict[str, float]
    depth: int
    leaves: int


class ExpertBot:
    def __init__(self, setup: Setup) -> None:
        self._seed = setup.seed
        self._bitboard = BitboardSearch(setup.options["four_chance"])
        self._grid = GridSearch(setup.options["size"], setup.options["four_chance"])

    def plan(self, observation: Observation) -> Plan:
        large = sum(rank >= LARGE_RANK for rank in observation.cells)
        verdict = self._think(observation, NODES_BY_LARGE_TILES[: large + 1][-1])
        return steering.swipe(observation, verdict.values, self._seed)

    def analyze(self, observation: Observation) -> Mapping[str, object]:
        values, depth, leaves = self._think(observation, NODES_BY_LARGE_TILES[-1])
        return {
            "values": values,
            "best": steering.best_move(values),
            "leaves": leaves,
            "depth": depth,
        }

    def _think(self, observation: Observation, budget: int) -> Verdict:
        """Deepens until one pass has taken more nodes than the budget."""
        search: BitboardSearch | GridSearch = self._bitboard
        if not fits(observation.cells):
            # With no memo, the next pass is larger by about three moves for each spawn.
            growth = 3 * (observation.cells.count(0) + 2)
            search, budget = self._grid, GRID_CELL_NODES // (len(observation.cells) * growth)
        depth = spent = 0
        while True:
            depth += 1
            values, nodes = search.values(observation.cells, depth)
            spent += nodes
            if nodes > budget or len(values) < 2 or depth == DEEPEST:
                return Verdict(values, depth, spent)
