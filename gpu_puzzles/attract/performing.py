"""A bot plays for the show until it has done something worth a round. It runs in the worker."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.attract.cutting import GOOD_WEIGHT, GREAT_WEIGHT, CutSearch
from gpu_puzzles.attract.schedule import Order
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.director.indexer import ReplayIndexer
from gpu_puzzles.sim.clock import TICK_RATE, ticks
from gpu_puzzles.sim.replay import Record

ATTEMPTS = 3  # seeds, after which the best of them has to do
# Of a game, beyond a round's length: after the first any well-paced cut will do, and then any.
CHOOSY_SECONDS, SEARCH_SECONDS = 30.0, 100.0
RUN_UP_TICKS = ticks(12)  # a round may open this long before its game is worth watching
LOOK_EVERY_TICKS = ticks(8)
RECORDS_A_BATCH = 400  # so that none takes the window long to receive


class Batch(NamedTuple):
    """The next part of the game that was chosen."""

    attempt: int
    opening_tick: int
    records: list[Record]


def perform(order: Order) -> Iterator[Batch | None]:
    """It yields None as it plays, so that the worker can see to other jobs."""
    takes: list[tuple[tuple[float, float], Batch]] = []
    for attempt in range(ATTEMPTS):
        pilot = Autopilot(order.header(attempt))
        run, opening = pilot.run, max(0, pilot.lead_in() - RUN_UP_TICKS)
        builder = catalog.frame_builder(run.replay)
        builder.run.sparse = True
        indexer = ReplayIndexer(builder, from_tick=opening)
        pilot.play_until(run.tick + ticks(order.seconds))
        while True:
            yield None
            pilot.play_until(run.tick + LOOK_EVERY_TICKS)
            over = not pilot.playing
            if over:
                pilot.finish()
            indexer.work(math.inf)
            search = CutSearch(
                run.replay, indexer.moments, opening / TICK_RATE, order.seconds, order.directed
            )
            search.work()
            cut = search.best
            searched = (run.tick - opening) / TICK_RATE - order.seconds
            patience = SEARCH_SECONDS if cut.faults else CHOOSY_SECONDS
            if cut.reaches(GREAT_WEIGHT) or over or searched > patience:
                break
        takes.append((cut.merit, Batch(attempt, opening, run.replay.records)))
        if cut.reaches(GOOD_WEIGHT):
            break
    _, best = max(takes, key=lambda take: take[0])
    for first in range(0, len(best.records), RECORDS_A_BATCH):
        yield best._replace(records=best.records[first : first + RECORDS_A_BATCH])
