"""Solids: a rounded box for each sprite, or without meshes a single face."""

from collections.abc import Mapping
from functools import cache

from gpu_puzzles.gfx.gpu.device import ADD, OVER
from gpu_puzzles.gfx.gpu.job import BoardJob, RenderJob, SpriteShader
from gpu_puzzles.gfx.gpu.sprite_list import KeyedSpriteList
from gpu_puzzles.gfx.meshes import QUAD, Strips, facets_for
from gpu_puzzles.gfx.sprites.solids import Material, Uniform


def draw_opaque(job: RenderJob) -> None:
    job.device.state(test=True, write=True)
    job.device.clear_depth()
    for board in job.each_board():
        # Front to back, so that no pixel is shaded twice.
        for material, sprites, uniforms in reversed(board.solids):
            if not material.translucent:
                draw_solids(job, board, sprites, material, uniforms)


def draw_reflections(job: RenderJob) -> None:
    job.device.state(ADD, test=True, cull=True)
    for board in job.each_board():
        for material, sprites, uniforms in board.solids:
            if material.shadow_z is not None:
                uniforms = {**uniforms, "floor_z": material.shadow_z}
                draw_solids(job, board, sprites, material, uniforms, "lib/mirrored.glsl")


def draw_translucent(job: RenderJob) -> None:
    job.device.state(OVER, test=True, cull=True)
    for board in job.each_board():
        for material, sprites, uniforms in board.solids:
            if material.translucent:
                draw_solids(job, board, sprites, material, uniforms)


def draw_solids(
    job: RenderJob,
    board: BoardJob,
    sprites: KeyedSpriteList,
    material: Material,
    uniforms: Mapping[str, Uniform],
    view: str = "lib/direct.glsl",
) -> None:
    options, facets = job.options, None
    if options.meshes:
        scale = board.pixels_per_unit / options.facet_pixels
        depth, radius, bevel = (sprites or job.blank).largest_shape()
        facets = facets_for(depth * scale, radius * scale, bevel * scale, material.closed)
    job.draw_sprites(sprites, _shader(material, view, options.meshes), uniforms, facets)


@cache
def _shader(material: Material, view: str, meshes: bool) -> SpriteShader:
    hooks = (("MOTION", material.motion), ("SURFACE", material.surface), ("VIEW", view))
    constants = (*material.constants, ("MESHES", int(meshes)))
    shape = "solids/solid_box.glsl" if meshes else "solids/solid_face.glsl"
    return SpriteShader(shape, "solids/solid.frag", Strips(QUAD), hooks, constants)
