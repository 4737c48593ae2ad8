"""What grows on the rocks. Each is about a unit tall, and its V runs from its root to its tips."""

import math
from collections.abc import Iterator

import numpy as np

from gpu_puzzles.games.colorpop.place.parts import Part
from gpu_puzzles.gfx.models.model import OCCLUSION, Floats, Model, V, joined, unit
from gpu_puzzles.gfx.models.noise import dice, fractal
from gpu_puzzles.gfx.models.shapes import lathe, surface, tube

GOLDEN_ANGLE = 2.39996
_UP = np.array((0.0, 1.0, 0.0))
_OPEN_AT_ROOT = 0.3  # the share of the sky that a coral sees there


def staghorn(seed: int) -> Model:
    """Antlers that fork twice."""
    rolls, limbs = iter(dice(seed, 128, 3) - 0.5), []

    def grow(root: Floats, heading: Floats, length: float, radius: float, forks: int) -> None:
        end = root + length * unit(heading + 0.5 * _UP)
        if not forks:
            path = (root, root + 0.85 * (end - root), end)
            limbs.append(tube(path, (radius, 0.8 * radius, 0.0), 4))
            return
        limbs.append(tube((root, end), (radius, 0.8 * radius), 4))
        aside = unit(np.cross(heading, next(rolls)))
        for side in (-0.75, 0.75):
            onward = unit(heading + side * aside + 0.4 * next(rolls))
            grow(end - 0.03 * heading, onward, length * (0.9 + 0.5 * next(rolls)[0]),
                 0.8 * radius, forks - 1)  # fmt: skip

    for n in range(6):
        grow(np.zeros(3), unit(_outward(n) * (0.3 + 0.35 * n) + _UP), 0.38, 0.062, 2)
    model = joined(limbs)
    return _rooted(model, np.linalg.norm(model.positions, axis=1), Part.BRANCH)


def brain(seed: int) -> Model:
    def lobed(points: Floats) -> Floats:
        return points * (0.75 + 0.5 * fractal(2.2 * points, seed, 1))[:, None]

    turn = np.linspace(-0.7, np.pi / 2, 8)
    dome = lathe(np.stack((0.55 * np.cos(turn), 0.12 + 0.45 * np.sin(turn)), 1), 16).warped(lobed)
    return _rooted(dome, dome.positions[:, 1] + 0.2, Part.BRAIN)


def plates(seed: int) -> Model:
    """Ruffled shelves, one over another."""
    out, turn = np.array((1.0, 0.88, 0.5, 0.0))[:, None], np.linspace(0.0, 2 * np.pi, 25)
    shelves = []
    for n, (ruffle, lobe) in enumerate(6.0 * dice(seed, 4, 2)):
        radius = out * (0.72 - 0.11 * n) * (1.0 + 0.13 * np.sin(3 * turn + lobe))
        y = 0.2 * np.sqrt(out) + 0.04 * out**3 * np.sin(6 * turn + ruffle)
        shelf = surface(np.stack((radius * np.sin(turn), y, radius * np.cos(turn)), -1), True)
        x, _, z = _outward(n) * (0.32 - 0.07 * n)
        shelves.append(shelf.moved((x, 0.15 * n - 0.03, z), pitch=25.0 * z, roll=-25.0 * x))
    model = joined(shelves)
    return _rooted(model, 1.0 - model.detail[:, V], Part.PLATE)


def sponges(seed: int) -> Model:
    """A clump of open pipes."""
    pipe = lathe([(0.05, -0.1), (0.115, 0.35), (0.13, 0.75), (0.11, 0.98), (0.085, 1.0),
                  (0.06, 0.75)], 8)  # fmt: skip
    pipe = _rooted(
        pipe, np.interp(pipe.detail[:, V], (0, 0.6, 0.8, 1), (0, 0.9, 1, 0)), Part.SPONGE
    )
    return joined(
        pipe.moved((x, 0.0, z), (1.0, 1.25 - 0.15 * n - 0.15 * short, 1.0), 0.0, 110 * z, -110 * x)
        for n, short in enumerate(dice(seed, 5))
        for x, _, z in [_outward(n) * 0.085 * n**0.5]
    )


def fan(seed: int) -> Model:
    """A lace of flat twigs, which all fork in one plane."""
    rolls = iter(dice(seed, 512, 2) - 0.5)

    def twigs(root: complex, heading: float, forks: int) -> Iterator[list[complex]]:
        stray, longer = next(rolls)
        along = 1j * np.exp(1j * (heading + 0.45 * stray))
        end = root + along * (0.115 + 0.024 * forks) * (1.0 + 0.9 * longer)
        half_width = 1j * along * (0.007 + 0.0028 * forks)
        yield [root + half_width, root - half_width, end - 0.8 * half_width, end + 0.8 * half_width]
        for side in (-0.3, 0.3) if forks else ():
            yield from twigs(end, 0.94 * heading + side, forks - 1)

    corners = np.array([twig for lean in (-0.62, 0.0, 0.62) for twig in twigs(0j, lean, 5)]).ravel()
    points = np.stack(
        (corners.real, corners.imag, 0.1 * np.sin(4 * corners.real) * corners.imag), 1
    )
    triangles = np.arange(0, len(points), 4)[:, None] + (0, 1, 2, 0, 2, 3)
    return _rooted(Model.smooth(points, triangles.reshape(-1, 3)), np.abs(corners), Part.FAN)


def anemone(seed: int) -> Model:
    along, arms = np.array((0.0, 0.45, 0.85, 1.0))[:, None], []
    for n, length in enumerate(0.5 + 0.2 * dice(seed, 30)):
        out = _outward(n) * (n / 30) ** 0.5
        path = 0.2 * out + length * (
            along * (_UP + 0.4 * out) + along**2 * (out - 0.6 * _UP * n / 30)
        )
        arms.append(tube(path, (0.05, 0.036, 0.04, 0.0), 3))
    model = joined(arms)
    return _rooted(model, model.detail[:, V], Part.TENTACLE)


def seagrass(seed: int) -> Model:
    up, blades = np.linspace(0.0, 1.0, 4)[:, None], []
    for n, (tall, droop) in enumerate(dice(seed, 14, 2)):
        out = _outward(n)
        spine = out * (0.08 * n**0.5 + 0.45 * droop * up**2) + _UP * up * (0.5 + 0.6 * tall)
        half_width = np.cross(out, _UP) * 0.035 * (1.0 - up**3)
        blades.append(surface(np.stack((spine - half_width, spine + half_width), 1)))
    model = joined(blades)
    return _rooted(model, model.positions[:, 1], Part.GRASS)


def starfish() -> Model:
    def armed(points: Floats) -> Floats:
        reach = 0.62 + 0.38 * np.cos(5 * np.arctan2(points[:, 0], points[:, 2]))
        x, y, z = points.T
        return np.stack((x * reach, y, z * reach), 1)

    star = lathe([(0.5, 0.0), (0.4, 0.08), (0.0, 0.13)], 20).moved(yaw=-9.0).warped(armed)
    return _rooted(star, star.positions[:, 1] + 0.5, Part.SPONGE)


def _outward(n: int) -> Floats:
    return np.array((math.cos(GOLDEN_ANGLE * n), 0.0, math.sin(GOLDEN_ANGLE * n)))


def _rooted(model: Model, from_root: Floats, part: Part) -> Model:
    along = np.clip(from_root / from_root.max(), 0.0, 1.0)
    open_sky = _OPEN_AT_ROOT + (1.0 - _OPEN_AT_ROOT) * along
    return model.marked(V, along).marked(OCCLUSION, open_sky).part(part)
