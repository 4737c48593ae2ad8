"""SplitMix64, as an immutable value: the same numbers on every platform and Python version."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

T = TypeVar("T")

MAX_SEED = (1 << 63) - 1
_MASK = (1 << 64) - 1
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15


def _scramble(value: int) -> int:
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB & _MASK
    return value ^ (value >> 31)


def mix(*values: int) -> int:
    """A stateless 64-bit hash of some integers."""
    result = 0
    for value in values:
        result = _scramble((result + value + _GOLDEN_GAMMA) & _MASK)
    return result


def noise(*values: int) -> float:
    """A stateless number in [0, 1)."""
    return (mix(*values) >> 11) / (1 << 53)


class Rng(NamedTuple):
    """Each draw returns its result and the generator to use next."""

    state: int

    def bits(self) -> tuple[int, "Rng"]:
        state = (self.state + _GOLDEN_GAMMA) & _MASK
        return _scramble(state), Rng(state)

    def below(self, bound: int) -> tuple[int, "Rng"]:
        """An integer in [0, bound). The bias is under bound / 2^64."""
        bits, rng = self.bits()
        return bits * bound >> 64, rng

    def chance(self, probability: float) -> tuple[bool, "Rng"]:
        bits, rng = self.bits()
        return (bits >> 11) / (1 << 53) < probability, rng

    def shuffled(self, items: Iterable[T]) -> tuple[tuple[T, ...], "Rng"]:
        result, rng = list(items), self
        for last in range(len(result) - 1, 0, -1):
            pick, rng = rng.below(last + 1)
            result[last], result[pick] = result[pick], result[last]
        return tuple(result), rng
