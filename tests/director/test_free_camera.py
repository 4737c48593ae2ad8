"""The camera that a person moves."""

from itertools import product
from pathlib import Path

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.director import free_camera
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.place import stand
from tests.director import scenery

SIZE, LOOK = (1280, 720), Look("medium")
ZOOMS, PITCHES, YAWS = (0.1, 0.8, 1.0, 1.5, 2.5), (-90, -15, 0, 25), range(0, 360, 5)


def builder_of(name):
    if "versus" in name:
        path = Path(__file__).parents[1] / "golden" / f"{name}-2.replay"
        return catalog.frame_builder(catalog.load_replay(path))
    return catalog.frame_builder(catalog.bundled_replay(name))


@pytest.mark.parametrize(
    "name",
    ["2048", "colorpop", "bricks", "blockfall", "mines", "colorpop-versus", "blockfall-versus"],
)
def test_it_goes_all_the_way_round_without_entering_the_scenery(name):
    builder = builder_of(name)
    place, angles = builder.presentation.place, builder.presentation.angles
    bounds = builder.staging(SIZE).bounds
    standing, clearing = stand(place, bounds), free_camera.clearing_of(place, bounds, angles)
    slide = round(standing.scale * (bounds.width - bounds.height) / 2) * (name == "mines")
    grid, inside = scenery.filled(place, slide), []
    for zoom, pitch, yaw in product(ZOOMS, PITCHES, YAWS):
        vantage = free_camera.zoomed(
            free_camera.of_whole(bounds, place.rig), zoom, bounds, clearing
        )
        vantage = free_camera.turned(vantage, yaw, pitch, place.rig)
        camera = builder.shot_view(free_camera.within(vantage, clearing), SIZE, LOOK).camera
        assert min(map(camera.depth_of, vantage.subject.corners)) > 0.25 * camera.distance
        eye = np.array(standing.point_from_board(camera.eye))
        if scenery.touches(grid, eye + 0.5 * np.array(list(product((-1, 0, 1), repeat=3)))).any():
            inside.append((zoom, pitch, yaw))
    assert not inside
