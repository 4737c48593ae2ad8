"""From the HDR scene to the screen: resolve, bloom, shock rings, tone mapping and dither."""

import time
from itertools import pairwise
from typing import cast

from arcade.gl import Framebuffer
from arcade.gl.backends.opengl.framebuffer import OpenGLFramebuffer
from pyglet import gl

from gpu_puzzles.gfx.gpu.device import ADD, UNITS, Device
from gpu_puzzles.gfx.gpu.scene_block import MAX_BENDS
from gpu_puzzles.gfx.gpu.targets import BLOOM_LEVELS, Targets

_BAND_VERTICES = 2 * (24 + 1)  # bend.vert has the same number of segments


def prepare_composite(device: Device, targets: Targets) -> None:
    """Leaves the resolved scene and its bloom bound for composite.frag."""
    scene, resolved, glow = targets.scene, targets.resolved, targets.glow
    assert scene and resolved and glow
    if resolved is not scene:
        _resolve(device, scene, resolved)
    device.state()
    _filter(device, "bloom_extract.frag", resolved, targets.bloom[0])
    for larger, smaller in pairwise(targets.bloom):
        _filter(device, "bloom_down.frag", larger, smaller)
    levels = targets.bloom[-BLOOM_LEVELS:]
    device.state(ADD)
    for smaller, larger in pairwise(reversed(levels[1:])):
        _filter(device, "bloom_up.frag", smaller, larger)
    device.state()
    levels[0].color_attachments[0].use(UNITS["bloom"])
    _filter(device, "bloom_finish.frag", levels[1], glow)
    resolved.color_attachments[0].use(UNITS["source"])
    glow.color_attachments[0].use(UNITS["bloom"])


def composite(device: Device) -> None:
    """The whole picture straight, and then the bands that shock rings bend, which cost double."""
    device.fill(device.program("screen.vert", "composite.frag", READER="lib/read_straight.glsl"))
    bent = device.program("bend.vert", "composite.frag", READER="lib/read_bent.glsl")
    device.strip(bent, _BAND_VERTICES, MAX_BENDS)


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
