"""Each covered cell's chance of being a mine, given the numbers and the total count."""

from collections import defaultdict
from collections.abc import Sequence
from math import comb, gcd
from typing import NamedTuple

from gpu_puzzles.games.mines.bots import patches
from gpu_puzzles.games.mines.bots.patches import Patch
from gpu_puzzles.games.mines.rules.deduction import Clue, ContradictionError, Knowledge

NODE_BUDGET = 400_000  # for all patches together
_FITTING_ROUNDS = 12
_DOUBT = 0.005  # an estimate stays this far from certainty
_ALMOST_ONE = 1.0 - 1e-15


class Odds(NamedTuple):
    """A chance of exactly 0 or 1 is a proof, even among estimates."""

    chances: dict[int, float]  # of the cells that the numbers say something about
    elsewhere: float  # of every other covered cell
    layouts: int  # how many fit, or 0 when the chances are estimates
    nodes: int = 0

    @property
    def exact(self) -> bool:
        return self.layouts > 0

    def of(self, cell: int) -> float:
        return self.chances.get(cell, self.elsewhere)


def work_out(known: Knowledge) -> Odds:
    """Raises ContradictionError if no layout fits."""
    if not 0 <= known.mines_left <= len(known.undecided):
        raise ContradictionError
    easy: list[Patch] = []
    hard: list[Clue] = []
    nodes = 0
    for clues in sorted(patches.split(known.clues()), key=len):
        patch = patches.counted(clues) if nodes < NODE_BUDGET else None
        nodes += patch.nodes if patch else 0
        if patch is None or patch.ways is None:
            hard += clues
        elif patch.ways:
            easy.append(patch)
        else:
            raise ContradictionError
    odds = _estimate(known, easy, hard) if hard else _count(known, easy)
    odds.chances.update(dict.fromkeys(known.safe, 0.0) | dict.fromkeys(known.mines, 1.0))
    return odds._replace(nodes=nodes)


def certainties(known: Knowledge, odds: Odds) -> tuple[list[int], list[int]]:
    """The undecided cells that the odds prove to be safe, and to be mines."""
    everywhere = odds.elsewhere in (0.0, 1.0)
    cells = known.undecided if everywhere else known.undecided.intersection(odds.chances)
    chances = [(cell, odds.of(cell)) for cell in sorted(cells)]
    return [c for c, chance in chances if chance == 0], [c for c, chance in chances if chance == 1]


def _count(known: Knowledge, parts: Sequence[Patch]) -> Odds:
    free, left = len(known.undecided) - sum(part.size for part in parts), known.mines_left
    before = [{0: 1}]  # the ways to lay n mines on the first i patches
    for part in parts:
        joined: defaultdict[int, int] = defaultdict(int)
        for placed, ways in (part.ways or {}).items():
            for so_far, earlier in before[-1].items():
                joined[so_far + placed] += earlier * ways
        before.append(joined)

    ahead, scale = _ways_elsewhere(free, left, sorted(before[-1]))
    total = sum(ways * ahead[placed] for placed, ways in before[-1].items())
    if not total:
        raise ContradictionError
    spare = sum(ways * ahead[placed] * (left - placed) for placed, ways in before[-1].items())
    chances: dict[int, float] = {}
    for part, reached in zip(reversed(parts), reversed(before[:-1]), strict=True):
        own = part.ways or {}
        worth = {n: sum(ways * ahead[m + n] for m, ways in reached.items()) for n in own}
        for group, mines in part.mine_weights(worth):
            chances.update(dict.fromkeys(group, _share(mines, total * len(group))))
        ahead = {m: sum(ways * ahead[m + n] for n, ways in own.items()) for m in reached}
    return Odds(chances, _share(spare, total * free) if free else 1.0, total * scale)


def _ways_elsewhere(free: int, left: int, counts: list[int]) -> tuple[dict[int, int], int]:
    """The ways to lay what each count leaves over, without their common factor; and the factor."""
    ways, last = {}, 0
    for placed in range(counts[0], counts[-1] + 1):
        rest = left - placed
        last = last * (rest + 1) // (free - rest) if last else comb(free, rest) if rest >= 0 else 0
        ways[placed] = last
    factor = gcd(*ways.values()) or 1
    return {placed: count // factor for placed, count in ways.items()}, factor


def _share(part: int, whole: int) -> float:
    return 1.0 if part == whole else min(part / whole, _ALMOST_ONE)


def _estimate(known: Knowledge, easy: Sequence[Patch], hard: Sequence[Clue]) -> Odds:
    """Counts each easy patch alone at the board's density, and fits the hard ones' numbers."""
    mined, clear = known.mines_left + 1, len(known.undecided) - known.mines_left + 1
    chances = {cell: mined / (mined + clear) for cells, _ in hard for cell in cells}
    for _ in range(_FITTING_ROUNDS):
        for cells, need in hard:
            expected = 0.0
            for cell in cells:
                expected += chances[cell]
            for cell in cells:
                chances[cell] = _doubted(chances[cell] * need / expected)
    for patch in easy:
        own = patch.ways or {}
        fewest, most = min(own), max(own)
        worth = {n: pow(mined, n - fewest) * pow(clear, most - n) for n in own}
        total = sum(ways * worth[n] for n, ways in own.items())
        for group, mines in patch.mine_weights(worth):
            chances.update(dict.fromkeys(group, _share(mines, total * len(group))))
    spare = float(known.mines_left)
    for chance in chances.values():
        spare -= chance
    return Odds(chances, _doubted(spare / max(1, len(known.undecided) - len(chances))), 0)


def _doubted(chance: float) -> float:
    return min(max(chance, _DOUBT), 1.0 - _DOUBT)
