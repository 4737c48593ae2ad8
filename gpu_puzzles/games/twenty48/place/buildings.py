"""What is built on the lake: the tray's plinth, stone lamps, pagodas and a bridge."""

import numpy as np

from gpu_puzzles.games.twenty48.place.parts import Part
from gpu_puzzles.gfx.models.model import OCCLUSION, Floats, Model, joined
from gpu_puzzles.gfx.models.shapes import Outline, box, lathe, ring_of, sphere, tube

PLINTH_TOP = 1.25


def plinth(center_height: float, lean_degrees: float) -> Model:
    """Stone steps, and on them an easel for a tray that is ten units a side."""
    steps = _cut(
        [(8.3, -0.2), (8.3, 0.3), (8.2, 0.38), (7.5, 0.38), (7.5, 0.7), (7.4, 0.78), (6.6, 0.78),
         (6.5, 0.95), (6.8, 1.08), (6.8, 1.19), (6.72, PLINTH_TOP), (6.3, PLINTH_TOP)], 8,
    )  # fmt: skip
    steps = steps.marked(OCCLUSION, np.interp(steps.positions[:, 1], (0.0, PLINTH_TOP), (0.6, 1.0)))
    paving = _cut([(6.3, PLINTH_TOP), (0.0, PLINTH_TOP)], 8).part(Part.SLATE)
    band = _cut([(6.83, 1.09), (6.83, 1.17)], 8).part(Part.BRASS)
    rails = [box((8.6, 0.5, 0.4), (0.0, y, -1.05), 0.08).part(Part.LACQUER) for y in (-3.6, 3.2)]
    cradle = joined(rails).moved((0.0, center_height, 0.0), pitch=-lean_degrees)
    share = np.linspace(0.0, 1.0, 12)[:, None]
    bow = np.sin(np.pi * share) * (0.0, 0.0, 0.7)
    struts = [
        tube(foot + share * np.subtract(head, foot) + bow, 0.36 - 0.14 * share).part(Part.LACQUER)
        for x in (-3.6, 3.6)
        for foot, head in (
            ((1.1 * x, 1.0, -4.4), (x, center_height + 2.6, -2.2)),
            ((x, 1.0, 0.6), (x, center_height - 3.7, 0.2)),
        )
    ]
    return joined((steps.part(Part.STONE), paving, band, cradle, *struts))


def stone_lamp() -> Model:
    """About five units tall."""
    post = lathe([(0.9, -0.2), (0.9, 0.3), (0.42, 0.55), (0.32, 1.3), (0.4, 1.4), (0.32, 1.5),
                  (0.36, 2.2)], 12)  # fmt: skip
    shelf = _cut([(0.36, 2.2), (0.95, 2.55), (0.95, 2.75), (0.0, 2.75)], 6)
    bars = ring_of(box((0.16, 0.95, 0.16), (0.0, 3.2, 0.62), 0.03), 6).moved(yaw=30.0)
    knob = sphere(10).moved((0.0, 4.62, 0.0), (0.22, 0.3, 0.22))
    stone = joined((post, shelf, bars, knob, _roof(6).moved((0.0, 3.6, 0.0), (1.3, 1.9, 1.3))))
    light = _cut([(0.58, 2.75), (0.58, 3.7)], 6)
    return joined((stone.part(Part.STONE), light.part(Part.PAPER)))


def pagoda(storeys: int, sides: int) -> Model:
    """Its lowest roof has a radius of 1."""
    parts, y = [_cut([(0.9, -0.6), (0.85, 0.12), (0.0, 0.12)], sides).part(Part.STONE)], 0.12
    for storey in range(storeys):
        size = 0.88**storey
        posts = ring_of(box((0.05, 0.46, 0.05), (0.0, 0.23, 0.56)), sides).moved(yaw=180 / sides)
        rail = _cut([(0.5, 0.0), (0.68, 0.02), (0.68, 0.13), (0.5, 0.13)], sides)
        room = (
            _cut([(0.52, 0.1), (0.52, 0.42)], sides).part(Part.PAPER),
            joined((posts, rail)).part(Part.LACQUER),
            _roof(sides).moved((0.0, 0.38, 0.0)).part(Part.ROOF),
        )
        parts.append(joined(room).moved((0.0, y, 0.0), size))
        y += 0.58 * size
    spire = [(0.05 * (1 - n / 12) * (1 + n % 2), y + 0.06 * n) for n in range(13)]
    return joined((*parts, lathe(spire, 8).part(Part.BRASS)))


def bridge() -> Model:
    """An arch from x = -1 to 1, with a lamp on every other post."""
    x = np.linspace(-1.0, 1.0, 21)
    arch = np.stack((x, 0.36 * np.cos(x * np.pi / 2), 0 * x), 1)
    deck = tube(arch, 0.035, 4).moved(scale=(1.0, 1.0, 4.5))
    wood, lamps = [deck], []
    for z in (-0.13, 0.13):
        wood += [tube(np.add(arch, (0.0, y, z)), 0.009, 4) for y in (0.07, 0.12)]
        for n, (along, height, _) in enumerate(arch[::2]):
            foot = -0.05 if n in (2, 3, 7, 8) else height
            top = height + 0.15
            wood.append(box((0.022, top - foot, 0.022), (along, (top + foot) / 2, z)))
            lamps += [sphere(6).moved((along, top + 0.02, z), 0.026)] * (n % 2)
    return joined((joined(wood).part(Part.LACQUER), joined(lamps).part(Part.PAPER)))


def _cut(profile: Outline, sides: int) -> Model:
    return lathe(profile, sides).faceted()


def _roof(sides: int) -> Model:
    """It sags between its ridges, and turns up at their ends."""
    out = np.linspace(1.0, 0.0, 7)
    profile = [(0.45, 0.0), (1.0, 0.02), *zip(out, 0.05 + 0.42 * (1 - out) ** 1.8, strict=True)]
    half = np.pi / sides

    def cornered(points: Floats) -> Floats:
        x, y, z = points.T
        off = (np.arctan2(x, z) + half) % (2 * half) - half
        reach = np.cos(half) / np.cos(off)
        lift = 0.16 * np.abs(off / half) ** 3 * np.hypot(x, z) ** 4
        return np.stack((x * reach, y + lift, z * reach), 1)

    return lathe(profile, 6 * sides).moved(yaw=-30 / sides).warped(cornered)
