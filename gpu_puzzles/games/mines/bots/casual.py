"""The casual bot: opens what is certain, flags what is certain, and else takes the least risk."""

from math import isqrt

import numpy as np

from gpu_puzzles.games.mines.bots import odds
from gpu_puzzles.games.mines.bots.note import RiskNote
from gpu_puzzles.games.mines.bots.observation import Observation
from gpu_puzzles.games.mines.bots.odds import Odds
from gpu_puzzles.games.mines.rules.deduction import Knowledge
from gpu_puzzles.games.mines.rules.grid import COVERED, FLAG, neighbours
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.game import Setup

OPENING_TICKS = ticks(1.0)  # the keys rise before the first click
GUESS_TICKS = ticks(1.3)  # long enough to read the heat map
WAVE_TICKS_PER_SIDE = ticks(0.05)  # it watches an opening spread
WIDEST_WAVE, A_CHORDS_CELLS = 16, 8  # in cells; what one chord can open is no wave
TRAVEL_TICKS_PER_CELL, LONGEST_TRAVEL_TICKS = ticks(0.017), ticks(0.25)
# By the most cells that it applies to: a small board is savoured, and a large one hurried.
CLICK_TICKS = ((100, ticks(0.4)), (300, ticks(0.2)), (1000, ticks(0.11)))
QUICKEST_CLICK_TICKS = ticks(0.06)
MOST_FAILED_SEARCHES = 3
OPENING_INSET, SMALL_BOARD_INSET, SMALL_BOARD_SIDE = 3, 2, 9  # in cells, from the top left
_SAME_CHANCE = 1e-9


class CasualBot:
    def __init__(self, setup: Setup) -> None:
        self._known: Knowledge | None = None
        self._open = np.zeros(0, bool)
        self._cursor = 0

    def plan(self, observation: Observation) -> Plan:
        if observation.failed_searches >= MOST_FAILED_SEARCHES:
            return Plan([(1, ("resign", 0))], 1)
        first_look = self._known is None
        known, news = self._look(observation)
        if not self._open.any():
            cell = _opening(observation)
            return self._click(observation, "open", cell, OPENING_TICKS, RiskNote(cell, 0.0))

        known.ponder()
        # A hint is a new bot's first look, so that one always comes with every chance.
        chances = odds.work_out(known) if first_look or not known.safe else None
        if chances:
            known.settle(*odds.certainties(known, chances))
        wait = WAVE_TICKS_PER_SIDE * min(isqrt(news), WIDEST_WAVE) if news > A_CHORDS_CELLS else 0
        unflagged = [cell for cell in known.mines if observation.cells[cell] != FLAG]
        if known.safe or (unflagged and not first_look):
            cell = self._nearest(observation, [*known.safe, *([] if first_look else unflagged)])
            note = RiskNote(cell, 0.0, len(known.safe))
            note = _with_heat_map(note, chances) if chances and first_look else note
            if cell in known.mines:
                return self._click(observation, "flag", cell, wait, note)
            return self._click(
                observation, "open", self._best_chord(observation, known, cell), wait, note
            )
        assert chances
        cell = self.guess(known, chances)
        note = _with_heat_map(RiskNote(cell, round(chances.of(cell), 4)), chances)
        return self._click(observation, "guess", cell, GUESS_TICKS, note)

    def guess(self, known: Knowledge, chances: Odds) -> int:
        """Of the safest cells, the one with the fewest undecided neighbours: it tells the most."""
        least = min(map(chances.of, known.undecided)) + _SAME_CHANCE
        safest = sorted(cell for cell in known.undecided if chances.of(cell) <= least)
        return min(safest, key=lambda cell: len(known.undecided.intersection(known.around[cell])))

    def _look(self, observation: Observation) -> tuple[Knowledge, int]:
        """Takes in the cells that have opened since the last look, and counts them."""
        is_open = np.frombuffer(observation.cells, np.uint8) < COVERED
        if self._known is None:
            self._known = Knowledge(
                neighbours(observation.width, observation.height), observation.mines
            )
            self._open = np.zeros_like(is_open)
        news = (is_open > self._open).nonzero()[0].tolist()
        self._open = is_open
        self._known.see({cell: observation.cells[cell] for cell in news})
        return self._known, len(news)

    def _nearest(self, observation: Observation, cells: list[int]) -> int:
        return min(cells, key=lambda cell: (self._squared_distance(observation, cell), cell))

    def _squared_distance(self, observation: Observation, cell: int) -> int:
        width = observation.width
        across, down = cell % width - self._cursor % width, cell // width - self._cursor // width
        return across * across + down * down

    def _best_chord(self, observation: Observation, known: Knowledge, cell: int) -> int:
        """A number whose chord opens this cell and the most others; or else the cell itself."""
        best, most = cell, 1
        for center in known.around[cell]:
            if observation.cells[center] < COVERED:
                around = known.around[center]
                flags = [other for other in around if observation.cells[other] == FLAG]
                if len(flags) == observation.cells[center] and known.mines.issuperset(flags):
                    gain = len(known.safe.intersection(around))
                    best, most = (center, gain) if gain > most else (best, most)
        return best

    def _click(
        self, observation: Observation, action: str, cell: int, wait: int, note: RiskNote
    ) -> Plan:
        size = len(observation.cells)
        pace = next((pace for most, pace in CLICK_TICKS if size <= most), QUICKEST_CLICK_TICKS)
        travel = TRAVEL_TICKS_PER_CELL * isqrt(self._squared_distance(observation, cell))
        length = wait + pace + min(travel, LONGEST_TRAVEL_TICKS)
        self._cursor = cell
        if observation.cells[cell] == FLAG:
            action = "flag"  # someone else's, and it must come off first
        return Plan(
            [(1 + wait // 2, ("aim", cell)), (length, (action, cell))], length, note.as_json()
        )


def _opening(observation: Observation) -> int:
    small = max(observation.width, observation.height) <= SMALL_BOARD_SIDE
    inset = SMALL_BOARD_INSET if small else OPENING_INSET
    return min(inset, observation.height - 1) * observation.width + min(
        inset, observation.width - 1
    )


def _with_heat_map(note: RiskNote, found: Odds) -> RiskNote:
    """Only a proof is rounded to 0 or 1."""

    def rounded(chance: float) -> float:
        return chance if chance in (0.0, 1.0) else min(max(round(chance, 3), 0.001), 0.999)

    chances = tuple((cell, rounded(chance)) for cell, chance in sorted(found.chances.items()))
    return RiskNote(note.cell, note.risk, note.safe, chances, rounded(found.elsewhere), found.exact)
