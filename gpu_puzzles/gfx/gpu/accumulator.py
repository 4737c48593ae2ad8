"""Motion blur and many samples: adds finished pictures up as light, and takes their mean."""

from arcade.gl import Framebuffer

from gpu_puzzles.gfx.frame import Size
from gpu_puzzles.gfx.gpu.device import SUM, Device
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.targets import color_target


class Accumulator:
    def __init__(self, device: Device, size: Size) -> None:
        self._device = device
        self._light = color_target(device.ctx, size, "f4")  # half floats would drift as they add
        self._count = 0

    def add(self, picture: Framebuffer, transparent: bool) -> None:
        device = self._device
        device.enter(self._light)
        device.state(SUM if self._count else None)
        device.bind(picture.color_attachments[0], "source")
        alpha = (("ALPHA", int(transparent)),)
        device.fill(device.program(Shader("screen.vert", "post/accumulate.frag", constants=alpha)))
        self._count += 1

    def draw_mean(self, target: Framebuffer) -> None:
        """Draws the mean of what was added, and starts afresh."""
        device = self._device
        program = device.program(Shader("screen.vert", "post/accumulate_mean.frag"))
        program["count"], self._count = self._count, 0
        device.enter(target, (0, 0, *target.size))
        device.state()
        device.bind(self._light.color_attachments[0], "source")
        device.fill(program)
