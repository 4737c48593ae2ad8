"""How fast pieces fall, in whole numbers, so that every machine agrees."""

from gpu_puzzles.sim.clock import TICK_RATE

# For levels 1 to 20: (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds.
MICROSECONDS_A_ROW = (
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
)  # fmt: skip
FASTEST_LEVEL = len(MICROSECONDS_A_ROW)

_TICK = 1_000_000  # the timer counts millionths of a tick


def pulled(timer: int, speed: int, ticks: int = 1) -> tuple[int, int]:
    """The rows that fall due in this many ticks at this level, and the timer after them."""
    return divmod(timer + ticks * _TICK, MICROSECONDS_A_ROW[speed - 1] * TICK_RATE)


def ticks_a_row(speed: int) -> float:
    return MICROSECONDS_A_ROW[speed - 1] * TICK_RATE / _TICK
