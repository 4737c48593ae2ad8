"""Moments: feats that belong together, such as a chain's links, and the best of them."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from gpu_puzzles.fx.cues import Feat

SHOWN_SHARE = 0.24  # a feat this much of the greatest is part of the story; the rest add weight
LESSER_SHARE = 0.5  # how much they all count beside the greatest
LONGEST_RUN_SECONDS = 3.0  # equal feats that keep coming make a new moment after this long
FLURRY_SECONDS, FLURRY_SHARE = 0.35, 0.8
MOST_HIGHLIGHTS = 10

Span = tuple[float, float]


class Moment(NamedTuple):
    """Its times are the game's."""

    start: float  # of what sets it off
    climax: float
    peak: float  # when there is most to see
    end: float  # of its payoff
    label: str
    weight: float
    feats: tuple[Feat, ...]  # those that must be seen, in order

    @property
    def side(self) -> int:
        return self.feats[0].side


class MomentFinder:
    """Takes feats in order of time. Only a side's last moment can still change."""

    def __init__(self) -> None:
        self.moments: list[Moment] = []
        self._open: dict[int, tuple[int, list[Feat]]] = {}  # by side: its index, and all its feats

    def add(self, feat: Feat) -> None:
        index, feats = self._open.get(feat.side, (0, []))
        if feats and _joins(feat, self.moments[index]):
            feats.append(feat)
            self.moments[index] = _moment_of(feats)
        else:
            self._open[feat.side] = len(self.moments), [feat]
            self.moments.append(_moment_of([feat]))


def _joins(feat: Feat, moment: Moment) -> bool:
    greatest = max(moment.feats, key=lambda one: one.weight)
    soon = feat.birth - greatest.birth <= LONGEST_RUN_SECONDS or feat.weight > greatest.weight
    return feat.follows or (soon and feat.birth <= moment.end)


def _moment_of(feats: Sequence[Feat]) -> Moment:
    weights = [feat.weight for feat in feats]
    most = max(weights)
    shown: list[Feat] = []
    needed = False  # by the feat after it, which follows from it
    for feat in reversed(feats):
        if needed or feat.weight >= SHOWN_SHARE * most:
            shown.insert(0, feat)
            needed = feat.follows
    greatest = _thickest(shown)
    return Moment(
        start=max(0.0, min(feat.birth - feat.lead for feat in shown)),
        climax=greatest.birth,
        peak=greatest.birth + greatest.peak,
        end=max(feat.birth + feat.tail for feat in shown),
        label=greatest.label,
        weight=most + LESSER_SHARE * (sum(weights) - most),
        feats=tuple(shown),
    )


def _thickest(feats: Sequence[Feat]) -> Feat:
    """The first to end a flurry as heavy as any: in a run of blasts, with much left to break."""
    births = [feat.birth for feat in feats]
    totals = list(accumulate((feat.weight for feat in feats), initial=0.0))

    def flurry(index: int) -> float:
        return totals[index + 1] - totals[bisect_left(births, births[index] - FLURRY_SECONDS)]

    flurries = [flurry(index) for index in range(len(feats))]
    enough = FLURRY_SHARE * max(flurries)
    return next(feat for feat, weight in zip(feats, flurries, strict=True) if weight >= enough)


def highlights(
    moments: Iterable[Moment],
    start: float = 0.0,
    end: float = math.inf,
    count: int = MOST_HIGHLIGHTS,
) -> list[Moment]:
    """The best whose climax is in this stretch, best first. No two overlap."""
    within = (moment for moment in moments if start <= moment.climax <= end)
    return best_apart(within, lambda moment: (moment.start, moment.end), count)


def best_apart(
    moments: Iterable[Moment], span: Callable[[Moment], Span], count: float = math.inf
) -> list[Moment]:
    """The heaviest first, leaving out any whose span meets that of a heavier one."""
    chosen: list[Moment] = []
    taken: list[Span] = []
    for moment in sorted(moments, key=lambda one: -one.weight):
        if len(chosen) >= count:
            break
        start, end = span(moment)
        index = bisect_left(taken, (start, end))
        if all(end <= a or b <= start for a, b in taken[max(0, index - 1) : index + 1]):
            taken.insert(index, (start, end))
            chosen.append(moment)
    return chosen
