"""What a sample of games says about a bot, with 95% intervals."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_T_OF_FEW = {1: 12.706, 2: 4.303, 3: 3.182}  # by degrees of freedom, where the series is poor


class Estimate(NamedTuple):
    value: float
    low: float | None  # a single game gives a mean no interval
    high: float | None


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank, and 0 of nothing."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1] if values else 0.0


def share(hits: int, count: int) -> Estimate:
    """Wilson's interval, which holds at 0% and 100% too."""
    middle = (hits + _Z**2 / 2) / (count + _Z**2)
    reach = _Z * math.sqrt(hits * (count - hits) / count + _Z**2 / 4) / (count + _Z**2)
    return Estimate(hits / count, max(0.0, middle - reach), min(1.0, middle + reach))


def mean(values: Sequence[float]) -> Estimate:
    """Student's interval."""
    middle = fmean(values)
    if len(values) < 2:
        return Estimate(middle, None, None)
    reach = _student_t(len(values) - 1) * stdev(values) / math.sqrt(len(values))
    return Estimate(middle, middle - reach, middle + reach)


def _student_t(freedom: int) -> float:
    """The Cornish-Fisher series for its 97.5th percentile, good to 0.01."""
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _T_OF_FEW.get(freedom, _Z + (first + (second + third / freedom) / freedom) / freedom)
