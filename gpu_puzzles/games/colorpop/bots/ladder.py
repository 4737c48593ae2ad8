"""The opponents `easy`, `medium` and `hard`: the casual bot's search, with a person's limits.

They need no compiling, so a first match starts at once on any machine.
"""

from typing import NamedTuple

from gpu_puzzles.games.colorpop.bots import casual, steering
from gpu_puzzles.games.colorpop.bots.observation import Observation
from gpu_puzzles.games.colorpop.bots.steering import Hand
from gpu_puzzles.games.colorpop.bots.threat import SHORTEST_ANSWER, threat
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.game import Setup
from gpu_puzzles.sim.rng import Rng, mix
from gpu_puzzles.sim.versus.slips import slip_chance


class Skill(NamedTuple):
    hand: Hand
    beam_widths: tuple[int, ...]  # one for each preview that it reads
    long_chain: int  # is fired at once
    answers: bool  # it watches the other field
    slip_chance: float  # of any landing at all


SKILLS = {
    "easy": Skill(Hand(ticks(0.9), ticks(0.25), ticks(2.2), ticks(0.25)), (), 1, False, 0.3),
    "medium": Skill(Hand(ticks(0.5), ticks(0.16), ticks(1.4), ticks(0.12)), (2,), 3, False, 0.08),
    "hard": Skill(Hand(ticks(0.3), ticks(0.11), ticks(0.85), ticks(0.06)), (2, 1), 5, True, 0.02),
}


class LadderBot:
    def __init__(self, name: str, setup: Setup) -> None:
        self._skill = SKILLS[name]
        self._seed = setup.seed
        self._search = casual.CasualBot(setup)

    def plan(self, observation: Observation) -> Plan:
        if observation.pair is None:
            return steering.WAIT
        skill = self._skill
        routes = steering.routes(observation, True, skill.hand)
        wanted, widths = skill.long_chain, skill.beam_widths
        coming = threat(observation, skill.hand.pair_ticks) if skill.answers else None
        if coming and coming.pairs <= 1 + len(widths):
            wanted, widths = SHORTEST_ANSWER, widths[: coming.pairs - 1]
        rng = Rng(mix(self._seed, observation.placed, *b"".join(observation.field)))
        other, move = observation.opponent, observation.placed
        mirrored = other is not None and (other.field, other.placed) == (observation.field, move)
        slips, rng = rng.chance(slip_chance(skill.slip_chance, move, mirrored))
        if slips:
            landing = list(routes)[rng.below(len(routes))[0]]
        else:
            landing = self._search.choose(observation, routes, wanted, widths)
        return steering.steer(observation, landing, routes[landing], 0, False, skill.hand)
