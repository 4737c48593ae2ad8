"""Framebuffers: the output of offscreen work, and those that a tier needs on the way there."""

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Framebuffer
from numpy.typing import NDArray
from pyglet import gl

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.gfx.look import Tier

Size = tuple[int, int]

# Only the coarsest levels add to the glow, so that it has the same look at every resolution.
BLOOM_LEVELS = 4
_SMALLEST_BLOOM_PIXELS = 16
_BLOOM_FIRST_DIVISOR = 4


def color_target(
    ctx: ArcadeContext, size: Size, dtype: str = "f1", depth: bool = False, samples: int = 0
) -> Framebuffer:
    size = (max(1, size[0]), max(1, size[1]))
    if max(size) > ctx.info.MAX_TEXTURE_SIZE:
        raise RefusalError(
            f"this GL driver draws at most {ctx.info.MAX_TEXTURE_SIZE} pixels a side"
        )
    edge = ctx.CLAMP_TO_EDGE
    color = ctx.texture(size, dtype=dtype, wrap_x=edge, wrap_y=edge, samples=samples)
    if not depth:
        return ctx.framebuffer(color_attachments=[color])
    if not samples:
        return ctx.framebuffer(color_attachments=[color], depth_attachment=ctx.depth_texture(size))
    # Arcade gives a multisampled depth texture a colour format, so it is specified again.
    depths = ctx.texture(size, components=1, samples=samples)
    gl.glTexImage2DMultisample(
        gl.GL_TEXTURE_2D_MULTISAMPLE, samples, gl.GL_DEPTH_COMPONENT24, *size, True
    )
    return ctx.framebuffer(color_attachments=[color], depth_attachment=depths)


def read_pixels(
    source: Framebuffer, size: Size, into: NDArray[np.uint8] | None = None
) -> NDArray[np.uint8]:
    """RGBA with the bottom row first, which is GL's one fast path. Its alpha means nothing."""
    pixels = np.empty((size[1], size[0], 4), np.uint8) if into is None else into
    source.use(force=True)
    gl.glReadPixels(0, 0, *size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data)
    return pixels


def upright_rgb(pixels: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return np.ascontiguousarray(pixels[::-1, :, :3])


class Targets:
    """The intermediate buffers for one viewport size and tier."""

    def __init__(self, ctx: ArcadeContext, size: Size, tier: Tier) -> None:
        width, height = size
        scale = tier.backdrop_scale
        self.backdrop = color_target(ctx, (round(width * scale), round(height * scale)))
        self.scene: Framebuffer | None = None
        self.resolved: Framebuffer | None = None
        self.glow: Framebuffer | None = None  # the finished bloom
        self.bloom: list[Framebuffer] = []
        if not tier.hdr:
            return
        samples = min(tier.samples, ctx.info.MAX_SAMPLES)
        self.scene = color_target(ctx, size, "f2", depth=True, samples=samples)
        self.resolved = color_target(ctx, size, "f2") if samples else self.scene
        divisor = _BLOOM_FIRST_DIVISOR
        while len(self.bloom) < 2 or min(size) // divisor >= _SMALLEST_BLOOM_PIXELS:
            self.bloom.append(color_target(ctx, (width // divisor, height // divisor), "f2"))
            divisor *= 2
        self.glow = color_target(ctx, self.bloom[-BLOOM_LEVELS:][0].size)
