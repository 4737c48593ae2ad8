"""The vertices and indices of meshes on the GPU, which every sprite list shares."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Buffer, BufferDescription

from gpu_puzzles.gfx import meshes
from gpu_puzzles.gfx.gpu.device import refill
from gpu_puzzles.gfx.models.model import LAYOUT as MODEL_LAYOUT
from gpu_puzzles.gfx.models.model import Model

Mesh = meshes.Facets | meshes.Strips | Callable[[], Model]

_INDEX_BYTES = 4


class MeshRange(NamedTuple):
    vertices: BufferDescription | None  # a strip has none
    indices: Buffer
    first: int
    indices_used: int


class MeshBuffers:
    """Rounded boxes share two buffers, so that a new count of facets needs no new GL object."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._ranges: dict[Mesh, MeshRange] = {}
        self._box_vertices, self._box_indices = b"", b""
        self._box_layout = BufferDescription(
            ctx.buffer(reserve=meshes.VERTEX_BYTES), *meshes.LAYOUT
        )
        self._box_index_buffer = ctx.buffer(reserve=_INDEX_BYTES)

    def range_of(self, mesh: Mesh) -> MeshRange:
        if (found := self._ranges.get(mesh)) is None:
            found = self._ranges[mesh] = self._upload(mesh)
        return found

    def _upload(self, mesh: Mesh) -> MeshRange:
        if isinstance(mesh, meshes.Facets):
            return self._append_box(*meshes.rounded_box(mesh))
        ctx, layout = self._ctx, None
        if isinstance(mesh, meshes.Strips):
            indices = mesh.indices()
        else:
            vertices, indices = mesh().buffers()
            layout = BufferDescription(ctx.buffer(data=vertices), *MODEL_LAYOUT)
        return MeshRange(layout, ctx.buffer(data=indices), 0, len(indices) // _INDEX_BYTES)

    def _append_box(self, vertices: bytes, indices: bytes) -> MeshRange:
        base = len(self._box_vertices) // meshes.VERTEX_BYTES
        first, count = len(self._box_indices) // _INDEX_BYTES, len(indices) // _INDEX_BYTES
        self._box_vertices += vertices
        self._box_indices += (np.frombuffer(indices, "u4") + base).tobytes()
        refill(self._box_layout.buffer, self._box_vertices, len(self._box_vertices))
        refill(self._box_index_buffer, self._box_indices, len(self._box_indices))
        return MeshRange(self._box_layout, self._box_index_buffer, first, count)
