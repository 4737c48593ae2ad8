"""A soft shadow on the floor under each solid, from the same sprites."""

from functools import cache

from gpu_puzzles.gfx.gpu.device import OVER
from gpu_puzzles.gfx.gpu.job import RenderJob, SpriteShader
from gpu_puzzles.gfx.gpu.passes.solids import draw_solids
from gpu_puzzles.gfx.meshes import QUAD, Strips
from gpu_puzzles.gfx.sprites.solids import Material


def draw(job: RenderJob) -> None:
    job.device.state(OVER, test=True, cull=True)
    for board in job.each_board():
        for material, sprites, uniforms in board.solids:
            if material.shadow:
                draw_solids(job, board, sprites, material.shadow, uniforms)
            elif material.shadow_z is not None:
                uniforms = {**uniforms, "floor_z": material.shadow_z}
                job.draw_sprites(sprites, _shader(material), uniforms)


@cache
def _shader(material: Material) -> SpriteShader:
    hooks = (("MOTION", material.motion),)
    return SpriteShader(
        "solids/shadow.glsl", "solids/shadow.frag", Strips(QUAD), hooks, material.constants
    )
