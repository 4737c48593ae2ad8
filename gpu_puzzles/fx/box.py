"""A box in a board's coordinates: where something happens, or what a camera keeps in view."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

Point = tuple[float, float, float]


class Box(NamedTuple):
    left: float
    bottom: float
    back: float
    right: float
    top: float
    front: float

    @classmethod
    def around(cls, points: Iterable[Point], margin: float = 0.0) -> "Box":
        """The margin is along the board."""
        x, y, z = zip(*points, strict=True)
        return cls(
            min(x) - margin, min(y) - margin, min(z), max(x) + margin, max(y) + margin, max(z)
        )

    @classmethod
    def bounding(cls, boxes: Iterable["Box"]) -> "Box":
        return cls.around(corner for box in boxes for corner in (box[:3], box[3:]))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def center(self) -> Point:
        left, bottom, back, right, top, front = self
        return (left + right) / 2, (bottom + top) / 2, (back + front) / 2

    @property
    def corners(self) -> list[Point]:
        return list(product(self[0::3], self[1::3], self[2::3]))

    def moved(self, x: float, y: float) -> "Box":
        left, bottom, back, right, top, front = self
        return Box(left + x, bottom + y, back, right + x, top + y, front)
