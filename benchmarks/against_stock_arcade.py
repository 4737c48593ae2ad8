"""One scene drawn by our renderer and in the best stock Arcade way, in one run.

The scene: 200 flat, moving tiles, 10,000 live particles, bloom and 20 ever-changing labels.
uv run python benchmarks/against_stock_arcade.py
"""

import math
import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.fx.cues import Burst, Particle, Spray
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.gfx.frame import Frame, View
from gpu_puzzles.gfx.look import TIERS
from gpu_puzzles.gfx.place import Place
from gpu_puzzles.gfx.scene import Board, Mood, Scene, World
from gpu_puzzles.gfx.sprites.solids import Material, sheet

SIZE = (1280, 720)
TILES, BURSTS, PARTICLES_PER_BURST, LABELS = 200, 20, 500, 20
FRAMES, WARM_UP_FRAMES, FPS = 60, 5, 60
TILE_PIXELS, PARTICLE_PIXELS, PARTICLE_SPEED, LIFE_SECONDS = 40, 4, 200.0, 9.0
# Flat sprites on nothing, as the peer's are: no sky, shadow, reflection or weather.
PLACE, FLAT = Place("lib/place/studio.glsl"), Material(str(Path(__file__).with_name("flat.glsl")))
OPTIONS = TIERS["medium"]._replace(
    transparent=True, shadow_texels=0, mirror_scale=0.0, weather_density=0.0
)

# Draws frame n, and returns the seconds that Python took apart from draw calls.
Painter = Callable[[int], float]


def tile_place(index: int, seconds: float) -> tuple[float, float]:
    row, column = divmod(index, 20)
    return 100 + 56 * column + 8 * math.sin(3 * seconds + index), 100 + 56 * row


def burst_place(index: int) -> tuple[float, float]:
    return 200.0 + 220 * (index % 5), 150.0 + 140 * (index // 5)


def ours(offscreen: OffscreenRenderer) -> Painter:
    screen, device = screen_for(*SIZE), offscreen.renderer.device
    spray = Spray(
        Particle.MOTE, PARTICLE_SPEED, LIFE_SECONDS, PARTICLE_PIXELS / 2, drag=0.01, glow=3
    )
    bursts = [
        Burst(
            0.0, LIFE_SECONDS, (*burst_place(i), 20), (1, 0.7, 0.3), PARTICLES_PER_BURST, spray, i
        )
        for i in range(BURSTS)
    ]
    mood, size = Mood((0.4, 0.3, 1.0)), (TILE_PIXELS, TILE_PIXELS)
    view = View(Camera.framing(screen, screen, screen), SIZE, OPTIONS, screen)

    def paint(number: int) -> float:
        started, seconds, device.driver_seconds = time.perf_counter(), number / FPS, 0.0
        board, canvas = Board("tiles", mood, seconds), Canvas(screen)
        tiles = {
            index: sheet((*tile_place(index, seconds), 6), size, (0.2, 0.5, 1))
            for index in range(TILES)
        }
        board.add(FLAT, tiles)
        board.bursts += bursts
        for index in range(LABELS):
            canvas.text(str(number * 37 + index), 10, 20 + 34 * index, 24)
        world = World(PLACE, screen, mood, seconds)
        offscreen.draw(Frame(Scene(world, (board,)), view, (canvas,)))
        return time.perf_counter() - started - device.driver_seconds

    return paint


def stock() -> Painter:
    import arcade
    from arcade import particles
    from arcade.experimental.postprocessing import BloomEffect
    from pyglet.graphics import Batch

    ctx = arcade.get_window().ctx
    target, glow = (ctx.framebuffer(color_attachments=[ctx.texture(SIZE)]) for _ in range(2))
    camera = arcade.Camera2D(render_target=target)
    bloom, tiles, batch = BloomEffect((SIZE[0] // 4, SIZE[1] // 4)), arcade.SpriteList(), Batch()
    tiles.extend(
        arcade.SpriteSolidColor(TILE_PIXELS, TILE_PIXELS, color=(50, 130, 255))
        for _ in range(TILES)
    )
    dot = arcade.make_soft_circle_texture(PARTICLE_PIXELS, (255, 180, 80))
    places = (burst_place(i // PARTICLES_PER_BURST) for i in range(BURSTS * PARTICLES_PER_BURST))

    def particle(emitter: particles.Emitter) -> particles.FadeParticle:
        velocity = arcade.math.rand_in_circle((0, 0), PARTICLE_SPEED / FPS)
        return particles.FadeParticle(dot, velocity, LIFE_SECONDS, center_xy=next(places))

    emitter = particles.Emitter((0, 0), particles.EmitBurst(BURSTS * PARTICLES_PER_BURST), particle)
    labels = [arcade.Text("0", 10, 20 + 34 * i, font_size=18, batch=batch) for i in range(LABELS)]

    def paint(number: int) -> float:
        started = time.perf_counter()
        for index, tile in enumerate(tiles):
            tile.position = tile_place(index, number / FPS)
        emitter.update(1 / FPS)
        for index, label in enumerate(labels):
            label.text = str(number * 37 + index)
        python = time.perf_counter() - started
        camera.use()
        glow.use()
        glow.clear()
        emitter.draw()
        target.use()
        target.clear()
        tiles.draw()
        bloom.render(glow.color_attachments[0], target)
        target.use()
        batch.draw()
        return python

    return paint


def medians_ms(paint: Painter, offscreen: OffscreenRenderer) -> tuple[float, float]:
    wholes, pythons = [], []
    for number in range(WARM_UP_FRAMES + FRAMES):
        started = time.perf_counter()
        pythons.append(paint(number))
        offscreen.renderer.device.ctx.finish()
        wholes.append(time.perf_counter() - started)
    whole, python = (
        1000 * statistics.median(times[WARM_UP_FRAMES:]) for times in (wholes, pythons)
    )
    return whole, python


def main() -> None:
    random.seed(1)
    offscreen = OffscreenRenderer(SIZE)
    our_whole, our_python = medians_ms(ours(offscreen), offscreen)
    ctx = offscreen.renderer.device.ctx
    ctx.disable(ctx.DEPTH_TEST, ctx.CULL_FACE)
    stock_whole, stock_python = medians_ms(stock(), offscreen)
    print(offscreen.renderer.device.ctx.info.RENDERER)
    for name, mine, theirs in (
        ("frame", our_whole, stock_whole),
        ("Python", our_python, stock_python),
    ):
        print(
            f"{name:<7} ours {mine:6.2f} ms   stock {theirs:6.2f} ms   {theirs / mine:.1f}× faster"
        )


if __name__ == "__main__":
    main()
