"""What the parts of the hall's models are made of."""

from enum import IntEnum, auto


class Part(IntEnum):
    """Shaders know these by the same names."""

    STONE = auto()
    FLUTED = auto()
    CARVED = auto()
    JOINT = auto()  # a face that once lay against another stone
    GILT = auto()
    GLASS = auto()
    CRYSTAL = auto()
    FLAME = auto()


FLUTES = 16
PARTS = (*((part.name, part.value) for part in Part), ("FLUTES", float(FLUTES)))
