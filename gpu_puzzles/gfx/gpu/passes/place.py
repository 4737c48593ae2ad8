"""The place round the solids: its sky, mirror, weather and air."""

import math

from pyglet import gl

from gpu_puzzles.gfx.gpu.device import ADD, PREMULTIPLIED, enabled
from gpu_puzzles.gfx.gpu.job import RenderJob
from gpu_puzzles.gfx.gpu.passes.solids import draw_layers
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.targets import LIGHT, MIRROR

_SKY = Shader("place/sky.vert", "place/sky.frag")
_SHAFTS = Shader("screen.vert", "place/shafts.frag")


def draw_sky(job: RenderJob) -> None:
    """Only where no solid is."""
    job.device.state(test=True)
    for _ in job.each(job.scenery):
        job.device.fill(job.lit_program(_SKY))


def draw_mirror(job: RenderJob) -> None:
    device, boards = job.device, [*job.scenery, *job.boards]
    job.look_for(MIRROR)
    device.state(test=True, write=True)
    device.clear_depth()
    with enabled(gl.GL_CLIP_DISTANCE0):
        draw_layers(
            job,
            boards,
            lambda one: one.reflected and not one.translucent,
            front_first=True,
            whole=True,
        )
        draw_sky(job)
        device.state(PREMULTIPLIED, test=True)
        draw_layers(job, boards, lambda one: one.reflected and one.translucent, whole=True)
    job.look_for(LIGHT)


def clear(job: RenderJob) -> None:
    """Instead of the place."""
    job.device.state(test=True, write=True)
    job.device.clear_depth()
    job.device.clear()


def draw_weather(job: RenderJob) -> None:
    device, options = job.device, job.options
    device.state(ADD, test=True)
    for file, particles, swarm in job.world.place.weather:
        count = particles * (options.swarm_density if swarm else options.weather_density)
        if count := math.ceil(count):
            hooks, constants = (("WEATHER", file),), (("SWARM", int(swarm)),)
            program = job.lit_program(
                Shader("place/mote.vert", "particles/spark.frag", hooks, constants)
            )
            if swarm:
                gl.glEnable(gl.GL_PROGRAM_POINT_SIZE)
                device.strip(program, count, mode=gl.GL_POINTS)
            else:
                device.strip(program, 6 * count, mode=gl.GL_TRIANGLES)
            job.particles += count


def draw_shafts(job: RenderJob) -> None:
    job.device.state()
    job.device.fill(job.lit_program(_SHAFTS))
