"""What a locked piece is worth."""

from typing import NamedTuple

from gpu_puzzles.games.blockfall.rules.grid import Spin

# By the number of lines, before the level multiplies them.
POINTS = {
    Spin.NONE: (0, 100, 300, 500, 800),
    Spin.MINI: (100, 200, 400, 1600),  # three lines need the last kick, which makes a full spin
    Spin.FULL: (400, 800, 1200, 1600),
}
COMBO_POINTS = 50
EMPTY_WELL_POINTS, EMPTY_WELL_BY_BACK_TO_BACK_FOUR = (0, 800, 1200, 1800, 2000), 3200
SOFT_DROP_POINTS, HARD_DROP_POINTS = 1, 2  # a row


class Award(NamedTuple):
    lines: int
    spin: Spin
    points: int
    back_to_back: bool
    combo: int  # how many clears came straight before this one
    bonus: int = 0  # for emptying the well, beside `points`

    @property
    def big(self) -> bool:
        return is_big(self.lines, self.spin)


class Tally(NamedTuple):
    score: int = 0
    pieces: int = 0
    lines: int = 0
    big_lines: int = 0
    streak: int = 0  # pieces in a row that cleared something
    last_was_big: bool = False

    def plus(self, points: int) -> "Tally":
        return self._replace(score=self.score + points)

    def after_lock(
        self, lines: int, spin: Spin, level: int, emptied: bool = False
    ) -> tuple["Tally", Award]:
        big = is_big(lines, spin)
        back_to_back, combo = big and self.last_was_big, self.streak if lines else 0
        base = POINTS[spin][lines]
        points = level * (base + base // 2 * back_to_back + COMBO_POINTS * combo)
        best = back_to_back and lines == 4
        bonus = (
            emptied
            * level
            * (EMPTY_WELL_BY_BACK_TO_BACK_FOUR if best else EMPTY_WELL_POINTS[lines])
        )
        tally = Tally(
            self.score + points + bonus,
            self.pieces + 1,
            self.lines + lines,
            self.big_lines + lines * big,
            self.streak + 1 if lines else 0,
            big if lines else self.last_was_big,
        )
        return tally, Award(lines, spin, points, back_to_back, combo, bonus)


def is_big(lines: int, spin: Spin) -> bool:
    return lines == 4 or (lines > 0 and spin != Spin.NONE)
