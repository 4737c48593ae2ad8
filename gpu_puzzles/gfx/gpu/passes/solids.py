"""Solids: a model or a rounded box for each sprite, or without meshes a single face."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from gpu_puzzles.gfx.gpu.device import PREMULTIPLIED
from gpu_puzzles.gfx.gpu.job import BoardJob, RenderJob, SpriteShader
from gpu_puzzles.gfx.gpu.mesh_buffers import Mesh
from gpu_puzzles.gfx.gpu.sprite_list import KeyedSpriteList
from gpu_puzzles.gfx.gpu.targets import LIGHT
from gpu_puzzles.gfx.meshes import QUAD, Strips, facets_for
from gpu_puzzles.gfx.sprites.solids import Material, Uniform

Chosen = Callable[[Material], bool]


def draw_opaque(job: RenderJob) -> None:
    """Front to back, so that no pixel is shaded twice."""
    job.device.state(test=True, write=True)
    options = job.options
    if options.meshes:
        job.device.clear_depth()

    def is_drawn(material: Material) -> bool:
        later = material.translucent or (material.refracts and options.refraction)
        return not later and (options.fixed_solids or not material.fixed)

    draw_layers(job, [*job.scenery, *job.boards], is_drawn, front_first=True)


def keep_behind(job: RenderJob) -> None:
    job.device.copy_from(job.targets.framebuffer((LIGHT,)), job.view.size)


def draw_refracting(job: RenderJob) -> None:
    job.device.state(test=True, write=True)
    boards = [*job.scenery, *job.boards]
    draw_layers(job, boards, lambda one: one.refracts and not one.translucent, front_first=True)


def draw_translucent(job: RenderJob) -> None:
    job.device.state(PREMULTIPLIED, test=True)
    kept_too, boards = job.options.fixed_solids, [*job.scenery, *job.boards]
    draw_layers(
        job,
        boards,
        lambda one: one.translucent and (kept_too or not (one.fixed or one.in_backdrop)),
    )


def draw_layers(
    job: RenderJob,
    boards: list[BoardJob],
    chosen: Chosen,
    *,
    front_first: bool = False,
    whole: bool = False,
    depth_only: bool = False,
) -> None:
    """`whole` gives every box its back, for a viewpoint that is not the view's."""
    order: Callable[[list[Any]], Iterable[Any]] = reversed if front_first else iter
    for board in job.each(order(boards)):
        for material, sprites, uniforms in order(board.solids):
            if chosen(material):
                draw_solids(job, board, sprites, material, uniforms, whole, depth_only)


def draw_solids(
    job: RenderJob,
    board: BoardJob,
    sprites: KeyedSpriteList,
    material: Material,
    uniforms: Mapping[str, Uniform],
    whole: bool = False,
    depth_only: bool = False,
) -> None:
    options = job.options
    mesh: Mesh | None = material.model
    if mesh is None and (options.meshes or material.fixed or not board.square_on):
        scale = board.pixels_per_unit / options.facet_pixels
        depth, radius, bevel = (sprites or job.blank).largest_shape()
        closed = material.closed or whole or not board.square_on
        mesh = facets_for(depth * scale, radius * scale, bevel * scale, closed)
    job.device.cull(not material.two_sided)
    job.draw_sprites(sprites, _shader(material, mesh is None, depth_only), uniforms, mesh)


@cache
def _shader(material: Material, face: bool, depth_only: bool) -> SpriteShader:
    shape = "face" if face else "model" if material.model else "box"
    constants = (
        *material.constants,
        ("FACE", int(face)),
        ("MODEL", int(shape == "model")),
        ("TRANSLUCENT", int(material.translucent)),
        ("IN_BACKDROP", int(material.in_backdrop)),
        ("REFRACTS", int(material.refracts)),
    )
    hooks = (("MOTION", material.motion), ("SURFACE", material.surface))
    return SpriteShader(
        f"solids/solid_{shape}.glsl",
        "solids/depth.frag" if depth_only else "solids/solid.frag",
        Strips(QUAD),
        hooks[:1] if depth_only else hooks,  # so that materials of one motion share a program
        constants,
        lit=True,
    )
