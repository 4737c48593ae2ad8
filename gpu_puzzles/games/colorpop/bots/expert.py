"""The expert bot: it tries its moves against futures that it makes up, and holds its fire."""

import numpy as np

from gpu_puzzles.games.colorpop.bots import expert_board, expert_search, steering
from gpu_puzzles.games.colorpop.bots.expert_judge import Weights, potential
from gpu_puzzles.games.colorpop.bots.expert_search import COLUMNS, ROOT, WORTH, Table
from gpu_puzzles.games.colorpop.bots.observation import Observation
from gpu_puzzles.games.colorpop.rules.field import Landing, capacity, pieces
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.game import Setup
from gpu_puzzles.sim.rng import Rng, mix

WEIGHTS = Weights()
VISIBLE_WIDTH = 80  # of the beam, over the pairs that it sees
FUTURES, FUTURE_PAIRS, FUTURE_WIDTH = 6, 8, 16
PROMISE_POWER = 3  # of a chain's links: one long chain counts for more than several short ones
LONG_CHAIN = 12  # is fired as soon as it is in sight
# With this many free cells or fewer, it takes a chain of this length.
SETTLING = ((16, 11), (12, 10), (6, 8), (2, 1))

_NO_ROOTS = np.empty((0, 4), np.int64)


class ExpertBot:
    def __init__(self, setup: Setup) -> None:
        self._tournament = setup.mode == "tournament"
        self._rows = capacity(self._tournament)
        self._colors: int = setup.options["colors"]
        self._seed = setup.seed

    def plan(self, observation: Observation) -> Plan:
        if observation.pair is None:
            return steering.WAIT
        routes = steering.routes(observation, self._tournament)
        landing = self._choose(observation, list(routes))
        bits, links = expert_search.land(
            expert_board.pack(observation.field), *landing[0], *landing[1], self._rows
        )
        chain = links or potential(bits, WEIGHTS)[1]
        return steering.steer(observation, landing, routes[landing], chain, links > 0)

    def _choose(self, observation: Observation, landings: list[Landing]) -> Landing:
        left, right = expert_board.pack(observation.field)
        beam = np.zeros((1, COLUMNS), np.int64)
        beam[0, :ROOT] = (*left, *right)
        roots = np.array(landings, np.int64).reshape(-1, 4)
        certain = np.full(len(landings), -1, np.int64)  # stays so where the landing loses
        sooner = np.zeros_like(certain)
        for colors in ((0, 0), *observation.queue):
            pair = np.array(colors, np.int64)
            beam = expert_search.grow(
                beam, pair, roots, VISIBLE_WIDTH, self._rows, WEIGHTS, certain
            )
            roots, sooner = _NO_ROOTS, sooner + certain
        if certain.max() >= self._wanted(observation) or not len(beam):
            return landings[max(range(len(landings)), key=lambda i: (certain[i], sooner[i]))]

        promise = np.zeros_like(certain)
        for future in range(FUTURES):
            fired = self._explore(beam, certain, Rng(mix(self._seed, observation.placed, future)))
            promise += np.maximum(fired, 0) ** PROMISE_POWER
        standing = dict(beam[::-1, [ROOT, WORTH]].tolist())
        ranks = [
            (promise[i], i in standing, standing.get(i, sooner[i])) for i in range(len(sooner))
        ]
        return landings[ranks.index(max(ranks))]

    def _wanted(self, observation: Observation) -> int:
        free = len(observation.field) * self._rows - pieces(observation.field)
        return min((links for cells, links in SETTLING if free <= cells), default=LONG_CHAIN)

    def _explore(self, beam: Table, certain: Table, rng: Rng) -> Table:
        """The longest chain from each root in one future, dealt from bags so that none is odd."""
        colors: list[int] = []
        while len(colors) < 2 * FUTURE_PAIRS:
            bag, rng = rng.shuffled(range(1, self._colors + 1))
            colors += bag
        fired, beam = certain.copy(), beam[: 2 * FUTURE_WIDTH]
        for pair in np.array(colors[: 2 * FUTURE_PAIRS], np.int64).reshape(-1, 2):
            beam = expert_search.grow(
                beam, pair, _NO_ROOTS, FUTURE_WIDTH, self._rows, WEIGHTS, fired
            )
        return fired
