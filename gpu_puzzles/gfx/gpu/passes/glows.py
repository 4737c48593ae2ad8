"""Halos, rings and trails, which add light."""

from gpu_puzzles.gfx.gpu.device import ADD
from gpu_puzzles.gfx.gpu.job import RenderJob, SpriteShader
from gpu_puzzles.gfx.meshes import QUAD, Strips

_RING_SEGMENTS = 20
_BAND = Strips(tuple(range(2 * (_RING_SEGMENTS + 1))))
_HALO = SpriteShader("halo.glsl", "halo.frag", Strips(QUAD), constants=(("RING_SEGMENTS", 0),))
_RING = SpriteShader(
    "halo.glsl", "halo.frag", _BAND, constants=(("RING_SEGMENTS", _RING_SEGMENTS),)
)
_TRAIL = SpriteShader("trail.glsl", "trail.frag", Strips(QUAD))


def draw(job: RenderJob) -> None:
    job.device.state(ADD, test=True)
    for board in job.each_board():
        for sprites, kind in (
            (board.sprites.halos, _HALO),
            (board.sprites.rings, _RING),
            (board.sprites.trails, _TRAIL),
        ):
            job.draw_sprites(sprites, kind)
