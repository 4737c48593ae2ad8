"""Shadow maps, and the contact shadow that seats each solid on its floor."""

from functools import cache

from gpu_puzzles.gfx.gpu.device import OVER, PREMULTIPLIED
from gpu_puzzles.gfx.gpu.job import BoardJob, RenderJob, SpriteShader
from gpu_puzzles.gfx.gpu.passes.solids import draw_layers, draw_solids
from gpu_puzzles.gfx.gpu.targets import LIGHT, SHADOW, SKY_SHADOW
from gpu_puzzles.gfx.meshes import QUAD, Strips
from gpu_puzzles.gfx.sprites.solids import Material


def draw_key_map(job: RenderJob) -> None:
    draw_map(job, SHADOW, job.boards)


def draw_sky_map(job: RenderJob) -> None:
    draw_map(job, SKY_SHADOW, job.boards)


def draw_map(job: RenderJob, viewpoint: str, boards: list[BoardJob]) -> None:
    job.look_for(viewpoint)
    job.device.state(test=True, write=True)
    job.device.clear_depth()
    draw_layers(job, boards, _casts, front_first=True, whole=True, depth_only=True)
    job.look_for(LIGHT)


def draw_contact(job: RenderJob) -> None:
    for board in job.each(job.boards):
        for material, sprites, uniforms in board.solids:
            if material.shadow:
                job.device.state(PREMULTIPLIED, test=True)
                draw_solids(job, board, sprites, material.shadow, uniforms)
            elif material.shadow_z is not None:
                job.device.state(OVER, test=True, cull=True)
                uniforms = {**uniforms, "floor_z": material.shadow_z}
                job.draw_sprites(sprites, _shader(material), uniforms)


def _casts(material: Material) -> bool:
    return material.casts and not material.translucent


@cache
def _shader(material: Material) -> SpriteShader:
    return SpriteShader(
        "solids/shadow.glsl",
        "solids/shadow.frag",
        Strips(QUAD),
        (("MOTION", material.motion),),
        material.constants,
        lit=True,
    )
