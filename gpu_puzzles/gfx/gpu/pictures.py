"""Paints or loads each picture once, and keeps ever softer copies of it as its mip levels.

Any amount of blur is then one trilinear look-up.
"""

import math
from concurrent.futures import Future
from functools import lru_cache
from pathlib import Path

from arcade.gl import Texture2D
from pyglet import gl

from gpu_puzzles.gfx.frame import Size
from gpu_puzzles.gfx.gpu.device import Device
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.sliced import Work
from gpu_puzzles.gfx.gpu.targets import color_target
from gpu_puzzles.gfx.photos import photo_folder
from gpu_puzzles.gfx.pictures import Picture, PictureRequest

_SIZE_STEP = 128  # pixels; a window that is being resized seldom needs a new picture
_TALLEST = 2048
_SOFTEST_LEVEL_HEIGHT = 16
_STRIPS, _ROWS_A_SLICE = 32, 32  # a slice of work paints one strip, or several that are thinner
_KEPT_TEXTURES = 8  # two games' pictures and their next ones, each at two sizes


class _PictureTexture:
    def __init__(self, device: Device, picture: Picture, size: Size, photo: bytes | None) -> None:
        self._device = device
        self._painter = picture.painter
        self._target = color_target(device.ctx, size)
        self._painted = 0
        self.texture = self._target.color_attachments[0]
        if photo:
            self.texture.write(photo)
            self._painted = _STRIPS
            self._soften()

    @property
    def whole(self) -> bool:
        return self._painted == _STRIPS

    def paint(self, strips: int) -> None:
        if self.whole:
            return
        device, (width, height) = self._device, self._target.size
        first, self._painted = self._painted, min(self._painted + strips, _STRIPS)
        bottom, top = (height * strip // _STRIPS for strip in (first, self._painted))
        program = device.program(
            Shader("screen.vert", "picture/picture.frag", (("PAINTER", self._painter),))
        )
        program["size"] = width, height
        device.enter(self._target, (0, bottom, width, top - bottom))
        device.state()
        device.fill(program)
        if self.whole:
            self._soften()

    def _soften(self) -> None:
        device, source, (width, height) = self._device, self.texture, self._target.size
        levels = int(math.log2(height / _SOFTEST_LEVEL_HEIGHT))
        device.state()
        for level in range(1, levels + 1):
            size = (max(1, width >> level), height >> level)
            target = color_target(device.ctx, size)
            device.enter(target)
            device.bind(source, "source")
            device.fill(device.program(Shader("screen.vert", "picture/picture_soften.frag")))
            self.texture.use(device.ctx.default_texture_unit)  # the one that is used for editing
            gl.glCopyTexImage2D(gl.GL_TEXTURE_2D, level, gl.GL_RGBA8, 0, 0, *size, 0)
            source = target.color_attachments[0]
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, levels)
        self.texture.filter = gl.GL_LINEAR_MIPMAP_LINEAR, gl.GL_LINEAR


class Pictures:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._texture = lru_cache(_KEPT_TEXTURES)(self._new_texture)

    def texture(self, request: PictureRequest, pixels_high: float) -> Texture2D:
        """It may change the render target."""
        shown, upcoming, _, folder = request
        height = _height(pixels_high)
        kept = self._texture(shown, height, folder)
        kept.paint(_STRIPS)
        if upcoming and folder:
            _request(folder, upcoming, height)
        return kept.texture

    def paint_ahead(self, request: PictureRequest, pixels_high: float) -> Work[None]:
        shown, _, _, folder = request
        height = _height(pixels_high)
        while folder and not _request(folder, shown, height).done():
            yield
        while not (kept := self._texture(shown, height, folder)).whole:
            kept.paint(max(1, _STRIPS * _ROWS_A_SLICE // height))
            yield

    def _new_texture(self, picture: Picture, height: int, folder: Path | None) -> _PictureTexture:
        photo = _request(folder, picture, height).result() if folder else None
        return _PictureTexture(self._device, picture, _size(picture, height), photo)


def _height(pixels_high: float) -> int:
    return min(_SIZE_STEP * math.ceil(max(pixels_high, 1.0) / _SIZE_STEP), _TALLEST)


def _size(picture: Picture, height: int) -> Size:
    return round(height * picture.aspect), height


def _request(folder: Path, picture: Picture, height: int) -> Future[bytes | None]:
    return photo_folder(folder).request(picture.number, _size(picture, height))
