"""What is built round the harbour. Each stands on y = 0, and faces z."""

import math
from functools import cache

import numpy as np

from gpu_puzzles.games.mines.place.parts import (
    Paint,
    Part,
    block,
    made_of,
    numbered,
    pane,
    ring,
    rod,
    seated,
)
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.models.shapes import extrude, lathe, ring_of, surface

STOREY, BAY, HOUSE_DEPTH = 0.46, 0.4, 1.4
LANTERN_HEIGHT, STREET_LAMP_HEIGHT = 3.3, 0.95


@cache
def house(bays: int, storeys: int, gabled: bool) -> Model:
    """With its gable or its eaves to the street. Its footing reaches down, for a hillside."""
    wide, deep, eaves = bays * BAY / 2 + 0.06, HOUSE_DEPTH / 2, storeys * STOREY + 0.08
    span, run = (wide, deep) if gabled else (deep, wide)
    ridge = eaves + 0.85 * span
    outline = ((-span, -1.5), (span, -1.5), (span, eaves), (0.0, ridge), (-span, eaves))
    edge, end = (span + 0.09, eaves - 0.04), run + 0.07
    slope = surface([
        [(x, y, z) for z in (end, -end)]
        for x, y in ((edge[0], edge[1] - 0.04), edge, edge, (0.0, ridge + 0.04))
    ])  # fmt: skip
    cap = block((0.07, 0.05, 2 * end), (0.0, ridge + 0.04, 0.0))
    stack = (0.45 * span, ridge - 0.1, -0.55 * run)
    shell = joined((
        extrude(outline, 2 * run).part(Part.PLASTER), ring_of(slope, 2).part(Part.ROOF),
        made_of(Part.STONE, cap, block((0.16, 0.6, 0.22), stack)),
    )).moved(yaw=0.0 if gabled else 90.0)  # fmt: skip
    rows = [STOREY * (storey + 0.62) for storey in range(storeys)]
    front = [(BAY * (bay - (bays - 1) / 2), y, deep + 0.01) for bay in range(bays) for y in rows]
    front += [(0.0, eaves + 0.17, deep + 0.01)] * gabled
    panes = [pane(0.24, 0.3, at) for at in front[1:]]
    panes += [pane(0.24, 0.3, (wide + 0.01, y, z), 90.0) for y in rows for z in (-0.3, 0.3)]
    windows = ring_of(joined(numbered(one, n) for n, one in enumerate(panes)), 2)
    door = block((0.22, 0.38, 0.04), (front[0][0], 0.19, deep))
    return joined((shell, windows.part(Part.WINDOW), door.part(Part.TIMBER)))


def lighthouse() -> Model:
    def girth(y: float) -> float:
        return 0.3 + 0.27 * math.pow(1.0 - y / 3.0, 1.5)

    bands = [
        made_of(Part.PLASTER, lathe([(girth(y), y) for y in np.linspace(low, low + 0.5, 3)], 24),
                paint=Paint.RED if n % 2 else Paint.WHITE)
        for n, low in enumerate(np.linspace(0.4, 2.4, 5))
    ]  # fmt: skip
    foot = lathe([(0.68, 0.0), (0.64, 0.36), (0.58, 0.42), (0.4, 0.42)], 8).faceted()
    gallery = lathe([(0.3, 2.8), (0.48, 2.96), (0.48, 3.01), (0.0, 3.01)], 16).faceted()
    rails = [ring(0.025).moved((0.0, y, 0.0), 0.46) for y in (3.11, 3.21)]
    posts = ring_of(rod((0.0, 3.0, 0.46), (0.0, 3.21, 0.46), 0.009), 14)
    bars = ring_of(rod((0.0, 3.0, 0.255), (0.0, 3.55, 0.255), 0.014), 8)
    glass = lathe([(0.24, 3.08), (0.24, 3.54)], 12)
    dome = lathe([(0.0, 3.53), (0.29, 3.53), (0.29, 3.56), (0.2, 3.7), (0.06, 3.78), (0.03, 3.84),
                  (0.055, 3.89), (0.012, 3.94), (0.0, 4.15)], 12)  # fmt: skip
    slits = [pane(0.11, 0.2, (0.0, y, girth(y) + 0.015)) for y in (0.7, 1.65, 2.6)]
    return joined((
        *bands, seated(foot, 0.4).part(Part.STONE), made_of(Part.ENAMEL, gallery),
        made_of(Part.IRON, *rails, posts, bars), made_of(Part.ENAMEL, dome, paint=Paint.RED),
        made_of(Part.LAMP, glass), made_of(Part.LAMP, ring_of(joined(slits), 3), paint=Paint.NAVY),
    ))  # fmt: skip


@cache
def street_lamp() -> Model:
    top = STREET_LAMP_HEIGHT
    post = lathe(
        [(0.05, 0.0), (0.04, 0.16), (0.018, 0.2), (0.014, top - 0.1), (0.04, top - 0.08)], 6
    )
    glass = lathe([(0.04, top - 0.08), (0.075, top + 0.03), (0.055, top + 0.09)], 6)
    cap = lathe([(0.06, top + 0.085), (0.015, top + 0.13), (0.0, top + 0.18)], 6)
    return joined((made_of(Part.IRON, post, cap), glass.part(Part.LAMP)))


@cache
def bollard() -> Model:
    profile = [(0.07, 0.0), (0.045, 0.03), (0.04, 0.11), (0.07, 0.14), (0.05, 0.17), (0.0, 0.18)]
    return lathe(profile, 8).part(Part.IRON)


@cache
def barrel() -> Model:
    staves = lathe([(0.09, 0.0), (0.115, 0.13), (0.09, 0.26), (0.08, 0.24), (0.0, 0.24)], 10)
    hoops = [lathe([(0.11, y), (0.11, y + 0.02)], 10) for y in (0.05, 0.19)]
    return seated(joined((staves.part(Part.TIMBER), made_of(Part.IRON, *hoops))), 0.2)


@cache
def pile() -> Model:
    """A unit tall, with turns of rope and a painted cap."""
    post = lathe([(0.085, -0.1), (0.075, 0.93)], 8).part(Part.TIMBER)
    cap = lathe([(0.082, 0.9), (0.082, 0.97), (0.0, 1.02)], 8).part(Part.ENAMEL)
    return joined(
        (
            post,
            cap,
            lathe([(0.08, 0.66), (0.1, 0.68), (0.1, 0.76), (0.08, 0.78)], 8).part(Part.ROPE),
        )
    )


def awning(width: float, paint: Paint) -> Model:
    """Striped canvas over a shop's front."""
    stripes = round(width / 0.11)
    section = ((0.42, 0.4), (0.48, 0.4), (0.62, 0.0))
    stripe = surface([[(x, y, z) for x in (0.0, width / stripes)] for y, z in section])
    return joined(
        made_of(
            Part.PLASTER, stripe.moved((width * (n / stripes - 0.5), 0, 0)), paint=paint * (n % 2)
        )
        for n in range(stripes)
    )
