"""An Arcade sprite list that follows keyed records.

This is the one adapter for what Arcade does not document: a basic sprite's angle, a list's slots
and its program. tests/gfx/gpu/test_sprite_list.py fails if Arcade changes any of them.
"""

from collections.abc import Hashable
from itertools import compress, count
from operator import attrgetter, ne
from typing import Any, cast

import arcade
import numpy as np
from arcade.gl import Buffer, BufferDescription, Geometry, Program

from gpu_puzzles.gfx import meshes
from gpu_puzzles.gfx.gpu.atlas import LabelAtlas
from gpu_puzzles.gfx.gpu.device import Device, refill
from gpu_puzzles.gfx.sprites.record import BLANK, EXTRA_BYTES, EXTRA_VECTORS, SpriteRecord, Sprites
from gpu_puzzles.gfx.sprites.solids import SHAPE_COLUMNS

Mesh = meshes.Facets | meshes.Strips | None  # with None, each sprite is drawn as points

_EXTRA_LAYOUT = (" ".join(["4f"] * EXTRA_VECTORS), [f"in_extra{n}" for n in range(EXTRA_VECTORS)])
# Arcade's arrays, and ours, each with the type of one slot.
_ARRAYS = tuple(
    (name, np.dtype((np.void, size)))
    for name, size in (
        ("_sprite_pos_angle_data", 16),
        ("_sprite_size_data", 8),
        ("_sprite_color_data", 4),
        ("_sprite_texture_data", 4),
        ("_extra", EXTRA_BYTES),
    )
)


class KeyedSprite(arcade.BasicSprite):
    """`arcade.Sprite` has an angle too, but also physics that would double the cost of each."""

    __slots__ = ("record",)

    def __init__(self, texture: arcade.Texture) -> None:
        super().__init__(texture, scale=0.0)
        self.color = BLANK.color
        self.record = BLANK  # the one last written

    @property
    def angle(self) -> float:
        return self._angle

    @angle.setter
    def angle(self, degrees: float) -> None:
        self._angle = degrees
        for sprites in self.sprite_lists:
            sprites._update_angle(self)


class KeyedSpriteList(arcade.SpriteList[KeyedSprite]):
    """Keeps one sprite for each key, and writes only what changed.

    Instancing draws in the order of slots, which Arcade hands out by history. So slots are kept in
    the order of the records, and no pixel depends on what was drawn before.
    """

    def __init__(self, device: Device, labels: LabelAtlas) -> None:
        super().__init__(atlas=labels.atlas)
        self.by_key: dict[Hashable, KeyedSprite] = {}
        self.writes = 0  # sprites written, ever
        self._device, self._labels = device, labels
        self._followed: Sprites = {}
        self._keys: list[Hashable] = []
        self._records: list[SpriteRecord] = []
        self._extra = bytearray()
        self._extra_changed = False
        self.extra_buffer = device.ctx.buffer(reserve=EXTRA_BYTES, usage="stream")
        self._largest: list[float] | None = None
        self._instanced: dict[Mesh, Geometry] = {}
        points = self.data.geometry
        extra = BufferDescription(self.extra_buffer, *_EXTRA_LAYOUT)
        points.append_buffer_description(extra)  # type: ignore[no-untyped-call]
        self.data._geometry = cast(Geometry, _CountedGeometry(device, points))

    def follow(self, sprites: Sprites) -> None:
        if sprites is self._followed:
            return
        self._followed, keys, records = sprites, list(sprites), list(sprites.values())
        if keys != self._keys:
            self._arrange(sprites, keys)
        elif records == self._records:
            return
        for slot in compress(count(), map(ne, records, self._records)):
            self._write(slot, records[slot])
        self._records = records
        if self._extra_changed and records:
            refill(self.extra_buffer, self._extra)
            self._extra_changed, self._largest = False, None
        if records:
            self.write_sprite_buffers_to_gpu()

    def largest_shape(self) -> list[float]:
        """Among solids: the greatest depth, radius and bevel."""
        if self._largest is None:
            rows = np.frombuffer(self._extra, "f4").reshape(len(self), -1)
            self._largest = rows[:, SHAPE_COLUMNS].max(axis=0).tolist()
        return self._largest

    def draw_points(self, program: Program) -> None:
        """By `SpriteList.draw`, with a program whose geometry shader expands each sprite."""
        blend = self._device.blend
        cast(Any, self.data).program, self.blend = program, blend is not None
        self.draw(blend_function=blend)

    def draw_instanced(self, program: Program, mesh: Mesh, vertices: int | None = None) -> None:
        """One copy of the mesh for each sprite, from the list's own buffers."""
        if (geometry := self._instanced.get(mesh)) is None:
            geometry = self._instanced[mesh] = self._instanced_geometry(mesh)
        self._device.draw(geometry, program, vertices, len(self._keys))

    def _write(self, slot: int, record: SpriteRecord) -> None:
        sprite = self.sprite_list[slot]
        position, depth, size, angle, color, label, extra = record
        was_at, was_deep, was_size, was_angle, was_color, was_label, was_extra = sprite.record
        sprite.record = record
        self.writes += 1
        if label != was_label:
            sprite.texture = self._labels.texture(label)  # which resizes it
        if size != was_size or label != was_label:
            sprite.size = size
        if position != was_at:
            sprite.position = position
        if depth != was_deep:
            sprite.depth = depth
        if angle != was_angle:
            sprite.angle = angle
        if color != was_color:
            sprite.color = color
        if extra != was_extra:
            self._extra[slot * EXTRA_BYTES : (slot + 1) * EXTRA_BYTES] = extra
            self._extra_changed = True

    def _arrange(self, wanted: Sprites, keys: list[Hashable]) -> None:
        """Gives new keys the sprites of old ones, or new sprites, and puts the slots in order."""
        by_key = self.by_key
        spare = [by_key.pop(key) for key in self._keys if key not in wanted]
        for key in [key for key in keys if key not in by_key]:
            by_key[key] = spare.pop() if spare else self._new_sprite()
        sprites = [*map(by_key.__getitem__, keys)]
        if sprites != self.sprite_list:
            self._move_slots(sprites)
        self._keys, self._records = keys, [*map(attrgetter("record"), sprites)]

    def _new_sprite(self) -> KeyedSprite:
        self.append(sprite := KeyedSprite(self._labels.texture(BLANK.label)))
        self._extra += BLANK.extra
        self._extra_changed = True
        return sprite

    def _move_slots(self, sprites: list[KeyedSprite]) -> None:
        """Leaves just these in the list. `remove` and `sort` would leave holes and old slots."""
        kept = len(sprites)
        order = np.fromiter(map(self.sprite_slot.__getitem__, sprites), np.intp, kept)
        for name, slot_type in _ARRAYS:
            rows = np.frombuffer(getattr(self, name), slot_type)
            rows[:kept] = rows.take(order)
        del rows  # an array cannot be resized while it is viewed
        del self._extra[kept * EXTRA_BYTES :]
        self.sprite_list, self.sprite_slot = sprites, dict(zip(sprites, count(), strict=False))
        self._sprite_buffer_slots = self._sprite_index_slots = kept
        self._sprite_pos_angle_changed = self._sprite_size_changed = self._extra_changed = True
        self._sprite_color_changed = self._sprite_texture_changed = True

    def _instanced_geometry(self, mesh: Mesh) -> Geometry:
        ctx, data = self._device.ctx, self.data
        content = [
            BufferDescription(cast(Buffer, buffer), layout, names, instanced=True)
            for buffer, layout, names in (
                (data.storage_positions_angle, "4f", ["in_pos"]),
                (data.storage_size, "2f", ["in_size"]),
                (data.storage_color, "4f1", ["in_color"]),
                (data.storage_texture_id, "1f", ["in_texture"]),
                (self.extra_buffer, *_EXTRA_LAYOUT),
            )
        ]
        if mesh is None:
            return ctx.geometry(content, mode=ctx.POINTS)
        if isinstance(mesh, meshes.Strips):
            indices = mesh.indices()
        else:
            vertices, indices = meshes.rounded_box(mesh)
            content.insert(0, BufferDescription(ctx.buffer(data=vertices), *meshes.LAYOUT))
        return ctx.geometry(content, index_buffer=ctx.buffer(data=indices), index_element_size=2)


class _CountedGeometry:
    """Sends the draw call of `SpriteList.draw` through the device, to be counted and timed."""

    def __init__(self, device: Device, geometry: Geometry) -> None:
        self._device, self._geometry = device, geometry

    def render(self, program: Program, *, mode: int, vertices: int) -> None:
        self._device.draw(self._geometry, program, vertices, mode=mode)
