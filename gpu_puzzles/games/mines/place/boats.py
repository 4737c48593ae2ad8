"""What floats at its moorings. Each lies along x with its bow ahead, and its waterline at y = 0."""

from functools import cache

import numpy as np

from gpu_puzzles.games.mines.place.parts import (
    Paint,
    Part,
    bead,
    block,
    crate,
    made_of,
    numbered,
    pane,
    ring,
    rod,
)
from gpu_puzzles.gfx.models.model import OCCLUSION, Floats, Model, joined
from gpu_puzzles.gfx.models.shapes import Outline, box, lathe, ring_of, tube

BUOY_HEIGHT = 0.73
_DARK_HULLS = (Paint.NAVY, Paint.GREEN)  # which have a white rail


def _hull(length: float, beam: float, side: float, deck: float, paint: Paint) -> Model:
    """`side` and `deck` are heights amidships."""

    def skin(profile: Outline) -> Model:
        return lathe(profile, 22).warped(shaped)

    def shaped(points: Floats) -> Floats:
        x, y, z = points.T
        abeam = np.maximum(np.abs(z) / np.maximum(np.hypot(x, z), 1e-6), 1e-3)
        fullness = abeam ** np.interp(x, (-0.6, 0.5), (-0.45, 0.6))
        sheer = 1.0 + 0.55 * np.maximum(x, 0.0) ** 2 + 0.15 * np.minimum(x, 0.0) ** 2
        return np.stack((x * length / 2, y * sheer, z * fullness * beam / 2), 1)

    planking = skin([(0.78, -0.05), (0.92, 0.35 * side), (0.99, 0.82 * side)])
    rail = skin([(0.99, 0.8 * side), (1.03, 0.85 * side), (1.02, side), (0.9, side)])
    inside = skin([(0.9, side), (0.84, deck), (0.84, deck), (0.5, deck), (0.0, deck)])
    inside = inside.marked(OCCLUSION, np.repeat((1.0, 0.4, 0.4, 0.9, 1.0), 23))
    return joined((
        made_of(Part.ENAMEL, planking, paint=paint),
        made_of(Part.ENAMEL, rail, paint=Paint.WHITE if paint in _DARK_HULLS else paint),
        inside.part(Part.TIMBER),
    ))  # fmt: skip


@cache
def dinghy(paint: Paint) -> Model:
    lantern = (-0.62, 0.42, 0.0)
    thwarts = [
        numbered(block((0.13, 0.025, wide), (x, 0.14, 0.0)), n)
        for n, (x, wide) in enumerate(((-0.42, 0.42), (-0.05, 0.48), (0.3, 0.36)), 1)
    ]
    oars = [
        tube([(-0.5, 0.17, z), (0.25, 0.18, 0.2 * z), (0.55, 0.21, 0.0)], (0.01, 0.012, 0.03), 4)
        for z in (-0.14, 0.1)
    ]
    return joined((
        _hull(1.35, 0.56, 0.18, 0.07, paint), made_of(Part.ENAMEL, *thwarts),
        made_of(Part.ROPE, *oars), made_of(Part.IRON, rod((-0.58, 0.1, 0.0), lantern, 0.01)),
        made_of(Part.LAMP, bead(lantern, 0.04)),
    ))  # fmt: skip


@cache
def trawler(paint: Paint) -> Model:
    house = box((0.72, 0.58, 0.6), (-0.35, 0.5, 0.0), 0.04)
    roof = box((0.86, 0.06, 0.72), (-0.33, 0.81, 0.0), 0.025)
    panes = [
        pane(0.16, 0.18, (x, 0.63, z), yaw)
        for x in (-0.56, -0.35, -0.14)
        for z, yaw in ((0.304, 0.0), (-0.304, 180.0))
    ] + [pane(0.42, 0.18, (x, 0.63, 0.0), yaw) for x, yaw in ((0.014, 90.0), (-0.714, -90.0))]
    masthead = (0.45, 1.6, 0.0)
    spars = (rod((0.45, 0.2, 0), masthead, 0.026), rod((0.45, 0.6, 0), (1.1, 1.15, 0), 0.018),
             rod((0.45, 1.25, -0.28), (0.45, 1.25, 0.28), 0.014))  # fmt: skip
    stays = [rod(masthead, foot, 0.006) for foot in ((1.42, 0.55, 0), (-1.35, 0.4, 0))]
    funnel = lathe([(0.07, 0.8), (0.07, 1.08), (0.05, 1.08), (0.0, 1.0)], 8).moved((-0.55, 0, 0.1))
    tyres = [
        ring(0.45).moved((x, 0.2, z), 0.075, pitch=90.0)
        for x in (-0.8, -0.35, 0.1)
        for z in (-0.54, 0.54)
    ]
    coils = [ring(0.3).moved((-1.0, 0.27 + 0.05 * n, 0.1), 0.16 - 0.03 * n) for n in range(3)]
    return joined((
        _hull(2.9, 1.05, 0.36, 0.23, paint), made_of(Part.ENAMEL, house),
        made_of(Part.ENAMEL, roof, paint=paint), made_of(Part.LAMP, *panes, paint=Paint.NAVY),
        made_of(Part.ENAMEL, *spars, paint=Paint.OCHRE), made_of(Part.ROPE, *stays, *coils),
        made_of(Part.IRON, funnel, *tyres), made_of(Part.LAMP, bead(masthead, 0.045)),
        made_of(Part.ENAMEL, ring(0.3).moved((-0.2, 0.86, -0.1), 0.11), paint=Paint.ROSE),
        crate().moved((0.75, 0.25, 0.08), 0.22, 20.0), crate().moved((0.25, 0.23, -0.2), 0.2),
    ))  # fmt: skip


@cache
def yacht(paint: Paint) -> Model:
    cabin = lathe([(0.5, 0.2), (0.46, 0.38), (0.36, 0.43), (0.0, 0.45)], 10)
    ports = [bead((x, 0.32, z), 0.035) for x in (-0.12, 0.1) for z in (-0.235, 0.235)]
    masthead = (0.25, 2.7, 0.0)
    along = np.linspace(0.0, 1.0, 9)
    furled = np.stack((0.22 - 1.15 * along, 0.68 + 0 * along, 0 * along), 1)
    sail = tube(furled, (0.07 - 0.04 * along) * (1 + 0.25 * np.cos(8 * np.pi * along)), 6)
    feet = ((1.22, 0.4, 0), (-1.2, 0.3, 0), (0.15, 0.27, 0.38), (0.15, 0.27, -0.38))
    return joined((
        _hull(2.5, 0.8, 0.26, 0.22, Paint.WHITE),
        made_of(Part.ENAMEL, cabin.moved(scale=(1.1, 1, 0.5)), rod((0.25, 0.4, 0), masthead, 0.02)),
        made_of(Part.PLASTER, sail, paint=paint), made_of(Part.LAMP, *ports, bead(masthead, 0.035)),
        made_of(Part.ROPE, *(rod(masthead, foot, 0.005) for foot in feet)),
    ))  # fmt: skip


@cache
def buoy(paint: Paint) -> Model:
    """A channel mark, with its lamp on a lattice."""
    drum = lathe([(0.24, -0.05), (0.28, 0.06), (0.27, 0.13), (0.12, 0.18), (0.0, 0.19)], 14)
    legs = ring_of(rod((0.0, 0.14, 0.18), (0.0, 0.66, 0.06), 0.016), 4)
    hoops = [ring(0.12).moved((0.0, y, 0.0), wide) for y, wide in ((0.38, 0.125), (0.64, 0.09))]
    return joined((
        made_of(Part.ENAMEL, drum, legs, *hoops, paint=paint),
        made_of(Part.LAMP, bead((0.0, BUOY_HEIGHT, 0.0), 0.065), paint=paint),
    ))  # fmt: skip
