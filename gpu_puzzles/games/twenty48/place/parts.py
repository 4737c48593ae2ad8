"""What the parts of the lake's models are made of."""

from enum import IntEnum, auto


class Part(IntEnum):
    """Shaders know these by the same names."""

    STONE = auto()
    SLATE = auto()
    ROCK = auto()
    LACQUER = auto()
    BRASS = auto()
    ROOF = auto()
    PAPER = auto()
    FOLIAGE = auto()
    BARK = auto()
    PETAL = auto()


PARTS = tuple((part.name, part.value) for part in Part)
