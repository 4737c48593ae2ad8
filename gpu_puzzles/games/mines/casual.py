"""The casual bot: opens what is certain, flags what is certain, and else takes the least risk."""

from math import isqrt

import numpy as np

from gpu_puzzles.games.mines import odds
from gpu_puzzles.games.mines.deduction import Knowledge
from gpu_puzzles.games.mines.grid import COVERED, FLAG, neighbours
from gpu_puzzles.games.mines.odds import Odds
from gpu_puzzles.games.mines.sight import Sight
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.game import Note, Plan, Setup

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

    def plan(self, sight: Sight) -> Plan:
        if sight.failed_searches >= MOST_FAILED_SEARCHES:
            return Plan([(1, ("resign", 0))], 1)
        first_look = self._known is None
        known, news = self._look(sight)
        if not self._open.any():
            cell = _opening(sight)
            return self._click(sight, "open", cell, OPENING_TICKS, {"cell": cell, "risk": 0.0})

        known.ponder()
        # A hint is a new bot's first look, so that one always comes with every chance.
        chances = odds.work_out(known) if first_look or not known.safe else None
        if chances:
            known.settle(*odds.certainties(known, chances))
        wait = WAVE_TICKS_PER_SIDE * min(isqrt(news), WIDEST_WAVE) if news > A_CHORDS_CELLS else 0
        unflagged = [cell for cell in known.mines if sight.cells[cell] != FLAG]
        if known.safe or (unflagged and not first_look):
            cell = self._nearest(sight, [*known.safe, *([] if first_look else unflagged)])
            note: dict[str, object] = {"cell": cell, "risk": 0.0, "safe": len(known.safe)}
            note |= _heat_map(chances) if chances and first_look else {}
            if cell in known.mines:
                return self._click(sight, "flag", cell, wait, note)
            return self._click(sight, "open", self._best_chord(sight, known, cell), wait, note)
        assert chances
        cell = self.guess(known, chances)
        note = {"cell": cell, "risk": round(chances.of(cell), 4), **_heat_map(chances)}
        return self._click(sight, "guess", cell, GUESS_TICKS, note)

    def guess(self, known: Knowledge, chances: Odds) -> int:
        """Of the safest cells, the one with the fewest undecided neighbours: it tells the most."""
        least = min(map(chances.of, known.undecided)) + _SAME_CHANCE
        safest = sorted(cell for cell in known.undecided if chances.of(cell) <= least)
        return min(safest, key=lambda cell: len(known.undecided.intersection(known.around[cell])))

    def _look(self, sight: Sight) -> tuple[Knowledge, int]:
        """Takes in the cells that have opened since the last look, and counts them."""
        is_open = np.frombuffer(sight.cells, np.uint8) < COVERED
        if self._known is None:
            self._known = Knowledge(neighbours(sight.width, sight.height), sight.mines)
            self._open = np.zeros_like(is_open)
        news = (is_open > self._open).nonzero()[0].tolist()
        self._open = is_open
        self._known.see({cell: sight.cells[cell] for cell in news})
        return self._known, len(news)

    def _nearest(self, sight: Sight, cells: list[int]) -> int:
        return min(cells, key=lambda cell: (self._squared_distance(sight, cell), cell))

    def _squared_distance(self, sight: Sight, cell: int) -> int:
        width = sight.width
        across, down = cell % width - self._cursor % width, cell // width - self._cursor // width
        return across * across + down * down

    def _best_chord(self, sight: Sight, known: Knowledge, cell: int) -> int:
        """A number whose chord opens this cell and the most others; or else the cell itself."""
        best, most = cell, 1
        for center in known.around[cell]:
            if sight.cells[center] < COVERED:
                around = known.around[center]
                flags = [other for other in around if sight.cells[other] == FLAG]
                if len(flags) == sight.cells[center] and known.mines.issuperset(flags):
                    gain = len(known.safe.intersection(around))
                    best, most = (center, gain) if gain > most else (best, most)
        return best

    def _click(self, sight: Sight, action: str, cell: int, wait: int, note: Note) -> Plan:
        size = len(sight.cells)
        pace = next((pace for most, pace in CLICK_TICKS if size <= most), QUICKEST_CLICK_TICKS)
        travel = TRAVEL_TICKS_PER_CELL * isqrt(self._squared_distance(sight, cell))
        length = wait + pace + min(travel, LONGEST_TRAVEL_TICKS)
        self._cursor = cell
        if sight.cells[cell] == FLAG:
            action = "flag"  # someone else's, and it must come off first
        return Plan([(1 + wait // 2, ("aim", cell)), (length, (action, cell))], length, note)


def _opening(sight: Sight) -> int:
    small = max(sight.width, sight.height) <= SMALL_BOARD_SIDE
    inset = SMALL_BOARD_INSET if small else OPENING_INSET
    return min(inset, sight.height - 1) * sight.width + min(inset, sight.width - 1)


def _heat_map(chances: Odds) -> dict[str, object]:
    """Only a proof is rounded to 0 or 1."""

    def rounded(chance: float) -> float:
        return chance if chance in (0.0, 1.0) else min(max(round(chance, 3), 0.001), 0.999)

    return {
        "chances": [[cell, rounded(chance)] for cell, chance in sorted(chances.chances.items())],
        "elsewhere": rounded(chances.elsewhere),
        "exact": chances.exact,
    }
