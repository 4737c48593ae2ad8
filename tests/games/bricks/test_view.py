from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.fx.cues import Wave
from gpu_puzzles.games.bricks.place import land, routes
from gpu_puzzles.games.bricks.rules.field import ROWS, Grid
from gpu_puzzles.games.bricks.view import animation, balls, board, court, wall
from gpu_puzzles.gfx.look import HudPart, Look
from tests.support import new_builder, offscreen, pixel_of, wait

LOOK, SIZE = Look("medium", hud=HudPart.NONE), (320, 180)


@pytest.fixture(scope="module")
def demo():
    """Its first six seconds are one long chain of blasts, which clears the level."""
    return catalog.frame_builder(catalog.bundled_replay("bricks"))


def test_a_broken_brick_leaves_shards_for_a_while_but_not_with_reduced_motion(demo):
    def shards(time, look=LOOK, material=wall.SHARDS):
        return len(demo.board(time, look).layers[material].sprites)

    assert shards(1.0) == 0
    assert shards(5.0, replace(LOOK, reduced_motion=True)) == 0
    assert 0 < shards(5.0, replace(LOOK, quality="low"), wall.LOW_TIER_SHARDS) < shards(5.0)
    assert shards(5.7 + animation.SHARD_SECONDS) == 0


def test_a_chain_of_blasts_sends_its_waves_well_apart(demo):
    demo.board(5.5, LOOK)
    births = [wave.birth for wave in demo.presented.cues.of(Wave)]
    assert len(births) == 3
    assert min(b - a for a, b in pairwise(births)) >= animation.LEAST_SECONDS_BETWEEN_WAVES


def test_the_place_builds_without_a_jump_between_levels():
    state = new_builder("bricks").run.state
    cleared = state._replace(grid=state.grid._replace(cells=bytes(len(state.grid.cells))))
    following = state._replace(level=1, grid=state.course.level(1).grid)
    assert board.growth(state) < board.growth(cleared) == board.growth(following)


def test_rows_have_a_bit_for_each_brick():
    assert balls.rows_of(Grid(3, bytes((1, 0, 7, 0, 2, 0)))) == (5, 2, *[0] * (ROWS - 2))


def test_the_paddle_and_the_bricks_throw_the_balls_shadows():
    builder = new_builder("bricks", board="..............\n" * 17 + "1111111.......")
    wait(builder.run, 2)  # the ball waits on the paddle, in the middle
    frame = builder.frame(2.0, SIZE, LOOK)
    lit = offscreen(SIZE).render(frame).astype(int)
    del frame.scene.boards[0].layers[balls.LAMPLIGHT]
    gain = (lit - offscreen(SIZE).render(frame)).sum(2)

    def lamplight(x, y):
        column, row = pixel_of(frame, (x, y, 0.0))
        return gain[row, column]

    behind_bricks, beside_them = lamplight(-1.5, -1.6), lamplight(1.5, -1.6)
    under_paddle, over_it = lamplight(1.5, -5.7), lamplight(1.5, -4.1)
    assert beside_them > 5 * max(behind_bricks, 1)
    assert over_it > 5 * max(under_paddle, 1)


def test_the_land_leaves_both_roads_clear():
    along = np.linspace(routes.NEAREST, 800.0, 400)
    for route in (routes.HIGHWAY, routes.VIADUCT):
        for across in (-route.half_width, route.half_width):
            x, y, z = route.at(along, across).T
            assert (land.height(x, z) < y).all()


def test_the_gantry_is_built_round_the_court():
    place = catalog.presentation("bricks").place
    assert place.board_height == pytest.approx(court.BOUNDS.height)
    assert 2 * dict(place.constants)["COURT_HALF_WIDTH"] == pytest.approx(court.BOUNDS.width)
