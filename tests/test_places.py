"""What every game's place must keep to."""

import numpy as np
import pytest
from PIL import Image

from gpu_puzzles import catalog
from gpu_puzzles.film.bench import busiest_seconds
from gpu_puzzles.film.shipped.place_stills import still
from gpu_puzzles.gfx import place_pictures
from gpu_puzzles.gfx.camera import Pose
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.present.presentation import NO_USER
from tests.gfx.gpu.every_shader import drawn_over_junk
from tests.support import new_builder, offscreen, picture, wait

SIZE = (192, 108)
every_game = pytest.mark.parametrize("name", catalog.PACKAGES)


def bundled(name):
    return catalog.frame_builder(catalog.bundled_replay(name))


@every_game
def test_an_orbit_shows_no_hole_stale_pixel_or_nan(name):
    builder, target, seen = bundled(name), offscreen(SIZE), []
    for yaw, pitch in ((70, 0), (180, 20), (250, -90), (320, 80)):
        look = Look("medium", hud=HudPart.NONE, camera=Pose(-pitch, yaw, 0.7))
        frame = builder.frame(8.0, SIZE, look)
        pixels = target.render(frame)
        assert np.array_equal(drawn_over_junk(target, frame), pixels), yaw
        assert frame.view.camera.placed_by(frame.scene.world.stand).eye[1] > 1.0
        assert (pixels.max(axis=2) < 2).mean() < 0.002, yaw
        seen.append(pixels[:, :40].astype(int))
    assert all(np.abs(one - seen[0]).mean() > 3 for one in seen[1:]), "the place must turn too"


@every_game
@pytest.mark.parametrize("quality", ["low", "medium"])
def test_the_place_moves_but_with_reduced_motion_stands_still(name, quality):
    builder = new_builder(name)
    wait(builder.run, 3)

    def edges(reduced):
        look = Look(quality, reduced, hud=HudPart.NONE)
        return [picture(builder, time, (320, 108), look)[:, :70] for time in (2.0, 2.9)]

    assert np.array_equal(*edges(True)) and not np.array_equal(*edges(False))


@every_game
def test_the_pictures_that_ship_are_of_the_place_as_it_is(name):
    """Or else run scripts/bake_places.py."""
    place, divisor, block = catalog.presentation(name).place, 6, 10
    for shown in (place.picture, *place.gallery):
        files = {path.name for path in place_pictures.folder(place, shown).iterdir()}
        assert files == {"near.webp", "wide.webp", "ambient.txt"}
    fresh, folder = (
        still(place, place.picture, "near", divisor),
        place_pictures.folder(place, place.picture),
    )
    with Image.open(folder / "near.webp") as image:
        shipped = np.array(image.reduce(divisor * block), float)
    error = np.abs(np.array(Image.fromarray(fresh.pixels).reduce(block)) - shipped)
    assert error.mean() < 3.0
    assert np.loadtxt(folder / "ambient.txt") == pytest.approx(fresh.ambient, abs=0.01)


@every_game
def test_the_low_tier_plays_without_building_the_scenery(name):
    renderer = offscreen(SIZE).renderer
    renderer.boards.clear()
    picture(bundled(name), 8.0, (200, 413), Look("low"))
    assert (name, 0) in renderer.boards
    assert (catalog.presentation(name).place, 0) not in renderer.boards


@every_game
@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
def test_the_play_camera_sees_and_picks_all_four_corners(name, size):
    builder = bundled(name)
    view = builder.frame(8.0, size, Look(reduced_motion=True)).view
    bounds = builder.presentation.framing(builder.run.state, NO_USER)
    for corner in ((x, y) for x in (bounds.x, bounds.right) for y in (bounds.y, bounds.bottom)):
        seen = view.camera.project(*corner)
        assert view.focus.inset(-0.01).contains(*seen)
        assert view.camera.pick(*seen) == pytest.approx(corner, abs=1e-6)


@pytest.mark.parametrize("name", ["2048", "bricks"])
def test_the_low_tier_copies_its_place_through_a_shake_and_draws_the_same_afresh(name):
    builder, look, target = bundled(name), Look("low", shake=1.0), offscreen((640, 360))
    frames = (
        builder.frame(busiest_seconds(name)[0] + n / 60, target.size, look) for n in range(-30, 60)
    )
    shaken = next(frame for frame in frames if any(frame.view.shift))
    calm = builder.frame(1.0, target.size, look)
    assert calm.view.camera == shaken.view.camera
    target.draw(calm)
    copied = target.render(shaken)
    target.renderer._targets.cache_clear()
    assert np.array_equal(target.render(shaken), copied)
    still = target.render(shaken._replace(view=shaken.view._replace(shift=(0, 0)), overlay=()))
    moved, (right, up) = target.render(shaken._replace(overlay=())), shaken.view.shift
    assert np.array_equal(
        np.roll(still, (-up, right), (0, 1))[30:-30, 30:-30], moved[30:-30, 30:-30]
    )


@pytest.mark.parametrize(("name", "start"), [("blockfall", 19.8), ("mines", 36.3)])
def test_what_the_low_tier_keeps_in_its_backdrop_never_lags_behind_the_play(name, start):
    builder, look, target = bundled(name), Look("low"), offscreen(SIZE)
    frames = [builder.frame(start + n / 30, SIZE, look) for n in range(120)]
    for frame, played in zip(frames, [target.render(frame) for frame in frames], strict=True):
        target.renderer._targets(SIZE, look.options).shows.clear()
        assert np.array_equal(target.render(frame), played)
