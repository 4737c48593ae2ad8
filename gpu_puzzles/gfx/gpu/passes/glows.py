"""Halos, rings and trails, which add light."""

from gpu_puzzles.gfx.gpu.device import ADD
from gpu_puzzles.gfx.gpu.job import RenderJob, SpriteShader
from gpu_puzzles.gfx.meshes import QUAD, Strips
from gpu_puzzles.gfx.sprites.glows import MOST_SEGMENT_QUADS

_RING_SEGMENTS = 20


def _band(quads: int) -> Strips:
    return Strips(tuple(range(2 * (quads + 1))))


_HALO = SpriteShader(
    "glows/halo.glsl", "glows/halo.frag", Strips(QUAD), constants=(("RING_SEGMENTS", 0),)
)
_RING = SpriteShader(
    "glows/halo.glsl",
    "glows/halo.frag",
    _band(_RING_SEGMENTS),
    constants=(("RING_SEGMENTS", _RING_SEGMENTS),),
)
_TRAIL = SpriteShader("glows/trail.glsl", "glows/trail.frag", _band(MOST_SEGMENT_QUADS))


def draw(job: RenderJob) -> None:
    job.device.state(ADD, test=True)
    for board in job.each([*job.scenery, *job.boards]):
        for sprites, kind in (
            (board.sprites.halos, _HALO),
            (board.sprites.rings, _RING),
            (board.sprites.trails, _TRAIL),
        ):
            job.draw_sprites(sprites, kind)
