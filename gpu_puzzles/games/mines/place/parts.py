"""What the harbour's models are made of, and the small shapes that they share."""

from collections.abc import Iterable
from enum import IntEnum, auto
from functools import cache

import numpy as np

from gpu_puzzles.fx.cues import Point
from gpu_puzzles.gfx.models.model import OCCLUSION, PART, Floats, Model, U, joined
from gpu_puzzles.gfx.models.shapes import box, lathe, sphere, surface, tube


class Part(IntEnum):
    """Shaders know these by the same names."""

    STONE = auto()
    ROCK = auto()
    TIMBER = auto()
    ENAMEL = auto()
    PLASTER = auto()
    ROOF = auto()
    WINDOW = auto()
    LAMP = auto()
    BULB = auto()  # lit only as the field is cleared
    IRON = auto()
    ROPE = auto()
    LAND = auto()


class Paint(IntEnum):
    """In the order of the table in built.glsl."""

    WHITE = 0
    RED = auto()
    GREEN = auto()
    OCHRE = auto()
    BLUE = auto()
    ROSE = auto()
    NAVY = auto()


# A vertex's part number also carries its paint, and whether it rides the swell.
PAINT_STEP, AFLOAT = 16, 128
CONSTANTS = (
    *((part.name, part.value) for part in Part), ("PAINT_STEP", PAINT_STEP), ("AFLOAT", AFLOAT),
)  # fmt: skip


def made_of(part: Part, *models: Model, paint: int = Paint.WHITE) -> Model:
    return joined(models).part(part + PAINT_STEP * paint)


def painted(model: Model, paint: int) -> Model:
    return model.marked(PART, model.detail[:, PART] + PAINT_STEP * paint)


def afloat(models: Iterable[Model]) -> Model:
    model = joined(models)
    return model.marked(PART, model.detail[:, PART] + AFLOAT)


def numbered(model: Model, number: int) -> Model:
    """The whole part of its first coordinate tells one plank, window or bulb from the next."""
    u = model.detail[:, U]
    return model.marked(U, number + np.where(u <= 1.0, np.clip(u, 0.01, 0.99), u))


def seated(model: Model, height: float) -> Model:
    """Darker toward y = 0, where the ground hides the sky."""
    return model.marked(OCCLUSION, np.interp(model.positions[:, 1], (0.0, height), (0.35, 1.0)))


@cache
def _cube() -> Model:
    return lathe([(0.5**0.5, -0.5), (0.5**0.5, 0.5), (0.0, 0.5)], 4).faceted()


def block(size: Point, at: Point, yaw: float = 0.0) -> Model:
    """A box with no underside, which is all that most things need."""
    return _cube().moved(at, size, yaw)


@cache
def _pane() -> Model:
    return surface([[(x, y, 0.0) for x in (-0.5, 0.5)] for y in (-0.5, 0.5)])


def pane(width: float, height: float, at: Point, yaw: float = 0.0) -> Model:
    return _pane().moved(at, (width, height, 1.0), yaw)


@cache
def _ball() -> Model:
    return sphere(6)


def bead(at: Point, radius: float) -> Model:
    return _ball().moved(at, radius)


@cache
def ring(thickness: float) -> Model:
    """Of radius 1, round y."""
    turn = np.linspace(-np.pi, np.pi, 7)
    return lathe(np.stack((1.0 + thickness * np.cos(turn), thickness * np.sin(turn)), 1), 16)


def rod(start: Point, end: Point, radius: float) -> Model:
    return tube((start, end), radius, 5)


def hanging(start: Point, end: Point, sag: float, points: int = 7) -> Floats:
    share = np.linspace(0.0, 1.0, points)[:, None]
    path: Floats = start + share * np.subtract(end, start) - 4 * share * (1 - share) * (0, sag, 0)
    return path


def rope(start: Point, end: Point, sag: float, radius: float = 0.016) -> Model:
    return tube(hanging(start, end, sag), radius, 4).part(Part.ROPE)


@cache
def crate() -> Model:
    """A unit a side, on y = 0."""
    battens = [block((1.06, 0.16, 1.06), (0.0, y, 0.0)) for y in (0.08, 0.86)]
    body = box((1.0, 1.0, 1.0), (0.0, 0.5, 0.0), 0.06)
    return seated(made_of(Part.TIMBER, body, *(numbered(one, 3) for one in battens)), 0.8)
