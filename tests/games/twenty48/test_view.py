import math
import random
from itertools import combinations, pairwise

import numpy as np
import pytest

from gpu_puzzles.fx import cues
from gpu_puzzles.fx.color import to_oklab
from gpu_puzzles.fx.easing import fall
from gpu_puzzles.fx.tracks import Path
from gpu_puzzles.games.twenty48.rules import logic
from gpu_puzzles.games.twenty48.view import effects, palette, tiles, tumble
from gpu_puzzles.games.twenty48.view.board import TILE
from gpu_puzzles.games.twenty48.view.tiles import PIXEL, Tile
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.look import HudPart, Look
from tests.support import contrast, new_builder, picture, wait

MILLISECONDS = np.arange(1000) / 1000
LONG_SLIDE = tiles.slid(Tile(1, Path(0, 0), 0), (3, 0), 0.0)


def settles(values):
    return MILLISECONDS[np.nonzero(np.abs(np.array(values) - 1) > 0.02)[0][-1]]


def test_a_slide_accelerates_to_25_cells_a_second():
    assert [tiles.slide_seconds(n) for n in (1, 2, 3)] == pytest.approx([0.16, 0.2, 0.24])
    assert LONG_SLIDE.path.at(0.12) == pytest.approx((0.75, 0))
    assert LONG_SLIDE.path.velocity(0.24)[0] == pytest.approx(25, abs=0.01)


def test_stretch_keeps_the_area():
    assert tiles.stretch(LONG_SLIDE, 0.12) == pytest.approx((1.15, 1 / 1.15), abs=1e-4)
    assert tiles.stretch(LONG_SLIDE, 0.24) == pytest.approx((1.3, 1 / 1.3), abs=1e-4)


def test_the_landing_squash():
    widths = [tiles.stretch(LONG_SLIDE, 0.2401 + t)[0] for t in MILLISECONDS]
    assert min(widths) == pytest.approx(0.843, abs=0.001)
    assert settles(widths) == pytest.approx(0.24, abs=0.01)
    slammed = LONG_SLIDE._replace(landings=(tiles.Landing(1.0, 500.0, True),))
    assert tiles.stretch(slammed, 1.05)[0] == 0.55


def test_the_merge_pop_and_its_colour():
    made = Tile(5, Path(0, 0), 0, born=0.0, shade_from=4)
    sizes = [tiles.size(made, t) for t in MILLISECONDS]
    assert max(sizes) == pytest.approx(1.159, abs=0.001)
    assert settles(sizes) == pytest.approx(0.28, abs=0.01)
    assert tiles.shade(made, 0.214) == pytest.approx(4.95)


def test_tiles_stay_distinct_and_their_digits_fit():
    colors = [to_oklab(palette.tile_color(rank)) for rank in range(1, 19)]
    assert min(math.dist(a, b) for a, b in combinations(colors, 2)) > 0.05
    assert palette.digits(1) == ("2", 0.5)
    text, size = palette.digits(17)
    assert text == "131072" and font.measure(text, size, "heavy") == pytest.approx(0.8)


@pytest.mark.parametrize("quality", ["low", "high"])
def test_digits_keep_their_contrast_in_the_final_frame(quality):
    board = "\n".join(" ".join(str(2 << (4 * y + x)) for x in range(4)) for y in range(4))
    builder, look = (
        new_builder("2048", board=board.replace("65536", "0")),
        Look(quality, hud=HudPart.NONE),
    )
    wait(builder.run, 2)
    pixels, camera = (
        picture(builder, 2, (720, 720), look),
        builder.frame(2, (720, 720), look).view.camera,
    )
    for cell in range(15):
        x, y = map(round, camera.project(*tiles.center(cell, 4), 0.35))
        patch = pixels[y - 22 : y + 22, x - 40 : x + 40].reshape(-1, 3) / 255
        ordered = patch[np.argsort(patch @ (0.21, 0.72, 0.07))]
        dark, light = (tuple(ordered[int(len(ordered) * share)]) for share in (0.05, 0.95))
        assert contrast(dark, light) >= 4.5, 2 << cell


def test_shards_and_shake():
    spray = effects.shards(5)
    assert (spray.speed, spray.gravity) == pytest.approx((170 * PIXEL, 520 * PIXEL))
    assert spray.reach(spray.life) / PIXEL == pytest.approx(60, abs=1)
    builder = new_builder(
        "2048", board="2 2 2 2\n2 2 2 2\n2 2 2 2\n0 0 0 0".replace("0 0 0 0", "2 2 0 0")
    )
    builder.run.play((("left", 0),))
    assert [c.particles for c in builder.presented.cues if isinstance(c, cues.Burst)] == [6] * 7
    shakes = [c._replace(birth=0.0) for c in builder.presented.cues if isinstance(c, cues.Shake)]
    assert cues.shake_amount(shakes, 0) / PIXEL == pytest.approx(11.2)
    assert cues.shake_amount(shakes, 0.116) / PIXEL == pytest.approx(5.6, abs=0.02)
    assert cues.shake_offset(1, 1 / 64)[0] == pytest.approx(1)
    assert cues.shake_offset(1, 1 / 64 / 1.3)[1] == pytest.approx(0.6)


def test_the_collapse_and_the_drop():
    first = tumble.fall_seconds(1.0)
    assert first == pytest.approx(math.sqrt(2 * 46 / 1600))
    assert fall(first * 1.42, 1.0, tumble.GRAVITY, tumble.RESTITUTION) == pytest.approx(0.42**2)
    delays = [tumble.Collapse(0.0, 1).delay(serial) for serial in range(200)]
    assert 0 <= min(delays) < 0.02 and 0.28 < max(delays) < 0.3
    assert [tumble.drop_start(rows_up) for rows_up in (0, 1, 3)] == pytest.approx([0, 0.035, 0.105])
    assert tumble.drop_height(3, 0.0) / PIXEL == pytest.approx(120)


def test_only_a_nearly_full_board_links_its_last_pairs():
    def links(board):
        builder = new_builder("2048", board=board)
        wait(builder.run, 2)
        return builder.board(2, Look()).trails

    assert links("2 2 4\n8 16 32\n64 128 256")
    assert not links("2 2 0\n0 0 0\n64 128 256")


@pytest.mark.parametrize("actions", [logic.DIRECTIONS, (*logic.DIRECTIONS, "undo", "undo")])
def test_at_thirty_moves_a_second_nothing_teleports_or_shows_twice(actions):
    builder, dice, places = new_builder("2048", size=5), random.Random(4), []
    run = builder.run
    for tick in range(1200):
        run.play(((dice.choice(actions), 0),) if tick % 4 == 0 else ())
        time, animation = run.tick / 120, builder.presented.animation
        shown = [t for root in animation.tiles.values() for t in tiles.showing(root, time)]
        assert sum(1 << t.rank for t in shown) <= sum(1 << r for r in run.state.cells if r)
        places.append({t.serial: t.path.at(time) for t in shown})
        assert len(places[-1]) == len(shown)
    steps = [math.dist(a[s], b[s]) for a, b in pairwise(places) for s in a.keys() & b.keys()]
    assert 0.1 < max(steps) < 0.45
    wait(run, 0.6)
    assert {cell: tile.rank for cell, tile in builder.presented.animation.tiles.items()} == {
        cell: rank for cell, rank in enumerate(run.state.cells) if rank
    }
    assert all(
        tile.path.end <= run.tick / 120 for tile in builder.presented.animation.tiles.values()
    )


def test_undo_splits_a_merge_and_shrinks_the_spawn_away():
    builder = new_builder("2048", board="4 0 4\n0 0 0\n0 0 0")
    builder.run.play((("left", 0),))
    wait(builder.run, 1)
    builder.run.play((("undo", 0),))
    now, animation = builder.run.tick / 120, builder.presented.animation
    assert animation.tiles[2].path.at(now) == tiles.center(0, 3)
    assert animation.tiles[2].path.at(now + 0.1)[0] == pytest.approx(0.5)
    assert [tiles.size(animation.leaving[0], now + t) for t in (0, 0.11, 0.22)] == pytest.approx(
        [1, 0.5, 0]
    )


def test_a_flood_of_moves_in_one_tick_leaves_few_slides_to_draw():
    builder = new_builder("2048", size=8)
    builder.run.play((("left", 0), ("up", 0), ("right", 0), ("down", 0)) * 15)
    animation = builder.presented.animation
    assert builder.run.summary.moves > 50
    assert {cell: tile.rank for cell, tile in animation.tiles.items()} == {
        cell: rank for cell, rank in enumerate(builder.run.state.cells) if rank
    }
    shown = [part for tile in animation.tiles.values() for part in tiles.showing(tile, 0.01)]
    assert max(len(part.path.legs) for part in shown) <= 16


def test_a_new_best_tile_rises_turns_and_sends_a_wave_but_its_equal_does_not():
    def merged(other):
        builder = new_builder("2048", board=f"256 256 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 {other}")
        wait(builder.run, 2)
        builder.run.play((("left", 0),))
        wait(builder.run, 3)
        boards = [builder.board(time, Look()) for time in (2.7, 4.5)]
        sprites = [one.layers[TILE].sprites.values() for one in boards]
        return boards[0].ripples, [max(one.depth for one in each) for each in sprites]

    ripples, (risen, rested) = merged(2)
    assert len(ripples) == 1 and risen - rested == pytest.approx(tiles.RISE_CELLS, abs=0.01)
    ripples, (risen, rested) = merged(512)
    assert not ripples and risen == pytest.approx(rested, abs=0.02)
    best = Tile(9, Path(0, 0), 0, born=0.0, is_new_best=True)
    turns = [tiles.flourish(best, time)[1] for time in (0.0, 0.55, 1.3)]
    assert turns == pytest.approx([0.0, math.pi, 0.0], abs=0.1)
