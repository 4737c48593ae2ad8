"""The expert bot: it tries its moves against futures that it makes up, and holds its fire."""

import numpy as np

from gpu_puzzles.games.colorpop.bots import expert_board, expert_search, steering
from gpu_puzzles.games.colorpop.bots.expert_judge import Weights, potential
from gpu_puzzles.games.colorpop.bots.expert_search import COLUMNS, ROOT, WORTH, Table
from gpu_puzzles.games.colorpop.bots.observation import Observation
from gpu_puzzles.games.colorpop.bots.threat import SHORTEST_ANSWER, Threat, threat
from gpu_puzzles.games.colorpop.rules.field import (
    Landing,
    capacity,
    is_tournament,
    least_score,
    pieces,
)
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
# In versus it fires a chain this much longer than the other field's, which would be the answer.
WINNING_LEAD, SHORTEST_ATTACK = 4, 7
CRUSHING_GREYS = 60  # beyond those that an answer cancels
PAIR_TICKS = steering.QUICK.pair_ticks * 5 // 4  # with the wait for halves that fall

_NO_ROOTS = np.empty((0, 4), np.int64)


class ExpertBot:
    def __init__(self, setup: Setup) -> None:
        self._tournament = is_tournament(setup.mode)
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
        coming = threat(observation, PAIR_TICKS)
        pairs_left = coming.pairs if coming else 1 + len(observation.queue) + FUTURE_PAIRS
        visible = ((0, 0), *observation.queue)[:pairs_left]
        for colors in visible:
            pair = np.array(colors, np.int64)
            beam = expert_search.grow(
                beam, pair, roots, VISIBLE_WIDTH, self._rows, WEIGHTS, certain
            )
            roots, sooner = _NO_ROOTS, sooner + certain
        if certain.max() >= self._wanted(observation, coming) or not len(beam):
            return landings[max(range(len(landings)), key=lambda i: (certain[i], sooner[i]))]

        promise = np.zeros_like(certain)
        for future in range(FUTURES):
            rng = Rng(mix(self._seed, observation.placed, future))
            fired = self._explore(beam, certain, rng, min(pairs_left - len(visible), FUTURE_PAIRS))
            promise += np.maximum(fired, 0) ** PROMISE_POWER
        standing = dict(beam[::-1, [ROOT, WORTH]].tolist())
        ranks = [
            (promise[i], i in standing, standing.get(i, sooner[i])) for i in range(len(sooner))
        ]
        return landings[ranks.index(max(ranks))]

    def _wanted(self, observation: Observation, coming: Threat | None) -> int:
        """The links of a chain that it would fire now."""
        free = len(observation.field) * self._rows - pieces(observation.field)
        wanted = min((links for cells, links in SETTLING if free <= cells), default=LONG_CHAIN)
        if coming and coming.pairs <= 1 + len(observation.queue):
            return min(wanted, SHORTEST_ANSWER)
        if coming:
            points = (coming.greys + CRUSHING_GREYS) * observation.points_a_grey
            return next((links for links in range(wanted) if least_score(links) >= points), wanted)
        if observation.opponent:
            theirs = potential(expert_board.pack(observation.opponent.field), WEIGHTS)[1]
            return min(wanted, max(theirs + WINNING_LEAD, SHORTEST_ATTACK))
        return wanted

    def _explore(self, beam: Table, certain: Table, rng: Rng, pairs: int) -> Table:
        """The longest chain from each root in one future, dealt from bags so that none is odd."""
        colors: list[int] = []
        while len(colors) < 2 * FUTURE_PAIRS:
            bag, rng = rng.shuffled(range(1, self._colors + 1))
            colors += bag
        fired, beam = certain.copy(), beam[: 2 * FUTURE_WIDTH]
        for pair in np.array(colors[: 2 * pairs], np.int64).reshape(-1, 2):
            beam = expert_search.grow(
                beam, pair, _NO_ROOTS, FUTURE_WIDTH, self._rows, WEIGHTS, fired
            )
        return fired
