"""An Arcade sprite list that follows keyed records.

This is the one adapter for what Arcade does not document: a basic sprite's angle, a list's slots,
arrays and program. tests/gfx/gpu/test_sprite_list.py fails if Arcade changes any of them.
"""

from collections.abc import Hashable
from itertools import compress, count
from operator import attrgetter, is_not, ne
from typing import Any, cast

import arcade
import numpy as np
from arcade.gl import Buffer, BufferDescription, Geometry, Program

from gpu_puzzles.gfx import meshes
from gpu_puzzles.gfx.gpu.atlas import LabelAtlas
from gpu_puzzles.gfx.gpu.device import Device, refill
from gpu_puzzles.gfx.sprites.record import BLANK, EXTRA_BYTES, EXTRA_VECTORS, SpriteRecord, Sprites
from gpu_puzzles.gfx.sprites.solids import SHAPE_BYTES, Shape, largest_shape

Mesh = meshes.Facets | meshes.Strips | None  # with None, each sprite is drawn as points

MOST_RETIRED_SPRITES = 256  # that a list keeps to use again

_EXTRA_LAYOUT = (" ".join(["4f"] * EXTRA_VECTORS), [f"in_extra{n}" for n in range(EXTRA_VECTORS)])
# Arcade's arrays: the names of each and of its flag, its buffer, and the bytes of one slot.
*_ARRAYS, _INDEX = (
    (f"_sprite_{name}_data", f"_sprite_{name}_changed", attrgetter(buffer), slot_bytes)
    for name, buffer, slot_bytes in (
        ("pos_angle", "storage_positions_angle", 16),
        ("size", "storage_size", 8),
        ("color", "storage_color", 4),
        ("texture", "storage_texture_id", 4),
        ("index", "storage_index", 4),
    )
)
_record_of, _extra_of = attrgetter("record"), attrgetter("extra")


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

    def update_spatial_hash(self) -> None:
        """Its list has none, and looking for one is a tenth of the cost of a move."""


class KeyedSpriteList(arcade.SpriteList[KeyedSprite]):
    """Keeps one sprite for each key, and writes only what changed.

    Instancing draws in the order of slots, which Arcade hands out by history. So slots are kept in
    the order of the records, and no pixel depends on what was drawn before.
    """

    def __init__(self, device: Device, labels: LabelAtlas) -> None:
        super().__init__(atlas=labels.atlas)
        self.blend = False  # the device sees to it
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
        self._instanced: dict[Mesh, Geometry] = {}
        self._points = _PointDraw(device, self.data.geometry)
        extra = BufferDescription(self.extra_buffer, *_EXTRA_LAYOUT)
        self.data.geometry.append_buffer_description(extra)  # type: ignore[no-untyped-call]
        data = cast(Any, self.data)
        data._geometry = data.program = self._points

    def follow(self, sprites: Sprites) -> None:
        if sprites is self._followed or not (sprites or self._keys):
            return
        self._followed, keys, records = sprites, list(sprites), list(sprites.values())
        if keys != self._keys:
            self._arrange(sprites, keys)
        elif records == self._records:
            return
        for slot in compress(count(), map(is_not, records, self._records)):
            self._write(self.sprite_list[slot], records[slot])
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

    def draw_instanced(self, program: Program, mesh: Mesh, vertices: int | None = None) -> None:
        """One copy of the mesh for each sprite, from the list's own buffers."""
        if (geometry := self._instanced.get(mesh)) is None:
            geometry = self._instanced[mesh] = self._instanced_geometry(mesh)
        self._device.draw(geometry, program, vertices, len(self._keys))

    def _write(self, sprite: KeyedSprite, record: SpriteRecord) -> None:
        was, sprite.record = sprite.record, record
        if record == was:
            return
        position, depth, size, angle, color, label, extra = record
        was_at, was_deep, was_size, was_angle, was_color, was_label, was_extra = was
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
            self._extra_changed = True
            if extra[SHAPE_BYTES] != was_extra[SHAPE_BYTES]:
                self._largest = None

    def _upload(self) -> None:
        """The slots in use. Arcade would send its whole capacity, in twice as many calls."""
        fields, data, slots = vars(self), self.data, len(self._keys)
        for array, changed, buffer, slot_bytes in (*_ARRAYS, _INDEX):
            if fields[changed]:
                fields[changed] = False
                refill(buffer(data), fields[array].buffer_info()[0], slots * slot_bytes)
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


class _PointDraw:
    """Stands in for a list's program and geometry, so that `SpriteList.draw` uses the device."""

    program: Program

    def __init__(self, device: Device, geometry: Geometry) -> None:
        self._device, self._geometry = device, geometry

    def __setitem__(self, name: str, value: object) -> None:
        """Our shaders use neither of a list's uniforms: its tint, and its inset into the atlas."""

    set_uniform_safe = __setitem__

    def render(self, program: object, *, mode: int, vertices: int) -> None:
        self._device.note_blending_off()
        self._device.draw(self._geometry, self.program, vertices, mode=mode)
