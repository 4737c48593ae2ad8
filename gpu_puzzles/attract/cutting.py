"""Finds the stretch of a game that makes the best round."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gpu_puzzles.director.moments import Moment, highlights
from gpu_puzzles.director.pacing import Brief, Pacing, pace_highlight
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.replay import Replay

WORTH_SEEING_WEIGHT, GREAT_WEIGHT = 1.0, 4.0
FIRST_WITHIN_SECONDS, NEXT_WITHIN_SECONDS = 5.0, 10.0
UNKNOWN_SECONDS = 2.0  # at the end of a game that goes on, where a feat may be about to begin
MOMENTS_TRIED = 4
LENGTH_SHARES = (1.0, 0.95, 1.05, 0.9, 1.1, 0.85, 1.15, 0.8, 1.2, 0.75, 1.25)  # the best first
CLIMAX_SHARES = (None, 0.55, 0.4, 0.2)  # of the round; None leaves it to the director


class Cut(NamedTuple):
    brief: Brief
    star: Moment | None  # the moment that it is built round
    faults: int  # how many of the rules of pacing it breaks

    @property
    def merit(self) -> tuple[int, float]:
        return -self.faults, self.star.weight if self.star else 0.0

    @property
    def great(self) -> bool:
        return self.merit >= (0, GREAT_WEIGHT)


def best_cut(
    replay: Replay, moments: Sequence[Moment], opens: float, seconds: float, directed: bool
) -> Cut:
    """Round the greatest moment that allows a well-paced round, or else as near to one as can be."""
    ends = max(opens, replay.length / TICK_RATE - UNKNOWN_SECONDS * (not replay.ended))
    whole = Brief(opens, ends, seconds, ramps=directed, moving=directed)
    worthy = [moment for moment in moments if moment.weight >= WORTH_SEEING_WEIGHT]
    best = Cut(whole, None, faults=100)
    for star in highlights((one for one in moments if one.end <= ends), opens, ends, MOMENTS_TRIED):
        for brief in _briefs(whole, seconds):
            faults = _faults(pace_highlight((), star, brief), star, worthy, seconds)
            if faults < best.faults:
                best = Cut(brief, star, faults)
            if not faults:
                return best
    return best


def _briefs(whole: Brief, seconds: float) -> Iterator[Brief]:
    for climax in CLIMAX_SHARES:
        for establish in (True, False):
            for share in LENGTH_SHARES:
                length = share * seconds
                yield whole._replace(
                    seconds=length, establish=establish, climax_at=climax and climax * length
                )


def _faults(pacing: Pacing, star: Moment, worthy: Sequence[Moment], wanted: float) -> int:
    time_map, seconds, _ = pacing
    first, last = time_map.game_time(0.0), time_map.game_time(seconds)
    births = (feat.birth for one in worthy for feat in one.feats if first <= feat.birth <= last)
    seen = [*sorted(map(time_map.film_time, births)), seconds]
    return (
        (seen[0] > FIRST_WITHIN_SECONDS)
        + any(after - before > NEXT_WITHIN_SECONDS for before, after in pairwise([0.0, *seen]))
        + 2 * (star.end > last or any(one.start < last < one.end for one in worthy))
        + (star.start < first)
        + (seconds < min(LENGTH_SHARES) * wanted - 1e-6)
    )
