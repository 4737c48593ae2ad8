"""From the HDR scene to the screen: resolve, bloom, shock rings, tone mapping and dither."""

import time
from itertools import pairwise
from typing import cast

from arcade.gl import Framebuffer
from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer
from pyglet import gl

from gpu_puzzles.gfx.gpu.device import ADD, UNITS, Device
from gpu_puzzles.gfx.gpu.targets import Targets

# Only the coarsest levels add to the glow, so that it has the same look at every resolution.
_BLOOM_LEVELS = 4


def prepare_composite(device: Device, targets: Targets) -> None:
    """Leaves the resolved scene and its bloom bound for composite.frag."""
    scene, resolved = targets.scene, targets.resolved
    assert scene is not None and resolved is not None
    if resolved is not scene:
        _resolve(device, scene, resolved)
    device.state()
    _filter(device, "bloom_extract.frag", resolved, targets.bloom[0])
    for larger, smaller in pairwise(targets.bloom):
        _filter(device, "bloom_down.frag", larger, smaller)
    levels = targets.bloom[-_BLOOM_LEVELS:]
    device.state(ADD)
    for smaller, larger in pairwise(reversed(levels)):
        _filter(device, "bloom_up.frag", smaller, larger)
    resolved.color_attachments[0].use(UNITS["source"])
    levels[0].color_attachments[0].use(UNITS["bloom"])


def _resolve(device: Device, scene: Framebuffer, resolved: Framebuffer) -> None:
    started = time.perf_counter()
    resolved.use()
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, cast(OpenGLFramebuffer, scene).glo)
    box = (0, 0, *scene.size)
    gl.glBlitFramebuffer(*box, *box, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    device.driver_seconds += time.perf_counter() - started


def _filter(device: Device, shader: str, source: Framebuffer, target: Framebuffer) -> None:
    device.enter(target)
    source.color_attachments[0].use(UNITS["source"])
    device.fill(device.program("screen.vert", shader))
