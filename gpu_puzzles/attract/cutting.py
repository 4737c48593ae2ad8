"""Finds the stretch of a game that makes the best round."""

import math
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from gpu_puzzles.director.moments import Moment, highlights
from gpu_puzzles.director.pacing import ESTABLISHING_SECONDS, Brief, pace_highlight
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.replay import Replay

WORTH_SEEING_WEIGHT, GREAT_WEIGHT = 1.0, 8.0
FIRST_WITHIN_SECONDS, NEXT_WITHIN_SECONDS = 5.0, 10.0
UNKNOWN_SECONDS = 2.0  # at the end of a game that goes on, where a feat may be about to begin
TURN_BASED_SPEED = 1.5  # at a bot's own pace such a board changes too slowly for a passer-by
MOMENTS_TRIED = 4
LENGTH_SHARES = (1.0, 0.95, 1.05, 0.9, 1.1, 0.85, 1.15, 0.8, 1.2, 0.75, 1.25)
CLIMAX_SHARES = (None, 0.8, 0.55, 0.4, 0.25)  # of the round; None leaves it to the director
LONGEST_RUN_UP_SECONDS, RUN_UP_WAITS = 9.0, 2.0  # each second more counts as so long a wait
OTHERS_SHARE = 0.3  # how much the other moments count beside the star
# Shares of a round's interest: for twice the length, a second's wait, and no opening move.
OFF_LENGTH_COST, WAIT_COST, UNESTABLISHED_COST = 1.6, 0.04, 0.15


class Cut(NamedTuple):
    brief: Brief
    star: Moment | None = None  # the moment that it is built round
    faults: float = math.inf  # how far it breaks the rules of pacing
    interest: float = 0.0

    @property
    def merit(self) -> tuple[float, float]:
        return -self.faults, self.interest

    @property
    def great(self) -> bool:
        return not self.faults and self.star is not None and self.star.weight >= GREAT_WEIGHT


class CutSearch:
    """Of the well-paced rounds round a game's best moments, finds the one with the most to see."""

    def __init__(
        self, replay: Replay, moments: Sequence[Moment], opens: float, length: float, directed: bool
    ) -> None:
        ends = max(opens, replay.length / TICK_RATE - UNKNOWN_SECONDS * (not replay.ended))
        speed = TURN_BASED_SPEED if directed and not replay.header.game.real_time else 1.0
        self.best = Cut(Brief(opens, ends, length, speed, ramps=directed, moving=directed))
        self._length = length
        self._worthy = [moment for moment in moments if moment.weight >= WORTH_SEEING_WEIGHT]
        stars = highlights((one for one in moments if one.end <= ends), opens, ends, MOMENTS_TRIED)
        self._untried = product(stars, _briefs(self.best.brief, length))

    def work(self, seconds: float = math.inf) -> bool:
        """For about this long. True once `best` is final."""
        deadline = time.perf_counter() + seconds
        for star, brief in self._untried:
            self.best = max(self.best, self._judged(star, brief), key=lambda cut: cut.merit)
            if time.perf_counter() >= deadline:
                return False
        return True

    def _judged(self, star: Moment, brief: Brief) -> Cut:
        time_map, seconds, _ = pace_highlight((), star, brief)
        first, last = time_map.game_time(0.0), time_map.game_time(seconds)
        met = [one for one in self._worthy if first < one.end and one.start < last]
        sights = (
            at for one in met for feat in one.feats for at in (feat.birth, feat.birth + feat.peak)
        )
        seen = [
            0.0,
            *sorted(time_map.film_time(at) for at in sights if first <= at <= last),
            seconds,
        ]
        longest_wait = max(after - before for before, after in pairwise(seen))
        faults = (
            (seen[1] > FIRST_WITHIN_SECONDS)
            + (longest_wait > NEXT_WITHIN_SECONDS)
            + 2 * any(last < one.end for one in (star, *met))
            + (star.start < first)
            + (seconds < min(LENGTH_SHARES) * self._length - 1e-6)
        )
        arrived = time_map.game_time(ESTABLISHING_SECONDS)  # what comes sooner has no run-up
        others = sum(one.weight for one in met if one is not star and arrived <= one.climax)
        idle = max(0.0, seconds - time_map.film_time(max(one.end for one in (star, *met))))
        idle += max(0.0, time_map.film_time(star.start) - LONGEST_RUN_UP_SECONDS) * RUN_UP_WAITS
        discount = (
            OFF_LENGTH_COST * abs(seconds / self._length - 1.0)
            + WAIT_COST * (longest_wait + idle)
            + UNESTABLISHED_COST * (not brief.establish)
        )
        interest = (star.weight + OTHERS_SHARE * others * self._length / max(seconds, 1.0)) / (
            1.0 + discount
        )
        return Cut(brief, star, faults, interest)


def _briefs(whole: Brief, length: float) -> Iterator[Brief]:
    for climax, establish, share in product(CLIMAX_SHARES, (True, False), LENGTH_SHARES):
        seconds = share * length
        yield whole._replace(
            seconds=seconds, establish=establish, climax_at=climax and climax * seconds
        )
