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
SOFT_DROP_POINTS, HARD_DROP_POINTS = 1, 2  # a row


class Award(NamedTuple):
    lines: int
    spin: Spin
    points: int
    back_to_back: bool
    combo: int  # how many clears came straight before this one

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

    def after_lock(self, lines: int, spin: Spin, level: int) -> tuple["Tally", Award]:
        big = is_big(lines, spin)
        back_to_back, combo = big and self.last_was_big, self.streak if lines else 0
        base = POINTS[spin][lines]
        points = level * (base + base // 2 * back_to_back + COMBO_POINTS * combo)
        tally = Tally(
            self.score + points,
            self.pieces + 1,
            self.lines + lines,
            self.big_lines + lines * big,
            self.streak + 1 if lines else 0,
            big if lines else self.last_was_big,
        )
        return tally, Award(lines, spin, points, back_to_back, combo)


def is_big(lines: int, spin: Spin) -> bool:
    return lines == 4 or (lines > 0 and spin != Spin.NONE)
