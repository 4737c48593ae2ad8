"""Frames that between them use every shader, and a renderer of their own to draw them."""

import math
from copy import copy
from functools import cache

import numpy as np

from gpu_puzzles import catalog
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.games.blockfall.view import palette
from gpu_puzzles.gfx.camera import Pose
from gpu_puzzles.gfx.canvas import Bitmap, Canvas
from gpu_puzzles.gfx.frame import Inset
from gpu_puzzles.gfx.look import TIERS, Look
from gpu_puzzles.gfx.pictures import PictureRequest
from tests.reference import MOMENTS
from tests.support import new_builder

SIZE = (241, 135)  # odd, so that pixels lie on the very axes of whatever is centred
EVERY_TIER = (("2048", 250.35), ("blockfall", 20.35))


@cache
def frames():
    found = {}
    for game, moments in MOMENTS.items():
        builder = catalog.frame_builder(catalog.bundled_replay(game))
        for seconds in sorted((0.05, *moments)):
            # `ultra` has all that the other live tiers have.
            for quality in TIERS if (game, seconds) in EVERY_TIER else ("low", "ultra"):
                found[f"{game} {quality} {seconds}"] = builder.frame(seconds, SIZE, Look(quality))
    well, low_well = (found[f"blockfall {quality} 20.35"] for quality in ("medium", "low"))
    for stage, painting in enumerate(palette.GALLERY, 1):
        board = copy(low_well.scene.boards[0])
        board.picture = PictureRequest(palette.picture(stage))
        found[painting.file] = low_well._replace(scene=low_well.scene._replace(boards=(board,)))
    found["marathon"] = new_builder("blockfall", mode="marathon").frame(0.0, SIZE, Look("medium"))
    found["held"] = builder.frame(seconds, SIZE, Look("high", camera=Pose(-10.0, 50.0)))
    found["inset"] = well.under(Inset("key", found["2048 low 41.8"], well.screen.inset(90)))
    logo = Canvas(well.screen)
    logo.bitmaps.append((Bitmap((2, 2), bytes(range(96, 256, 10))), well.screen.inset(90), 1.0))
    found["logo"] = low_well.under(logo)
    return {name: frame if " high " in name else _lighter(frame) for name, frame in found.items()}


def _lighter(frame):
    """Mesa compiles each program again for multisampling. A smaller swarm runs the same code."""
    options = frame.view.options
    fewer = {name: getattr(options, name) / 10 for name in ("swarm_density", "dissolve")}
    return frame._replace(view=frame.view._replace(options=options._replace(samples=0, **fewer)))


def large_frame():
    """Only a picture of some size has every level of bloom."""
    return new_builder("2048").frame(0.0, (640, 520), Look("medium"))


def own_renderer():
    """It has compiled nothing yet."""
    offscreen = OffscreenRenderer(SIZE)
    offscreen.renderer = type(offscreen.renderer)(offscreen.renderer.device.ctx)
    return offscreen


def drawn_over_junk(offscreen, frame):
    """Again, after its targets are filled with NaN, or else white. No NaN may be left in them."""
    from pyglet import gl

    offscreen.draw(frame)
    maps = offscreen.renderer._targets(frame.view.size, frame.view.options)
    maps.shows.clear()  # the low tier's backdrop is meant to outlast a frame
    targets = [*maps._framebuffers.values(), *maps.bloom_chain, offscreen.target]
    for target in targets:
        offscreen.renderer.device.enter(target)
        for index, texture in enumerate(target.color_attachments):
            junk = math.nan if texture.dtype == "f2" else 1.0
            gl.glClearBufferfv(gl.GL_COLOR, index, (gl.GLfloat * 4)(*[junk] * 4))
        gl.glClearBufferfv(gl.GL_DEPTH, 0, gl.GLfloat(0.0))
    pixels = offscreen.render(frame)
    for texture in (target.color_attachments[0] for target in targets):
        if texture.dtype == "f2" and not texture.samples:
            light = np.frombuffer(texture.read(), np.float16).reshape(-1, 4)[:, :3]
            # A map that this frame does not use is still junk all over.
            assert np.isfinite(light).all() or np.isnan(light).all()
    return pixels
