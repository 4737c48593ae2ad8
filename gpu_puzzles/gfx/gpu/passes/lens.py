"""Depth of field in one render: each pixel gathers the circles of confusion that cover it."""

from gpu_puzzles.gfx.gpu.job import RenderJob
from gpu_puzzles.gfx.gpu.programs import Shader


def measure(job: RenderJob) -> None:
    job.device.state()
    job.device.fill(job.device.program(Shader("screen.vert", "post/lens_measure.frag")))


def gather(job: RenderJob) -> None:
    job.device.fill(job.device.program(Shader("screen.vert", "post/lens_gather.frag")))
