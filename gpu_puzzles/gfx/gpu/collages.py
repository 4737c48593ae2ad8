"""Draws a `Collage`, keeping each inset's pixels in a framebuffer of its own."""

from collections.abc import Hashable

from arcade.gl import Framebuffer

from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.collage import Collage, Inset
from gpu_puzzles.gfx.gpu.device import OVER, UNITS
from gpu_puzzles.gfx.gpu.renderer import Renderer
from gpu_puzzles.gfx.gpu.targets import Size, color_target


class CollagePainter:
    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self._kept: dict[Hashable, Framebuffer] = {}

    def paint(self, collage: Collage, target: Framebuffer, size: Size) -> None:
        self._paint(collage, target, size)
        shown = {layer.key for layer in collage.layers if isinstance(layer, Inset)}
        self._kept = {key: kept for key, kept in self._kept.items() if key in shown}

    def _paint(self, collage: Collage, target: Framebuffer, size: Size) -> None:
        # Insets come first, so that the target is entered once.
        for layer in collage.layers:
            if isinstance(layer, Inset) and layer.content:
                kept = self._kept.get(layer.key)
                if kept is None or kept.size != layer.size:
                    kept = color_target(self.renderer.device.ctx, layer.size, depth=True)
                self._kept[layer.key] = kept
                self._paint(layer.content, kept, layer.size)
        self.renderer.draw(collage.frame, target, (0, 0, *size))
        for layer in collage.layers:
            if isinstance(layer, Canvas):
                self.renderer.draw_canvas(layer, target, (0, 0, *size))
            elif layer.key in self._kept:
                self._lay(layer, target, size[1], size[1] / collage.frame.canvas.screen.height)

    def _lay(self, inset: Inset, target: Framebuffer, target_height: int, scale: float) -> None:
        device = self.renderer.device
        x, y, width, height = (round(length * scale) for length in inset.rect)
        device.enter(target, (x, target_height - y - height, width, height))
        program = device.program("screen.vert", "inset.frag")
        program["shape"] = (width, height, inset.radius * scale, inset.opacity)
        self._kept[inset.key].color_attachments[0].use(UNITS["source"])
        device.state(OVER)
        device.fill(program)
