"""Stateless particles. Shaders expand each burst's sprites, and place every particle by its age."""

import math
from functools import cache

from pyglet import gl

from gpu_puzzles.gfx.gpu.device import ADD, OVER, REPLACE, enabled
from gpu_puzzles.gfx.gpu.job import RenderJob, SpriteShader, shader_for
from gpu_puzzles.gfx.look import MOST_PARTICLES
from gpu_puzzles.gfx.meshes import CUBE, QUAD, Strips
from gpu_puzzles.gfx.sprites.bursts import PARTICLES_PER_SPRITE
from gpu_puzzles.gfx.sprites.solids import Uniform

_DISSOLVING = ("debris", "droplet")
_SPECKS = shader_for(
    SpriteShader("particles/speck.glsl", "particles/speck.frag", Strips((0,))), instanced=True
)


def draw_debris(job: RenderJob) -> None:
    job.device.state(OVER, test=True, write=True)
    _draw(job, "debris", job.options.debris_density)
    job.device.state(REPLACE if job.options.transparent else None, test=True, write=True)
    with enabled(gl.GL_SAMPLE_ALPHA_TO_COVERAGE):
        _draw(job, "droplet", job.options.debris_density)


def draw_sparks(job: RenderJob) -> None:
    job.device.state(ADD, test=True)
    _draw(job, "spark", job.options.spark_density)


def draw_specks(job: RenderJob) -> None:
    """The points that debris dissolves into. Past MOST_PARTICLES, every burst is thinned alike."""
    device = job.device
    debris = sum(one.sprites.particles[family] for one in job.boards for family in _DISSOLVING)
    density = min(job.options.dissolve, max(0, MOST_PARTICLES - job.particles) // max(debris, 1))
    program = device.program(_SPECKS, job.options)
    device.state(ADD, test=True)
    gl.glEnable(gl.GL_PROGRAM_POINT_SIZE)
    for board in job.each(job.boards):
        for family in _DISSOLVING:
            sprites, points = board.sprites.bursts[family], _per_sprite(family, density)
            if points and (sprites or job.warming_up):
                device.set_uniforms(program, {"density": density, "per_sprite": points})
                (sprites or job.blank).draw_point_clouds(program, points)
    job.particles += math.ceil(debris * density)


def _draw(job: RenderJob, family: str, density: float) -> None:
    kind, uniforms = _family(family, density)
    for board in job.each(job.boards):
        job.draw_sprites(board.sprites.bursts[family], kind, uniforms)
        job.particles += math.ceil(board.sprites.particles[family] * density)


@cache
def _family(family: str, density: float) -> tuple[SpriteShader, dict[str, Uniform]]:
    copies = _per_sprite(family, density)
    strips = Strips(CUBE if family == "debris" else QUAD, copies)
    files = (f"particles/{family}.glsl", f"particles/{family}.frag")
    kind = SpriteShader(*files, strips, lit=family != "spark")
    return kind, {"density": density, "per_sprite": copies}


def _per_sprite(family: str, density: float) -> int:
    return math.ceil(PARTICLES_PER_SPRITE[family] * density)
