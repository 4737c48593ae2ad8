"""Blurs the light above 1 down a chain of ever smaller targets, and back up."""

from itertools import pairwise

from arcade.gl import Framebuffer

from gpu_puzzles.gfx.gpu.device import ADD, Device
from gpu_puzzles.gfx.gpu.job import RenderJob
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.targets import BLOOM, BLOOM_LEVELS

_EXTRACT, _DOWN, _UP, _FINISH = (
    Shader("screen.vert", f"post/bloom_{step}.frag") for step in ("extract", "down", "up", "finish")
)


def draw(job: RenderJob) -> None:
    device, chain = job.device, job.targets.bloom_chain
    device.enter(chain[0])
    device.state()
    device.fill(device.program(_EXTRACT))
    for larger, smaller in pairwise(chain):
        _filter(device, _DOWN, larger, smaller)
    levels = chain[-BLOOM_LEVELS:]
    device.state(ADD)
    for smaller, larger in pairwise(reversed(levels[1:])):
        _filter(device, _UP, smaller, larger)
    device.state()
    device.bind(levels[0].color_attachments[0], BLOOM)
    _filter(device, _FINISH, levels[1], job.targets.for_writing((BLOOM,)))


def _filter(device: Device, shader: Shader, source: Framebuffer, target: Framebuffer) -> None:
    device.enter(target)
    device.bind(source.color_attachments[0], "source")
    device.fill(device.program(shader))
