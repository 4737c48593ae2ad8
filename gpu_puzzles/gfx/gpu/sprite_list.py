"""An Arcade sprite list that follows keyed records.

This is the one adapter for what Arcade does not document: a sprite's fields, and a list's slots,
arrays and GPU data. tests/gfx/gpu/test_sprite_list.py fails if Arcade changes any of them.
"""

import struct
from collections.abc import Hashable
from itertools import compress, count
from operator import attrgetter, is_not, ne
from typing import Any, cast

import arcade
import numpy as np
from arcade.gl import Buffer, BufferDescription, Geometry, Program
from arcade.sprite_list.sprite_list import SpriteListData

from gpu_puzzles.gfx.gpu.atlas import LabelAtlas
from gpu_puzzles.gfx.gpu.device import Device, refill
from gpu_puzzles.gfx.gpu.mesh_buffers import MeshRange
from gpu_puzzles.gfx.sprites.record import BLANK, EXTRA_BYTES, EXTRA_VECTORS, SpriteRecord, Sprites
from gpu_puzzles.gfx.sprites.solids import SHAPE_BYTES, Shape, largest_shape

MOST_RETIRED_SPRITES = 256  # that a list keeps to use again

_EXTRA_LAYOUT = (" ".join(["4f"] * EXTRA_VECTORS), [f"in_extra{n}" for n in range(EXTRA_VECTORS)])
_PLACE, _SIZE = struct.Struct("4f"), struct.Struct("2f")
_pack_place, _pack_size = _PLACE.pack_into, _SIZE.pack_into
# Arcade's arrays: the names of each and of its flag, its buffer, and the bytes of one slot.
*_ARRAYS, _INDEX = (
    (f"_sprite_{name}_data", f"_sprite_{name}_changed", attrgetter(buffer), slot_bytes)
    for name, buffer, slot_bytes in (
        ("pos_angle", "storage_positions_angle", _PLACE.size),
        ("size", "storage_size", _SIZE.size),
        ("color", "storage_color", 4),
        ("texture", "storage_texture_id", 4),
        ("index", "storage_index", 4),
    )
)
_record_of, _extra_of = attrgetter("record"), attrgetter("extra")


class KeyedSprite(arcade.BasicSprite):
    """Shows a record. Nothing collides here, so its hit box and its scale are left as they were."""

    __slots__ = ("record",)

    def __init__(self, texture: arcade.Texture) -> None:
        super().__init__(texture, scale=0.0)
        self.record = BLANK  # the one last written

    @property
    def angle(self) -> float:
        """`arcade.Sprite` has one too, but also physics that would double the cost of each."""
        return self._angle


class KeyedSpriteList(arcade.SpriteList[KeyedSprite]):
    """Keeps one sprite for each key, and writes only what changed.

    Instancing draws in the order of slots, which Arcade hands out by history. So slots are kept in
    the order of the records, and no pixel depends on what was drawn before.
    """

    def __init__(self, device: Device, labels: LabelAtlas) -> None:
        super().__init__(atlas=labels.atlas)
        self.by_key: dict[Hashable, KeyedSprite] = {}
        self.writes = 0  # sprites written, ever
        self.extra_buffer = device.ctx.buffer(reserve=EXTRA_BYTES, usage="stream")
        self._device, self._labels = device, labels
        self._followed: Sprites = {}
        self._keys: list[Hashable] = []
        self._records: list[SpriteRecord] = []
        self._extra_changed = False
        self._retired: list[KeyedSprite] = []
        self._largest: Shape | None = None
        self._instanced: dict[Buffer | None, Geometry] = {}  # by their indices
        self._buffers = [
            (name, flag, buffer(self.data), size) for name, flag, buffer, size in (*_ARRAYS, _INDEX)
        ]
        extra = BufferDescription(self.extra_buffer, *_EXTRA_LAYOUT)
        self.data.geometry.append_buffer_description(extra)  # type: ignore[no-untyped-call]
        self._data = self._points = cast(Any, _PointData(device, self.data))

    def follow(self, sprites: Sprites) -> None:
        if sprites is self._followed or not (sprites or self._keys):
            return
        self._followed, keys, records = sprites, list(sprites), list(sprites.values())
        if keys != self._keys:
            self._arrange(sprites, keys)
        elif records == self._records:
            return
        for slot in compress(count(), map(is_not, records, self._records)):
            self._write(slot, records[slot])
        self._records = records
        if records:
            self._upload()

    def largest_shape(self) -> Shape:
        """Among solids."""
        if self._largest is None:
            self._largest = largest_shape(map(_extra_of, self._records))
        return self._largest

    def draw_points(self, program: Program) -> None:
        """By `SpriteList.draw`, with a program whose geometry shader expands each sprite."""
        self._points.program = program
        self.draw()

    def draw_instanced(self, program: Program, mesh: MeshRange) -> None:
        """One copy of the mesh for each sprite, from the list's own buffers."""
        geometry = self._geometry(mesh.vertices, mesh.indices)
        self._device.draw(geometry, program, mesh.indices_used, len(self._keys), first=mesh.first)

    def draw_point_clouds(self, program: Program, points: int) -> None:
        """So many points for each sprite."""
        geometry, mode = self._geometry(None, None), self._device.ctx.POINTS
        self._device.draw(geometry, program, points, len(self._keys), mode)

    def _write(self, slot: int, record: SpriteRecord) -> None:
        """Sets the sprite and its slot as Arcade's setters would, in one call in place of ten."""
        sprite = self.sprite_list[slot]
        was, sprite.record = sprite.record, record
        if record == was:
            return
        position, depth, size, angle, color, label, extra = record
        was_at, was_deep, was_size, was_angle, was_color, was_label, was_extra = was
        self.writes += 1
        if label != was_label:
            sprite.texture = self._labels.texture(label)  # which resizes it
        if size != was_size or label != was_label:
            sprite._width, sprite._height = size
            _pack_size(self._sprite_size_data, _SIZE.size * slot, *size)
            self._sprite_size_changed = True
        if position != was_at or depth != was_deep or angle != was_angle:
            sprite._position, sprite._depth, sprite._angle = position, depth, angle
            _pack_place(self._sprite_pos_angle_data, _PLACE.size * slot, *position, depth, angle)
            self._sprite_pos_angle_changed = True
        if color != was_color:
            sprite.color = color
        if extra != was_extra:
            self._extra_changed = True
            if extra[SHAPE_BYTES] != was_extra[SHAPE_BYTES]:
                self._largest = None

    def _upload(self) -> None:
        """The slots in use. Arcade would send its whole capacity, in twice as many calls."""
        fields, slots = vars(self), len(self._keys)
        for array, changed, buffer, slot_bytes in self._buffers:
            if fields[changed]:
                fields[changed] = False
                refill(buffer, fields[array].buffer_info()[0], slots * slot_bytes)
        if self._extra_changed:
            self._extra_changed = False
            refill(self.extra_buffer, b"".join(map(_extra_of, self._records)), slots * EXTRA_BYTES)

    def _arrange(self, wanted: Sprites, keys: list[Hashable]) -> None:
        """Gives new keys the sprites of old ones, or new sprites, and puts the slots in order."""
        by_key, old = self.by_key, self._keys
        same = next(compress(count(), map(ne, keys, old)), min(len(keys), len(old)))
        spare = [by_key.pop(key) for key in reversed(old[same:]) if key not in wanted]
        for key in [key for key in keys[same:] if key not in by_key]:
            by_key[key] = spare.pop() if spare else self._new_sprite()
        rest = [*map(by_key.__getitem__, keys[same:])]
        if rest != self.sprite_list[same : len(keys)]:
            self._move_slots(same, rest)
        for sprite in spare:
            del self.sprite_slot[sprite]
            sprite.sprite_lists.clear()
        self._retired += spare[: MOST_RETIRED_SPRITES - len(self._retired)]
        # Arcade's `remove` would leave holes among the slots.
        self.sprite_list[same:] = rest
        self._sprite_buffer_slots = self._sprite_index_slots = len(keys)
        self._keys, self._extra_changed, self._largest = keys, True, None
        self._records[same:] = map(_record_of, rest)

    def _new_sprite(self) -> KeyedSprite:
        retired = self._retired
        sprite = retired.pop() if retired else KeyedSprite(self._labels.texture(BLANK.label))
        self.append(sprite)
        return sprite

    def _move_slots(self, first: int, sprites: list[KeyedSprite]) -> None:
        """Puts these in the slots from `first` on. Arcade's `sort` would only reorder indices."""
        fields, end = vars(self), first + len(sprites)
        order = np.fromiter(map(self.sprite_slot.__getitem__, sprites), np.intp, len(sprites))
        for array, changed, _, slot_bytes in _ARRAYS:
            rows = np.frombuffer(fields[array], f"V{slot_bytes}")
            rows[first:end], fields[changed] = rows.take(order), True
        self.sprite_slot.update(zip(sprites, count(first), strict=False))

    def _geometry(self, vertices: BufferDescription | None, indices: Buffer | None) -> Geometry:
        if (geometry := self._instanced.get(indices)) is None:
            content = [*filter(None, (vertices,)), *self._instance_data()]
            geometry = self._device.ctx.geometry(content, index_buffer=indices)
            self._instanced[indices] = geometry
        return geometry

    def _instance_data(self) -> list[BufferDescription]:
        data = self.data
        return [
            BufferDescription(cast(Buffer, buffer), layout, names, instanced=True)
            for buffer, layout, names in (
                (data.storage_positions_angle, "4f", ["in_pos"]),
                (data.storage_size, "2f", ["in_size"]),
                (data.storage_color, "4f1", ["in_color"]),
                (data.storage_texture_id, "1f", ["in_texture"]),
                (self.extra_buffer, *_EXTRA_LAYOUT),
            )
        ]


class _PointData:
    """A list's GPU data, as `SpriteList.draw` uses it.

    Arcade's would set blending and bind the atlas again for each list, which the device has done.
    """

    program: Program

    def __init__(self, device: Device, data: SpriteListData) -> None:
        self._device, self._data, self._geometry = device, data, data.geometry

    def __getattr__(self, name: str) -> object:
        return getattr(self._data, name)

    def write_sprite_buffers_to_gpu(self, *arrays_and_flags: object) -> None:
        """The list sent them as it changed."""

    def render(self, *, count: int, **unused: object) -> None:
        self._device.draw(self._geometry, self.program, count)
