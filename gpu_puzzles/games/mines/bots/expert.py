"""The expert bot: plays like the casual one, but chooses each guess by what would follow it."""

from heapq import nsmallest
from itertools import combinations

from gpu_puzzles.games.mines.bots import endgame, odds
from gpu_puzzles.games.mines.bots.casual import CasualBot
from gpu_puzzles.games.mines.bots.odds import Odds
from gpu_puzzles.games.mines.rules.deduction import ContradictionError, Knowledge

NEARLY_SAFEST = 0.88  # a candidate has at least this share of the best safety
MOST_BORDER_CANDIDATES, MOST_INLAND_CANDIDATES = 14, 6
PROGRESS_WEIGHT = 0.06  # what a guess gains if it is sure to free another cell
RUNNER_UP_WEIGHT = 0.2  # the next guess's safety leans this far to the second safest cell's
NODE_BUDGET = 60_000  # partial layouts and undecided cells, over one guess's look-aheads


class ExpertBot(CasualBot):
    def guess(self, known: Knowledge, chances: Odds) -> int:
        if not chances.exact:
            return super().guess(known, chances)
        if chances.layouts <= endgame.MOST_LAYOUTS and (found := endgame.best_guess(known)):
            return found[0]
        forced = coin_toss(known)
        return _LookAhead(known, chances).best() if forced is None else forced


def coin_toss(known: Knowledge) -> int | None:
    """One of two cells, with at most one mine, that no number will ever tell apart.

    If they hold a mine the toss must be made some time, and made now it may spare other guesses.
    """
    for cells, need in known.clues():
        if need == 1:
            for one, other in combinations(cells, 2):
                witnesses = set(known.around[one]).symmetric_difference(known.around[other])
                if witnesses - {one, other} <= known.mines:
                    return one
    return None


class _LookAhead:
    """Values a cell by the chance of surviving both it and the move after it."""

    def __init__(self, known: Knowledge, chances: Odds) -> None:
        self._known = known
        self._chances = chances
        self._nodes = 0

    def best(self) -> int:
        candidates = self._candidates()
        choice, most = candidates[0], 0.0
        for cell in candidates:
            if self._nodes > NODE_BUDGET:
                break
            if (value := self._value(cell, most)) > most:
                choice, most = cell, value
        return choice

    def _candidates(self) -> list[int]:
        """The safest first."""
        known, chances = self._known, self._chances
        least_safety = NEARLY_SAFEST * (1.0 - min(map(chances.of, known.undecided)))
        inland = known.undecided - chances.chances.keys()

        def promise(cell: int) -> tuple[float, int, int]:
            # With few unknown neighbours, a cell is likely to settle them all.
            return chances.of(cell), len(inland.intersection(known.around[cell])), cell

        chosen = nsmallest(MOST_BORDER_CANDIDATES, known.undecided - inland, key=promise)
        chosen += nsmallest(MOST_INLAND_CANDIDATES, inland, key=promise)
        return sorted((c for c in chosen if 1.0 - chances.of(c) >= least_safety), key=promise)

    def _value(self, cell: int, to_beat: float) -> float:
        """0 as soon as it cannot be the best, and for a cell whose number is known already."""
        known, around = self._known, self._known.around[cell]
        unexplored, value, numbers = 1.0 - self._chances.of(cell), 0.0, 0
        fewest = len(known.mines.intersection(around))
        for number in range(fewest, fewest + len(known.undecided.intersection(around)) + 1):
            if value + unexplored * (1.0 + PROGRESS_WEIGHT) <= to_beat:
                return 0.0
            after = known.copy()
            try:
                after.settle([cell], [])
                after.see({cell: number})
                then = odds.work_out(after)
            except ContradictionError:
                continue
            self._nodes += then.nodes + len(after.undecided)
            share = then.layouts / self._chances.layouts
            value += share * _prospect(after, then)
            unexplored, numbers = unexplored - share, numbers + 1
        return value if numbers > 1 else 0.0


def _prospect(known: Knowledge, chances: Odds) -> float:
    risks = nsmallest(2, map(chances.of, known.undecided))
    if known.safe or not risks or risks[0] in (0.0, 1.0):
        return 1.0 + PROGRESS_WEIGHT
    return 1.0 - risks[0] - RUNNER_UP_WEIGHT * (risks[-1] - risks[0])
