"""What the parts of the reef's models, and of the tank's, are made of."""

from enum import IntEnum, auto


class Part(IntEnum):
    """Shaders know these by the same names. A coral adds a fraction, which picks its colour."""

    SAND = auto()
    ROCK = auto()
    BRANCH = auto()
    BRAIN = auto()
    PLATE = auto()
    SPONGE = auto()
    FAN = auto()
    TENTACLE = auto()
    GRASS = auto()
    BODY = auto()
    FIN = auto()
    BRASS = auto()
    MARBLE = auto()
    NACRE = auto()
    PANE = auto()
    VIAL = auto()


PARTS = tuple((part.name, part.value) for part in Part)
