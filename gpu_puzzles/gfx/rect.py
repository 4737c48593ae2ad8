"""An axis-aligned rectangle. On the HUD y runs down; in the world it runs up."""

from collections.abc import Sequence
from typing import NamedTuple


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @classmethod
    def bounding(cls, rects: "Sequence[Rect]") -> "Rect":
        x, y = min(one.x for one in rects), min(one.y for one in rects)
        right, bottom = max(one.right for one in rects), max(one.bottom for one in rects)
        return cls(x, y, right - x, bottom - y)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        """The far edge in y, which on the HUD is the lower one."""
        return self.y + self.height

    @property
    def center_x(self) -> float:
        return self.x + self.width / 2

    @property
    def center_y(self) -> float:
        return self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def fit(self, aspect: float) -> "Rect":
        """The largest centred rectangle of this width-to-height ratio."""
        width = min(self.width, self.height * aspect)
        return Rect.around(self.center_x, self.center_y, width, width / aspect)

    def columns(self, count: int, gap: float = 0.0) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) / count
        return [Rect(self.x + i * (width + gap), self.y, width, self.height) for i in range(count)]

    def rows(self, count: int, gap: float = 0.0) -> list["Rect"]:
        height = (self.height - gap * (count - 1)) / count
        return [Rect(self.x, self.y + i * (height + gap), self.width, height) for i in range(count)]
