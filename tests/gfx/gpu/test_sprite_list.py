"""The adapter for what Arcade does not document, against what Arcade really sends to the GPU."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpu_puzzles.gfx.sprites.record import EXTRA_BYTES, SpriteRecord
from tests.support import offscreen

numbers = st.integers(1, 3).map(float)
records = st.builds(
    SpriteRecord,
    position=st.tuples(numbers, numbers),
    depth=numbers,
    size=st.tuples(numbers, numbers),
    angle=numbers,
    color=st.sampled_from([(1, 2, 3, 4), (255, 0, 128, 255)]),
    label=st.sampled_from(["", "2", "4096"]),
    extra=st.integers(0, 2).map(lambda byte: bytes([byte]) * EXTRA_BYTES),
)


def new_list():
    renderer = offscreen((16, 16)).renderer
    from gpu_puzzles.gfx.gpu.sprite_list import KeyedSpriteList

    return KeyedSpriteList(renderer.device, renderer.labels)


def on_the_gpu(sprites):
    """The records in its buffers, slot by slot, with a texture's number in place of a label."""

    def rows(buffer, kind, width):
        return (
            np.frombuffer(buffer.read(len(sprites) * width * np.dtype(kind).itemsize), kind)
            .reshape(-1, width)
            .tolist()
        )

    data = sprites.data
    assert rows(data.storage_index, "u4", 1) == [[slot] for slot in range(len(sprites))]
    return [
        SpriteRecord((x, y), depth, tuple(size), angle, tuple(color), texture, bytes(extra))
        for (x, y, depth, angle), size, color, (texture,), extra in zip(
            rows(data.storage_positions_angle, "f4", 4),
            rows(data.storage_size, "f4", 2),
            rows(data.storage_color, "u1", 4),
            rows(data.storage_texture_id, "f4", 1),
            rows(sprites.extra_buffer, "u1", EXTRA_BYTES),
            strict=True,
        )
    ]


def assert_holds(sprites, wanted):
    labels = offscreen((16, 16)).renderer.labels
    assert sprites.sprite_slot == {sprite: slot for slot, sprite in enumerate(sprites)}
    assert not wanted or on_the_gpu(sprites) == [
        one._replace(label=labels.atlas.get_texture_id(labels.texture(one.label)))
        for one in wanted.values()
    ]
    assert list(sprites) == [sprites.by_key[key] for key in wanted]
    for sprite, one in zip(sprites, wanted.values(), strict=True):
        assert (sprite.position, sprite.depth, sprite.size, sprite.angle, sprite.color) == one[:5]
        assert sprite.texture is labels.texture(one.label) and sprite.sprite_lists == [sprites]


@given(st.lists(st.dictionaries(st.integers(0, 7), records), min_size=1, max_size=8))
def test_the_buffers_hold_the_records_in_order_whatever_came_before(history):
    sprites = new_list()
    for wanted in history:
        sprites.follow(wanted)
        assert_holds(sprites, wanted)


def test_it_grows_past_arcades_first_capacity_and_shrinks_again():
    sprites = new_list()
    for keys in (range(10), range(700, -1, -1), range(5, 9), range(1500)):
        wanted = {
            key: SpriteRecord(
                (key, 1), 2, (3, key), 4, (5, 6, 7, 8), "", bytes([key % 256]) * EXTRA_BYTES
            )
            for key in keys
        }
        sprites.follow(wanted)
        assert_holds(sprites, wanted)


@pytest.mark.parametrize(("keys", "writes"), [("abc", 0), ("cab", 0), ("ac", 0), ("xabc", 1)])
def test_a_key_keeps_its_sprite_which_is_written_only_if_its_record_changed(keys, writes):
    def wanted(keys):
        return {
            key: SpriteRecord((ord(key), 0), 0, (1, 1), 0, (9, 9, 9, 9), "", bytes(EXTRA_BYTES))
            for key in keys
        }

    sprites = new_list()
    sprites.follow(wanted("abc"))
    before, sprites.writes = dict(sprites.by_key), 0
    sprites.follow(wanted(keys))
    assert sprites.writes == writes
    assert all(sprites.by_key[key] is before[key] for key in keys if key in before)
