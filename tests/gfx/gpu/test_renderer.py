"""Scenes of kept Arcade sprites."""

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.film.bench import busiest_seconds
from gpu_puzzles.games.twenty48.view import board as tiles_view
from gpu_puzzles.games.twenty48.view import tiles
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.canvas import screen_for
from gpu_puzzles.gfx.look import TIERS, Look
from gpu_puzzles.gfx.transform import Transform
from gpu_puzzles.present.presentation import NO_USER
from tests.support import new_builder, offscreen, picture, pixel_of, scene_frame, wait

SIZE = (320, 180)
every_game = pytest.mark.parametrize("name", catalog.PACKAGES)


@pytest.fixture(autouse=True)
def no_lists_of_earlier_tests():
    offscreen(SIZE).renderer.boards.clear()


def kept(name):
    return offscreen(SIZE).renderer.boards[name, 0]


def writes(name):
    return sum(sprites.writes for sprites in kept(name).lists())


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_sliding_tile_is_an_arcade_sprite_in_a_list_with_its_stretched_size(quality):
    builder, look = new_builder("2048", board="8 0 0 0\n" + "0 0 0 0\n" * 3), Look(quality)
    wait(builder.run, 2)
    picture(builder, 2, look=look)
    import arcade

    sprites = kept("2048").solids[tiles_view.TILE]
    (sprite,) = sprites
    assert isinstance(sprites, arcade.SpriteList) and isinstance(sprite, arcade.BasicSprite)
    width, (x, y) = tiles_view.TILE_WIDTH, tiles.center(0, 4)
    assert (*sprite.position, *sprite.size) == pytest.approx((x, y, width, width))

    builder.run.play((("right", 0),))
    halfway = builder.run.tick / 120 + tiles.slide_seconds(3) / 2
    wait(builder.run, 0.2)
    picture(builder, halfway, look=look)
    assert list(sprites) == [sprite]
    assert sprite.position == pytest.approx((x + 0.75, y))
    assert sprite.size == pytest.approx((1.15 * width, width / 1.15), abs=1e-4)
    assert sprite.texture is offscreen(SIZE).renderer.labels.texture("8")
    assert sprites.atlas.has_texture(sprite.texture) and len(kept("2048").trails) > 0


@pytest.mark.parametrize(
    ("name", "inputs"),
    [("2048", [("left", 0), ("up", 0)]), ("bricks", []), ("mines", [("flag", 0)])],
)
def test_a_resting_board_writes_no_sprite(name, inputs):
    builder = new_builder(name)
    builder.run.play(tuple(inputs))
    wait(builder.run, 9)
    before = writes(name)
    picture(builder, 0.1)
    picture(builder, 6)
    settled = writes(name)
    for time in (6.01, 6.5, 8.9):
        picture(builder, time)
    assert before < settled == writes(name)


@pytest.mark.parametrize(
    ("name", "board"), [("blockfall", "XXXX.XXXXX\n" * 8), ("colorpop", "RGBYRG\nBYRGBY\n" * 3)]
)
def test_a_falling_piece_writes_none_of_the_stack(name, board):
    builder = new_builder(name, board=board)
    wait(builder.run, 3)
    picture(builder, 2)
    assert sum(map(len, kept(name).solids.values())) > 40
    before = writes(name)
    picture(builder, 2.6)
    assert 0 < writes(name) - before <= 4


@every_game
@pytest.mark.parametrize("quality", ["low", "medium"])
def test_only_the_low_tier_draws_with_arcades_own_draw(name, quality, monkeypatch):
    builder, drawn = catalog.frame_builder(catalog.bundled_replay(name)), []
    time = busiest_seconds(name)[0]
    shown = picture(builder, time, look=Look(quality))
    import arcade

    offscreen(SIZE).renderer._targets.cache_clear()  # so that the backdrop is drawn again too
    monkeypatch.setattr(arcade.SpriteList, "draw", lambda sprites, **_: drawn.append(id(sprites)))
    same = np.array_equal(picture(builder, time, look=Look(quality)), shown)
    meshes = [sprites for one, sprites in kept(name).solids.items() if one.fixed or one.model]
    filled = {id(sprites) for sprites in kept(name).lists() if sprites} - set(map(id, meshes))
    assert any(kept(name).bursts.values())
    assert (set(drawn), same) == ((filled, False) if quality == "low" else (set(), True))


@every_game
@pytest.mark.parametrize("quality", ["low", "medium"])
def test_two_boards_of_one_game_show_their_own_states_in_one_scene(name, quality):
    replay, look = catalog.bundled_replay(name), Look(quality)
    builders, times = (
        [catalog.frame_builder(replay) for _ in range(2)],
        (3.0, busiest_seconds(name)[1] + 3),
    )
    bounds = builders[0].presentation.framing(builders[0].run.state, NO_USER)
    scale = 1 / max(bounds.width, bounds.height)
    places = [Transform((0.9 * side, 0.0, 0.0), yaw=-15.0 * side, scale=scale) for side in (-1, 1)]
    camera = Camera.looking_at((0.0, 0.3, 2.6), (0.0, 0.0, 0.0), screen_for(*SIZE))

    def halves(*shown):
        """With each board at a time, or None for no board."""
        seen = zip(builders, shown, places, strict=True)
        boards = [builder.board(time, look, place) for builder, time, place in seen if time]
        options = TIERS[quality]._replace(bloom=False, distortion=False)
        pixels = offscreen(SIZE).render(scene_frame(boards, camera, SIZE, options)).astype(int)
        return pixels[:, :140], pixels[:, 180:]

    both, swapped = halves(*times), halves(*times[::-1])
    alone = halves(times[0], None)[0], halves(None, times[1])[1]
    for side in (0, 1):
        assert np.abs(both[side] - alone[side]).max() <= 3
        assert (np.abs(both[side] - swapped[side]).max(axis=2) > 30).sum() > 100


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_free_camera_finds_a_tile_where_its_boards_transform_puts_it(quality):
    builder = new_builder("2048", board="0 0 0\n0 0 0\n0 0 2048")
    wait(builder.run, 2)
    place = Transform((3.0, -1.0, 2.0), yaw=30.0, pitch=-60.0, roll=90.0, scale=2.0)
    camera = Camera.looking_at((9.0, 8.0, 9.0), place.position, screen_for(*SIZE))
    frame = scene_frame([builder.board(2, Look(), place)], camera, SIZE, TIERS[quality])
    pixels = offscreen(SIZE).render(frame)
    corners = [pixel_of(frame, (x, 1.25 * y, 0.38)) for x in (1, -1) for y in (-1, 1)]
    tile, *empty = (pixels[row, column].max() for column, row in corners)
    assert tile > 180 and max(empty) < 110
