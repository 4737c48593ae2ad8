"""Draws an overlay over the finished picture: canvases, and the insets between them."""

from collections.abc import Hashable, Mapping

from arcade.gl import BufferDescription, Framebuffer, Texture2D

from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import GLYPH, QUAD, Canvas
from gpu_puzzles.gfx.frame import Inset, Overlay, View
from gpu_puzzles.gfx.gpu.device import OVER, Device, refill
from gpu_puzzles.gfx.gpu.passes.shades import Shades
from gpu_puzzles.gfx.gpu.programs import Shader

_CONSTANTS = (("GLYPH", f"({GLYPH})"), ("SPREAD_PIXELS", float(font.SPREAD_PIXELS)))
_CANVAS = Shader("overlay/canvas.vert", "overlay/canvas.frag", constants=_CONSTANTS)
_INSET = Shader("screen.vert", "overlay/inset.frag")


class OverlayPass:
    def __init__(self, device: Device) -> None:
        ctx = device.ctx
        self._device, self._shades = device, Shades(device)
        self._glyphs, self._glyphs_added = self._upload_glyphs(), font.atlas().added
        self._buffer, self._uploaded = ctx.buffer(reserve=QUAD.size, usage="stream"), b""
        names = ["in_box", "in_atlas", "in_color", "in_shape", "in_finish"]
        quads = BufferDescription(self._buffer, "4f 4f 4f 4f 4f", names, instanced=True)
        self._geometry = ctx.geometry([quads], mode=ctx.TRIANGLE_STRIP)

    def draw(
        self,
        overlay: Overlay,
        view: View,
        target: Framebuffer,
        insets: Mapping[Hashable, Framebuffer],
    ) -> None:
        """The target must have been entered. Canvases that follow one another are one draw call."""
        quads: list[bytes] = []
        fade = 1.0
        for layer in overlay:
            if isinstance(layer, Inset) or layer.fade != fade or layer.shades:
                self._draw_quads(b"".join(quads), fade, view)
                quads = []
            if isinstance(layer, Canvas):
                self._shades.draw(layer, view, target)
                quads += layer.quads
                fade = layer.fade
            elif layer.key in insets:
                self._draw_inset(layer, insets[layer.key], view, target)
        self._draw_quads(b"".join(quads), fade, view)

    def _draw_quads(self, data: bytes, fade: float, view: View) -> None:
        if not data:
            return
        if data != self._uploaded:
            self._uploaded = data
            refill(self._buffer, data, len(data))
        device, (_, _, width, height) = self._device, view.camera.screen
        program = device.program(_CANVAS)
        device.set_uniforms(
            program, {"screen": (width, height, height / view.size[1]), "fade": fade}
        )
        if self._glyphs_added != font.atlas().added:
            self._glyphs, self._glyphs_added = self._upload_glyphs(), font.atlas().added
        device.state(OVER)
        device.bind(self._glyphs, "glyphs")
        device.draw(self._geometry, program, vertices=4, instances=len(data) // QUAD.size)

    def _upload_glyphs(self) -> Texture2D:
        pixels = font.atlas().pixels
        height, width = pixels.shape
        return self._device.ctx.texture((width, height), components=1, data=pixels.tobytes())

    def _draw_inset(
        self, inset: Inset, picture: Framebuffer, view: View, target: Framebuffer
    ) -> None:
        device, scale = self._device, view.size[1] / view.camera.screen.height
        x, y, width, height = (round(length * scale) for length in inset.rect)
        device.enter(target, (x, view.size[1] - y - height, width, height))
        program = device.program(_INSET)
        program["shape"] = (width, height, inset.radius * scale, inset.opacity)
        device.bind(picture.color_attachments[0], "source")
        device.state(OVER)
        device.fill(program)
        device.enter(target, (0, 0, *view.size))
