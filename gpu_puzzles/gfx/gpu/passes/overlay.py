"""Draws an overlay over the finished picture: canvases, and the insets between them."""

import math
from collections.abc import Hashable, Mapping
from functools import lru_cache

from arcade.gl import BufferDescription, Framebuffer, Texture2D
from pyglet import gl

from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import GLYPH, QUAD, Bitmap, Canvas
from gpu_puzzles.gfx.frame import Inset, Overlay, View
from gpu_puzzles.gfx.gpu.device import DISSOLVE, OVER, PREMULTIPLIED, Device, Viewport, refill
from gpu_puzzles.gfx.gpu.passes.shades import Shades
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.targets import color_texture
from gpu_puzzles.gfx.rect import Rect

_CONSTANTS = (("GLYPH", f"({GLYPH})"), ("SPREAD_PIXELS", float(font.SPREAD_PIXELS)))
_CANVAS, _OUTLINES = (
    Shader("overlay/canvas.vert", "overlay/canvas.frag", constants=(*_CONSTANTS, ("OUTLINE", on)))
    for on in (0, 1)
)
_COPY = Shader("screen.vert", "copy.frag")
_INSET = Shader("screen.vert", "overlay/inset.frag")
_BITMAP = Shader("screen.vert", "overlay/bitmap.frag")
_KEPT_BITMAPS = 4


def _uniforms(canvas: Canvas) -> tuple[Rect, float, tuple[float, float]]:
    return canvas.screen, canvas.fade, canvas.shift


class OverlayPass:
    def __init__(self, device: Device) -> None:
        ctx = device.ctx
        self._device, self._shades = device, Shades(device)
        self._glyphs, self._glyphs_added = self._upload_glyphs(), font.atlas().added
        self._buffer, self._uploaded = ctx.buffer(reserve=QUAD.size, usage="stream"), b""
        names = ["in_box", "in_atlas", "in_color", "in_shape", "in_finish"]
        quads = BufferDescription(self._buffer, "4f 4f 4f 4f 4f", names, instanced=True)
        self._geometry = ctx.geometry([quads], mode=ctx.TRIANGLE_STRIP)
        self._bitmap_texture = lru_cache(_KEPT_BITMAPS)(self._upload_bitmap)

    def draw(
        self,
        overlay: Overlay,
        view: View,
        target: Framebuffer,
        insets: Mapping[Hashable, Framebuffer],
    ) -> None:
        """The target must have been entered. Canvases that follow one another are one draw call."""
        quads: list[bytes] = []
        first = Canvas(view.camera.screen)  # of those whose quads are waiting
        for layer in overlay:
            if isinstance(layer, Inset) or layer.shades or _uniforms(layer) != _uniforms(first):
                self._draw_quads(b"".join(quads), first, view)
                quads = []
            if isinstance(layer, Canvas):
                self._shades.draw(layer, view, target)
                quads += layer.quads
                first = layer
                if layer.bitmaps:
                    self._draw_quads(b"".join(quads), first, view)
                    self._draw_bitmaps(layer, view, target)
                    quads = []
            elif layer.key in insets:
                self._draw_inset(layer, insets[layer.key], view, target)
        self._draw_quads(b"".join(quads), first, view)

    def _draw_quads(self, data: bytes, canvas: Canvas, view: View) -> None:
        if not data:
            return
        if data != self._uploaded:
            self._uploaded = data
            refill(self._buffer, data, len(data))
        device, ((_, _, width, height), fade, shift) = self._device, _uniforms(canvas)
        screen = (width, height, height / view.size[1])
        if self._glyphs_added != font.atlas().added:
            self._glyphs, self._glyphs_added = self._upload_glyphs(), font.atlas().added
        device.state(OVER)
        device.bind(self._glyphs, "glyphs")
        # No shade can dim a ground that is not known yet, so there type gets a dark outline.
        for shader in (_OUTLINES, _CANVAS) if view.options.transparent else (_CANVAS,):
            program = device.program(shader)
            device.set_uniforms(program, {"screen": screen, "fade": fade, "shift": shift})
            device.draw(self._geometry, program, vertices=4, instances=len(data) // QUAD.size)

    def _upload_glyphs(self) -> Texture2D:
        pixels = font.atlas().pixels
        height, width = pixels.shape
        return self._device.ctx.texture((width, height), components=1, data=pixels.tobytes())

    def _upload_bitmap(self, bitmap: Bitmap) -> Texture2D:
        ctx = self._device.ctx
        texture = color_texture(ctx, bitmap.size)
        texture.write(bitmap.pixels)
        texture.build_mipmaps()
        texture.filter = ctx.LINEAR_MIPMAP_LINEAR, ctx.LINEAR
        return texture

    def _draw_bitmaps(self, canvas: Canvas, view: View, target: Framebuffer) -> None:
        device, (across, down) = self._device, canvas.shift
        for bitmap, rect, opacity in canvas.bitmaps:
            device.bind(self._bitmap_texture(bitmap), "source")
            moved = rect._replace(x=rect.x + across, y=rect.y + down)
            self._enter(moved, canvas.screen, view, target)
            program = device.program(_BITMAP)
            program["opacity"] = opacity * canvas.fade
            device.state(PREMULTIPLIED)
            device.fill(program)
        device.enter(target, (0, 0, *view.size))

    def _enter(self, rect: Rect, screen: Rect, view: View, target: Framebuffer) -> Viewport:
        """Draws into this part of the HUD, and returns it in pixels."""
        scale = view.size[1] / screen.height
        x, y, width, height = (round(length * scale) for length in rect)
        self._device.enter(target, viewport := (x, view.size[1] - y - height, width, height))
        return viewport

    def _draw_inset(
        self, inset: Inset, picture: Framebuffer, view: View, target: Framebuffer
    ) -> None:
        device, scale = self._device, view.size[1] / view.camera.screen.height
        x, y, width, height = self._enter(inset.rect, view.camera.screen, view, target)
        if view.options.transparent:  # what is clear in it must hide what is behind it too
            program = device.program(_COPY)
            gl.glBlendColor(0.0, 0.0, 0.0, inset.opacity)
            device.state(DISSOLVE)
        else:
            program = device.program(_INSET)
            program["shape"] = (width, height, inset.radius * scale, inset.opacity)
            program["turns"] = inset.turns
            device.state(OVER)
        device.bind(picture.color_attachments[0], "source")
        shaded = [(x, y, width, height)]
        if (inset.opacity, inset.turns, picture.size) == (1.0, 0, (width, height)):
            # A CPU copies far faster than it shades, and only the rows with corners need shading.
            rows = min(math.ceil(inset.radius * scale), height // 2)
            between = (0, rows, width, height - 2 * rows)
            device.copy_from(picture, view.size, part=between, shift=(x, y))
            shaded = [(x, bottom, width, rows) for bottom in (y, y + height - rows) if rows]
        for part in shaded:
            gl.glScissor(*part)
            device.fill(program)
        device.enter(target, (0, 0, *view.size))
