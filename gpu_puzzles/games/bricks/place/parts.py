"""What the parts of Bricks' models are made of."""

from enum import IntEnum, auto


class Part(IntEnum):
    """Shaders know these by the same names."""

    STEEL = auto()
    CHROME = auto()
    ENAMEL = auto()
    BUMPER = auto()
    NEON = auto()
    HAZARD = auto()
    GRATING = auto()
    CONCRETE = auto()
    DECK = auto()
    LAMP = auto()
    BEACON = auto()
    TOWER = auto()
    ASPHALT = auto()
    WATER = auto()
    SOIL = auto()
    NEEDLES = auto()
    WINDOW = auto()
    TYRE = auto()
    TRAILER = auto()
    HEADLIGHT = auto()
    TAILLIGHT = auto()
    STREAK = auto()
    GLARE = auto()
    BEAM = auto()


PARTS = tuple((part.name, part.value) for part in Part)
