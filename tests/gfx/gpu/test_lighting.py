"""Light, shadow, mirror and lens, by their pixels."""

from dataclasses import replace

import numpy as np
import pytest

from gpu_puzzles.fx.color import BLACK, WHITE
from gpu_puzzles.fx.cues import Burst, Particle, Spray
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.canvas import screen_for
from gpu_puzzles.gfx.look import TIERS
from gpu_puzzles.gfx.models.shapes import ground
from gpu_puzzles.gfx.place import KeyLight, Place
from gpu_puzzles.gfx.sampling import jittered
from gpu_puzzles.gfx.scene import Board, Mood
from gpu_puzzles.gfx.sprites.solids import Material, ball, prop, solid
from tests.support import STUDIO, offscreen, pixel_of, scene_frame

SIZE = (160, 160)
FRONT = Camera.looking_at((0.0, 0.0, 14.0), (0.0, 0.0, 0.0), screen_for(*SIZE))
GREY, RED = (0.7, 0.7, 0.7), (1.0, 0.1, 0.1)
SHADERS = {
    "furnace": "vec3 haze(vec3 d) { return vec3(0.5); } vec3 sky(vec3 d) { return vec3(0.5); }",
    "finish": """void paint(inout Surface s) {
        s.roughness = s.custom.x; s.metal = s.custom.y; s.coat = s.custom.z;
        s.transmission = s.custom.w; s.occlusion = 1.0; s.emission = s.albedo * s.glow; }""",
    "mirror": "#define MIRROR\nvoid paint(inout Surface s) { s.metal = 1.0; s.roughness = 0.0; }",
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shaders")
    for name, text in SHADERS.items():
        (folder / name).write_text(text + "\n")
    return {name: str(folder / name) for name in SHADERS}


def board_of(*layers):
    board = Board("lighting", Mood(WHITE), 0.0)
    for material, sprites in layers:
        board.add(material, dict(enumerate(sprites)))
    return board


def light_of(frame):
    """Before the tone mapper, with the top row first."""
    target = offscreen(SIZE)
    target.draw(frame)
    maps = target.renderer._targets(SIZE, frame.view.options)
    raw = maps.framebuffer(("light_map",)).read(components=3, dtype="f4")
    return np.frombuffer(raw, "f4").reshape(*SIZE, 3)[::-1]


def middle_of(weights):
    """The column and the row."""
    rows, columns = np.indices(weights.shape)
    return np.array([np.average(one + 0.5, weights=weights) for one in (columns, rows)])


def test_a_white_sphere_in_an_even_white_light_neither_gains_nor_loses(files):
    furnace = Place(files["furnace"], key=KeyLight(light=BLACK))
    for finish in ((1.0, 0, 0), (0.6, 0, 0), (0.1, 0, 1), (1.0, 1, 0), (0.5, 1, 0)):
        lights = []
        for color in (WHITE, GREY):
            sphere = ball((0, 0, 0), 4.0, color, custom=(*finish, 0))
            board = board_of((Material(files["finish"]), [sphere]))
            lights.append(light_of(scene_frame([board], FRONT, SIZE, TIERS["medium"], furnace)))
        assert np.abs(lights[0] / 0.5 - 1.0).max() < 0.03, finish
        assert lights[1][80, 80].max() < 0.3, "or else no sphere was there"


def shadow_of(height, quality, files):
    """How much darker a piece makes each pixel of a wall that it does not hide."""
    matt = {"custom": (1.0, 0, 0, 0)}
    wall = solid((0, 0, -0.5), (12, 12, 1), GREY, **matt)
    piece = solid((-2, 2, height), (1.5, 1.5, 0.2), RED, **matt)
    frames = [
        scene_frame([board_of((Material(files["finish"]), some))], FRONT, SIZE, TIERS[quality])
        for some in ([wall], [wall, piece])
    ]
    bare, shaded = map(light_of, frames)
    is_wall = shaded[..., 0] < 1.2 * shaded[..., 1]
    return (1.0 - shaded[..., 1] / bare[..., 1]).clip(0.0) * is_wall, frames[0]


@pytest.mark.parametrize("quality", ["medium", "high"])
def test_a_lifted_pieces_shadow_moves_away_from_the_light(quality, files):
    x, y, z = STUDIO.key.direction
    for height in (2.5, 4.5):
        darker, frame = shadow_of(height, quality, files)
        expected = pixel_of(frame, (-2 - height * x / z, 2 - height * y / z, 0.0))
        assert darker.max() > 0.6 and middle_of(darker) == pytest.approx(expected, abs=2.0)


def test_a_soft_shadow_has_a_wider_edge_than_a_hard_one(files):
    hard, soft = (shadow_of(4.5, quality, files)[0] for quality in ("medium", "high"))
    edges = [((one > 0.1) & (one < 0.6 * one.max())).sum() for one in (hard, soft)]
    assert edges[1] > 2 * edges[0] > 0


def test_the_mirror_shows_a_piece_as_far_below_the_water_as_it_is_above(files):
    def scenery(board):
        water = Material(files["mirror"], model=ground, reflected=False, casts=False)
        board.add(water, {0: prop((0.0, 0.0, 0.0), 1.0, WHITE)})

    place = replace(STUDIO, scenery=scenery, mirror=True, probe=(0.0, 3.0, 0.0))
    camera = Camera.looking_at((3.0, 4.0, 14.0), (0.0, 0.5, 0.0), screen_for(*SIZE))
    lamps = [ball((x, y, 0), 0.7, RED, glow=1.0) for x, y in ((-2, 2.5), (2, -2.5))]
    board = board_of((Material(files["finish"]), lamps))
    frame = scene_frame([board], camera, SIZE, TIERS["medium"], place)
    light = light_of(frame)
    red = (light[..., 0] - light[..., 2] > 0.3).astype(float)
    red[: pixel_of(frame, (0, 0, 0))[1]] = 0.0
    # The one that is under the water shows neither itself nor an image.
    assert middle_of(red) == pytest.approx(pixel_of(frame, (-2, -2.5, 0)), abs=2.5)


def test_a_glass_ball_bends_what_is_behind_it_only_where_the_tier_refracts(files):
    glass = Material(files["finish"], refracts=True)
    board = board_of(
        (Material(files["finish"]), [solid((0, 0, -3), (0.8, 20, 0.2), RED, glow=1.0)]),
        (glass, [ball((0, 0, 0), 2.0, WHITE, custom=(0, 0, 0, 1))]),
    )
    widths = {}
    for refraction in (False, True):
        options = TIERS["medium"]._replace(refraction=refraction)
        light = light_of(scene_frame([board], FRONT, SIZE, options))
        red = light[..., 0] - light[..., 2] > 0.3
        widths[refraction] = red[80].sum() / red[10].sum()
    assert widths[False] == 0 and widths[True] > 1.2


@pytest.mark.parametrize("samples", [0, 16])
def test_an_open_lens_blurs_what_is_far_and_leaves_its_target_sharp(samples, files):
    bars = [
        solid((x, 0, z), (size, 40, 0.1), GREY, glow=1.0)
        for x, z, size in ((-2.5, 0.0, 2.0), (15.0, -70.0, 12.0))
    ]
    options = TIERS["medium"]._replace(depth_of_field=True, bloom=False)
    frame = scene_frame([board_of((Material(files["finish"]), bars))], FRONT, SIZE, options)
    frame, target = frame._replace(view=frame.view._replace(aperture=0.025)), offscreen(SIZE)
    target.draw_average([jittered(frame, n, samples) for n in range(samples)] or [frame])
    row = target.read()[80, :, 0].astype(int) ** 2
    near, far = (np.abs(np.diff(half)).max() for half in (row[:80], row[80:]))
    assert near > 1.5 * far > 0


def test_debris_lands_and_lies_on_its_ground():
    spray = Spray(Particle.BLOCK, 5.0, life=9.0, size=0.2, gravity=20.0, glow=2.0, ground=-3.0)
    rows = []
    for age in (0.1, 2.5, 3.0):
        board = Board("debris", Mood(WHITE), age)
        board.bursts.append(Burst(0.0, 9.0, (0.0, 2.0, 0.0), RED, 24, spray, 7))
        frame = scene_frame([board], FRONT, SIZE, TIERS["medium"])
        light = light_of(frame)
        rows.append(np.nonzero(light[..., 0] - light[..., 2] > 0.3)[0])
    floor = pixel_of(frame, (0.0, -3.0, 0.0))[1]
    assert rows[0].max() < 80 and all(np.abs(one - floor).max() < 9 for one in rows[1:])
