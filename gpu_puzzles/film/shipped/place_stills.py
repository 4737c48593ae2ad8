"""Renders the pictures of a place that ship for the low tier."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gpu_puzzles.film.offscreen import OffscreenRenderer, Pixels
from gpu_puzzles.gfx import place_pictures
from gpu_puzzles.gfx.frame import Frame, View
from gpu_puzzles.gfx.look import TIERS
from gpu_puzzles.gfx.pictures import PictureRequest
from gpu_puzzles.gfx.place import Place
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board, Mood, Scene, World

_OPTIONS = TIERS["ultra"]._replace(weather_density=0.0, swarm_density=0.0, dissolve=0.0)


class Still(NamedTuple):
    pixels: Pixels  # upright RGB
    ambient: NDArray[np.float32]


def still(
    place: Place, picture: PictureRequest | None, field: str, divisor: int = 1, aspect: float = 1.0
) -> Still:
    world = World(place, Rect.around(0.0, 0.0, aspect, 1.0), Mood(place.accent))
    holder = Board("picture", world.mood, 0.0)
    holder.picture = picture
    width, height = place_pictures.FIELDS[field][0]
    size = (width // divisor, height // divisor)
    camera = place_pictures.camera(place, field, aspect).relative_to(world.stand)
    scene, offscreen = Scene(world, (holder,)), OffscreenRenderer(size)
    pixels = offscreen.render(Frame(scene, View(camera, size, _OPTIONS, camera.screen)))
    ambient = offscreen.renderer.environment(scene, _OPTIONS).ambient
    return Still(pixels, np.frombuffer(ambient, np.float32).reshape(-1, 4))
