"""Framebuffers: the output of offscreen work, and the named maps that passes read and write."""

from collections.abc import Callable
from typing import cast

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Framebuffer, Texture2D
from numpy.typing import NDArray
from pyglet import gl

from gpu_puzzles.base.errors import DriverError
from gpu_puzzles.gfx.frame import Size
from gpu_puzzles.gfx.gpu.device import Device
from gpu_puzzles.gfx.look import RenderOptions

# The maps, by the names of their samplers.
SHADOW, SKY_SHADOW = "shadow_map", "sky_shadow_map"  # the boards' depth, from a light
MIRROR = "mirror_map"  # the scene from under the water
BEHIND = "behind_map"  # the scene before what refracts is drawn
LIGHT = "light_map"  # the scene: light with HDR, and finished colour without
MASK = "mask_map"  # 1 over digits and whatever else no effect may cover
DEPTH = "depth_map"
BLOOM = "bloom_map"
CONFUSION = "source"  # the scene at half size, with each pixel's circle of confusion
BLUR = "blur_map"  # and as the lens blurs it
SHAFTS = "shaft_map"  # the light that the air scatters
BACKDROP = "backdrop"  # the low tier's place as the camera last saw it
DRESSED = "dressed"  # with the materials that are drawn into it
TINTED = "tinted"  # and in the mood of the play
_BACKDROP_DEPTH = "backdrop_depth"  # of all three

# Only the coarsest levels add to the bloom, so that it has the same look at every resolution.
BLOOM_LEVELS = 4
_SMALLEST_BLOOM_PIXELS = 16
_BLOOM_FIRST_DIVISOR = 4
_SAMPLE_LIMITS = (gl.GL_MAX_COLOR_TEXTURE_SAMPLES, gl.GL_MAX_DEPTH_TEXTURE_SAMPLES)


def color_texture(
    ctx: ArcadeContext, size: Size, dtype: str = "f1", components: int = 4, samples: int = 0
) -> Texture2D:
    size, edge = (max(1, size[0]), max(1, size[1])), ctx.CLAMP_TO_EDGE
    if max(size) > ctx.info.MAX_TEXTURE_SIZE:
        raise DriverError(f"this GL driver draws at most {ctx.info.MAX_TEXTURE_SIZE} pixels a side")
    return ctx.texture(
        size, components=components, dtype=dtype, wrap_x=edge, wrap_y=edge, samples=samples
    )


def color_target(ctx: ArcadeContext, size: Size, dtype: str = "f1") -> Framebuffer:
    return _framebuffer(ctx, [color_texture(ctx, size, dtype)])


def _framebuffer(
    ctx: ArcadeContext, colors: list[Texture2D], depth: Texture2D | None = None
) -> Framebuffer:
    try:
        return ctx.framebuffer(color_attachments=colors, depth_attachment=depth)
    except ValueError as error:  # a format that it lacks, or no memory for a texture
        width, height = colors[0].size
        raise DriverError(f"the driver refused a {width}x{height} target ({error})") from error


def depth_target(ctx: ArcadeContext, texels: int) -> Framebuffer:
    """Arcade needs a colour attachment, which is never written."""
    size = (texels, texels)
    target = _framebuffer(ctx, [color_texture(ctx, size, components=1)], _depth_texture(ctx, size))
    target.use(force=True)
    gl.glDrawBuffer(gl.GL_NONE)
    return target


def _depth_texture(ctx: ArcadeContext, size: Size, samples: int = 0) -> Texture2D:
    if not samples:
        texture = ctx.depth_texture(size)
        texture.compare_func = None  # so that a shader reads it as a plain `sampler2D`
        return texture
    # Arcade gives a multisampled depth texture a colour format, so it is specified again.
    texture = ctx.texture(size, components=1, samples=samples)
    gl.glTexImage2DMultisample(
        gl.GL_TEXTURE_2D_MULTISAMPLE, samples, gl.GL_DEPTH_COMPONENT24, *size, True
    )
    return texture


def read_pixels(
    source: Framebuffer, size: Size, into: NDArray[np.uint8] | None = None
) -> NDArray[np.uint8]:
    """RGBA with the bottom row first, which is GL's one fast path."""
    pixels = np.empty((size[1], size[0], 4), np.uint8) if into is None else into
    source.use(force=True)
    gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data)
    return pixels


def upright_rgb(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return np.ascontiguousarray(pixels[::-1, :, :3])


class Targets:
    """The maps for one size of viewport and one set of options. Each is made on first use."""

    def __init__(
        self,
        device: Device,
        shadow_target: Callable[[str, int], Framebuffer],  # these are large, so sets share them
        size: Size,
        options: RenderOptions,
    ) -> None:
        self._shadow_target = shadow_target
        self._device, self._size, self._options = device, size, options
        most = min(device.ctx.info.get(limit) for limit in _SAMPLE_LIMITS)
        self._samples = min(options.samples, most) if most > 1 else 0
        self._textures: dict[tuple[str, int], Texture2D] = {}
        self._framebuffers: dict[tuple[tuple[str, ...], int], Framebuffer] = {}
        self._unresolved: set[str] = set()
        self.shows: dict[str, object] = {}  # what each map that outlasts a frame was drawn from
        self.bloom_chain: list[Framebuffer] = []  # ever smaller
        divisor = _BLOOM_FIRST_DIVISOR
        while options.bloom and (
            len(self.bloom_chain) < 2 or min(size) // divisor >= _SMALLEST_BLOOM_PIXELS
        ):
            level = (size[0] // divisor, size[1] // divisor)
            self.bloom_chain.append(color_target(device.ctx, level, "f2"))
            divisor *= 2

    def for_writing(self, maps: tuple[str, ...]) -> Framebuffer:
        if not (self._samples and (LIGHT in maps or MASK in maps)):
            return self.framebuffer(maps)
        self._unresolved.update(maps)
        return self.framebuffer(maps, self._samples)

    def bind(self, name: str) -> None:
        """Puts a map on its texture unit, with one sample a pixel. It may change the target."""
        if name in self._unresolved:
            self._unresolved.remove(name)
            maps = (LIGHT, DEPTH) if name == DEPTH else (name,)  # Arcade needs a colour map
            source = self.framebuffer(maps, self._samples)
            self._device.enter(self.framebuffer(maps))
            self._device.copy_from(source, self._size, depth=name == DEPTH)
        self._device.bind(self._texture(name, 0), name)

    def framebuffer(self, maps: tuple[str, ...], samples: int = 0) -> Framebuffer:
        if (found := self._framebuffers.get((maps, samples))) is None:
            found = self._framebuffers[maps, samples] = self._new_framebuffer(maps, samples)
        return found

    def _new_framebuffer(self, maps: tuple[str, ...], samples: int) -> Framebuffer:
        ctx = self._device.ctx
        if maps[0] in (SHADOW, SKY_SHADOW):
            target = self._shadow_target(maps[0], self._options.shadow_texels)
            self._textures[maps[0], 0] = cast(Texture2D, target.depth_attachment)
            return target
        colors = [self._texture(name, samples) for name in maps if name != DEPTH]
        if maps[0] in (BACKDROP, DRESSED, TINTED):
            return _framebuffer(ctx, colors, self._texture(_BACKDROP_DEPTH, 0))
        if MIRROR in maps:  # with the scene's own formats, so that no driver compiles twice
            size = colors[0].size
            colors.append(color_texture(ctx, size, components=1))
            return _framebuffer(ctx, colors, _depth_texture(ctx, size))
        return _framebuffer(ctx, colors, self._texture(DEPTH, samples) if DEPTH in maps else None)

    def _texture(self, name: str, samples: int) -> Texture2D:
        if (found := self._textures.get((name, samples))) is None:
            found = self._textures[name, samples] = self._new_texture(name, samples)
        return found

    def _new_texture(self, name: str, samples: int) -> Texture2D:
        ctx, size, options = self._device.ctx, self._size, self._options
        if name in (MIRROR, CONFUSION, BLUR, SHAFTS):
            scale = options.mirror_scale if name == MIRROR else 0.5
            return color_texture(ctx, (round(size[0] * scale), round(size[1] * scale)), "f2")
        if name == BLOOM:
            return color_texture(ctx, self.bloom_chain[-BLOOM_LEVELS:][0].size)
        if name in (DEPTH, _BACKDROP_DEPTH):
            return _depth_texture(ctx, size, samples)
        if name == MASK:
            return color_texture(ctx, size, components=1, samples=samples)
        return color_texture(ctx, size, "f2" if options.hdr else "f1", samples=samples)
