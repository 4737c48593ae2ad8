"""Draws a layer of solids by instancing a mesh from an Arcade sprite list's buffers.

The list's buffers are written whole from the frame's arrays. Going through one Sprite object
for each solid would cost about 6 µs a solid, which is the whole budget for a field of bricks.
"""

import math
from typing import cast

import arcade
import numpy as np
from arcade.gl import Buffer, BufferDescription, Geometry

from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx import meshes
from gpu_puzzles.gfx.gpu.device import Device, refill
from gpu_puzzles.gfx.look import Tier
from gpu_puzzles.gfx.solids import SOLID, Layer, Material, Uniform

_FIRST_CAPACITY = 256
_MOST_STEPS = 10  # to a quarter turn
_SHARPEST_CORNER_FACETS, _SHARPEST_EDGE_FACETS, _THINNEST_SIDE_FACETS = 0.3, 2.0, 1.5
_BALL_FROM_BEVEL_SHARE = 0.9  # of the corners' radius
# Columns of a solid's row: a sprite carries the first four groups, and a buffer beside it the rest.
_PLACE, _SIZE, _LABEL, _COLOR, _EXTRA = slice(4), slice(4, 6), 6, slice(7, 11), slice(11, None)


def _steps(radius_in_facets: float) -> int:
    return int(clamp(math.ceil(math.sqrt(2.0 * radius_in_facets) - 0.15), 1, _MOST_STEPS))


class SolidBatch:
    def __init__(self, device: Device, material: Material) -> None:
        self._device = device
        self._material = material
        self._capacity = _FIRST_CAPACITY
        self._sprites: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList(
            capacity=self._capacity
        )
        data = self._sprites.data
        self._extra = device.stream(
            "4f 2f 3f 4f 4f", ["in_shape", "in_tilt", "in_stretch", "in_ink", "in_custom"]
        )
        self._instances = [
            BufferDescription(cast(Buffer, buffer), layout, [name], instanced=True)
            for buffer, layout, name in (
                (data.storage_positions_angle, "4f", "in_place"),
                (data.storage_size, "2f", "in_size"),
                (data.storage_color, "4f1", "in_color"),
                (data.storage_texture_id, "1f", "in_label"),
            )
        ] + [self._extra]
        self._shadows = device.ctx.geometry(self._instances, mode=device.ctx.TRIANGLE_STRIP)
        self._meshes: dict[meshes.Facets, Geometry] = {}
        self._compiled: set[Tier] = set()
        self._uploaded = b""
        self._uniforms: dict[str, Uniform] = {}
        self._count = 0
        self._largest = [0.0, 0.0, 0.0]  # depth, radius and bevel

    def load(self, layer: Layer, tier: Tier) -> bool:
        """Returns whether to draw it. An empty layer is drawn once, to get its shaders ready."""
        data = b"".join(layer.rows)
        if not data and tier in self._compiled:
            return False
        self._compiled.add(tier)
        self._uniforms = layer.uniforms
        if not data or data != self._uploaded:
            self._upload(data or bytes(SOLID.itemsize))
        return True

    def _upload(self, data: bytes) -> None:
        self._uploaded, self._count = data, len(data) // SOLID.itemsize
        rows = np.frombuffer(data, "f4").reshape(self._count, -1)
        self._largest = rows[:, _EXTRA][:, :3].max(axis=0).tolist()
        storage = self._sprites.data
        while self._capacity < self._count:
            storage.grow_sprite_buffers()
            self._capacity *= 2
        storage.write_sprite_buffers_to_gpu(
            rows[:, _PLACE].tobytes(),
            rows[:, _SIZE].tobytes(),
            (rows[:, _COLOR].clip(0.0, 1.0) * 255.0 + 0.5).astype("u1").tobytes(),
            rows[:, _LABEL].tobytes(),
            None,
            sprite_index_changed=False,
        )
        refill(self._extra.buffer, rows[:, _EXTRA].tobytes())

    def draw(self, tier: Tier, pixels_per_unit: float, mirror_z: float | None = None) -> None:
        """With `mirror_z`, draws their reflection in a floor at that height."""
        material = self._material
        program = self._device.program(
            "solid.vert",
            "solid.frag",
            tier,
            MOTION=material.motion,
            SURFACE=material.surface,
            VIEW="lib/direct.glsl" if mirror_z is None else "lib/mirrored.glsl",
        )
        if mirror_z is not None:
            self._device.set_uniforms(program, {"floor_z": mirror_z})
        self._device.set_uniforms(program, self._uniforms)
        mesh = self._mesh(self._facets(tier, pixels_per_unit))
        self._device.draw(mesh, program, instances=self._count)

    def draw_shadows(self, tier: Tier, floor_z: float) -> None:
        program = self._device.program(
            "shadow.vert", "shadow.frag", tier, MOTION=self._material.motion
        )
        self._device.set_uniforms(program, {**self._uniforms, "floor_z": floor_z})
        self._device.draw(self._shadows, program, vertices=4, instances=self._count)

    def _facets(self, tier: Tier, pixels_per_unit: float) -> meshes.Facets:
        """As many as the size on screen can show: triangles are what a CPU pays for."""
        scale, closed = pixels_per_unit / tier.facet_pixels, self._material.closed
        depth, radius, bevel = (length * scale for length in self._largest)  # in facets
        if bevel > _BALL_FROM_BEVEL_SHARE * radius:  # its bevel is its outline
            return meshes.Facets(_steps(radius), _steps(bevel), True, closed)
        sides = closed or depth > _THINNEST_SIDE_FACETS
        is_cut = self._material.cuts_corners and not (sides or tier.hdr)
        is_round = radius > _SHARPEST_CORNER_FACETS and not is_cut
        # What tumbles shows its edges in outline, where shading cannot round them.
        sharpest_edge = _SHARPEST_CORNER_FACETS if closed else _SHARPEST_EDGE_FACETS
        bevel_steps = _steps(bevel) if bevel > sharpest_edge else 0
        return meshes.Facets(_steps(radius) if is_round else 0, bevel_steps, sides, closed)

    def _mesh(self, facets: meshes.Facets) -> Geometry:
        if facets not in self._meshes:
            ctx = self._device.ctx
            vertices, indices = meshes.rounded_box(facets)
            self._meshes[facets] = ctx.geometry(
                [BufferDescription(ctx.buffer(data=vertices), *meshes.LAYOUT), *self._instances],
                index_buffer=ctx.buffer(data=indices),
                index_element_size=2,
            )
        return self._meshes[facets]
