"""Frames that between them use every shader, and a renderer of their own to draw them."""

from copy import copy
from functools import cache

from gpu_puzzles import catalog
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.games.blockfall.view import palette
from gpu_puzzles.gfx.frame import Inset
from gpu_puzzles.gfx.look import TIERS, Look
from gpu_puzzles.gfx.pictures import PictureRequest
from tests.reference import MOMENTS
from tests.support import new_builder

SIZE = (241, 135)  # odd, so that pixels lie on the very axes of whatever is centred


@cache
def frames():
    found = {}
    for game, moments in MOMENTS.items():
        builder = catalog.frame_builder(catalog.bundled_replay(game))
        for seconds in sorted((0.05, *moments)):
            for quality in TIERS:
                found[f"{game} {quality} {seconds}"] = builder.frame(seconds, SIZE, Look(quality))
    well = found["blockfall medium 20.35"]
    for stage, painting in enumerate(palette.GALLERY, 1):
        board = copy(well.scene.boards[0])
        board.picture = PictureRequest(palette.picture(stage))
        found[painting.file] = well._replace(scene=well.scene._replace(boards=(board,)))
    found["marathon"] = new_builder("blockfall", mode="marathon").frame(0.0, SIZE, Look("medium"))
    found["inset"] = well.under(Inset("key", found["2048 low 41.8"], well.screen.inset(90)))
    return found


def large_frame():
    """Only a picture of some size has every level of bloom."""
    return new_builder("2048").frame(0.0, (640, 520), Look("medium"))


def own_renderer():
    """It has compiled nothing yet."""
    offscreen = OffscreenRenderer(SIZE)
    offscreen.renderer = type(offscreen.renderer)(offscreen.renderer.device.ctx)
    return offscreen
