"""The sprites' textures, in an Arcade atlas."""

import arcade
from PIL import Image

from gpu_puzzles.gfx import labels
from gpu_puzzles.gfx.gpu.device import UNITS, Device

_FIRST_SIZE = (1024, 1024)  # it doubles when full; lib/label.glsl needs a power of two


class LabelAtlas:
    def __init__(self, device: Device) -> None:
        self.atlas = arcade.DefaultTextureAtlas(_FIRST_SIZE, ctx=device.ctx)
        self._device, self._changed = device, True
        self._textures: dict[str, arcade.Texture] = {}

    def texture(self, label: str) -> arcade.Texture:
        """They are kept for good, so text that keeps changing belongs on a canvas."""
        if label not in self._textures:
            self._changed = True
            self._textures[label] = arcade.Texture(
                Image.fromarray(labels.field(label)).convert("RGBA"),
                hit_box_algorithm=arcade.hitbox.algo_bounding_box,
                hash=f"label {label}",
            )
        return self._textures[label]

    def bind(self, force: bool = False) -> None:
        """As `SpriteList.draw` does by itself. It stays bound until it has new labels."""
        if not (self._changed or force):
            return
        self._changed = False
        self._device.forget_state()
        self.atlas.texture.filter = arcade.SpriteList.DEFAULT_TEXTURE_FILTER
        self.atlas.texture.use(UNITS["atlas"])
        self.atlas.use_uv_texture(UNITS["atlas_uvs"])
