"""The picture behind the well, drawn by real GL: built in, and from a person's folder."""

import threading
from itertools import combinations, pairwise

import numpy as np
import pytest
from PIL import Image

from gpu_puzzles.fx.tracks import Track
from gpu_puzzles.games.blockfall.rules.state import Phase
from gpu_puzzles.games.blockfall.view import animation, palette
from gpu_puzzles.gfx import photos
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.sim.clock import TICK_RATE
from tests.support import new_builder, offscreen, wait

SIZE = (300, 360)
RED, BLUE = (220, 30, 30), (30, 30, 220)


def well_of(builder, folder=None):
    """The upper part of the well, clear of its walls, the piece and the banner."""
    look = Look("low", reduced_motion=True, hud=HudPart.NONE, backgrounds=folder)
    frame = builder.frame(builder.run.tick / TICK_RATE, SIZE, look)
    scale = SIZE[1] / frame.view.camera.screen.height
    corners = (frame.view.camera.project(-4.3, 8.0), frame.view.camera.project(4.3, -4.0))
    left, top, right, bottom = (round(scale * value) for corner in corners for value in corner)
    return offscreen(SIZE).render(frame)[top:bottom, left:right].astype(float)


def about_to_clear(lines, **options):
    builder = new_builder("blockfall", board="XXX....XXX", queue="IO", ghost=False, **options)
    run = builder.run
    run.state = run.state._replace(progress=lines - 1)
    focus = Track(animation.FOCUS, (lines - 1) / 10)
    run.presented = run.presented._replace(
        animation=run.presented.animation._replace(progress=focus)
    )
    return builder


def after_line(lines, **options):
    builder = about_to_clear(lines, **options)
    builder.run.play((("drop", 0),))
    wait(builder.run, 0.8)
    return builder


def halves(size=(40, 80)):
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


def test_the_picture_sharpens_with_each_line_and_is_fully_sharp_at_the_clear(tmp_path):
    halves((400, 800)).save(tmp_path / "edge.png")
    steepest = []
    for lines in range(1, 11):
        red = well_of(after_line(lines), tmp_path)[:, 20:30, 0].mean(axis=1)
        middle = red[red.size // 2 :]
        steepest.append(np.abs(middle[2:] - middle[:-2]).max() / np.ptp(red))
    assert all(later > earlier for earlier, later in pairwise(steepest)), steepest
    assert steepest[0] < 0.2 and steepest[-1] > 0.9


def test_there_are_ten_detailed_and_different_pictures_and_then_they_cycle():
    wells = [well_of(after_line(10, stage=stage)) for stage in range(1, 12)]
    assert len(palette.GALLERY) == 10 and np.array_equal(wells[0], wells[10])
    assert all(np.abs(np.diff(well, axis=0)).mean() > 2 for well in wells)
    assert all(np.abs(a - b).mean() > 20 for a, b in combinations(wells[:10], 2))


def save_rotated(path):
    exif = Image.Exif()
    exif[0x0112] = 6
    halves().transpose(Image.Transpose.ROTATE_90).save(path, exif=exif)


def save_transparent(path):
    image = halves().convert("RGBA")
    image.paste((255, 255, 255, 0), (0, 40, 40, 80))
    image.save(path)


def save_deep_grey(path):
    Image.fromarray(np.uint16([[0xC000] * 40] * 40 + [[0x4000] * 40] * 40)).save(path)


def save_wide(path):
    image = Image.new("RGB", (400, 80), "green")
    image.paste(halves((80, 80)), (160, 0))
    image.save(path, lossless=True)


@pytest.mark.parametrize(
    ("name", "save", "top", "bottom"),
    [
        ("rotated.jpg", save_rotated, RED, BLUE),
        ("grey.jpg", lambda path: halves().convert("L").save(path), (87,) * 3, (52,) * 3),
        ("deep.png", save_deep_grey, (191,) * 3, (63,) * 3),
        ("cmyk.JPEG", lambda path: halves().convert("CMYK").save(path), RED, BLUE),
        ("palette.png", lambda path: halves().quantize(2).save(path), RED, BLUE),
        ("transparent.png", save_transparent, RED, (16, 18, 36)),
        ("tiny.png", lambda path: Image.new("RGB", (1, 1), RED).save(path), RED, RED),
        ("wide.webp", save_wide, RED, BLUE),
        ("huge.jpg", lambda path: halves((8660, 5774)).save(path), RED, BLUE),
    ],
)
def test_every_kind_of_photo_is_shown_upright_and_in_its_colours(tmp_path, name, save, top, bottom):
    save(tmp_path / name)
    well = well_of(after_line(10), tmp_path)
    assert np.abs(well[5] - top).max() < 12 and np.abs(well[-5] - bottom).max() < 12


@pytest.mark.parametrize(
    ("names", "order"),
    [
        ("b10.png b9.webp A.JPG notes.txt .hidden.jpg", "A.JPG b9.webp b10.png"),
        ("back10.jpg back02.jpg back01.jpg a.png", "back01.jpg back02.jpg back10.jpg"),
    ],
)
def test_the_order_of_a_folder(tmp_path, names, order):
    for name in names.split():
        (tmp_path / name).touch()
    assert [path.name for path in photos.photo_files(tmp_path)] == order.split()


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_unreadable_photos_are_named_once_and_skipped(tmp_path, caplog):
    Image.new("RGB", (8, 8), RED).save(tmp_path / "1.png")
    (tmp_path / "2.jpg").write_text("not a picture")
    Image.effect_noise((200, 200), 60).save(cut := tmp_path / "3.jpg")
    cut.write_bytes(cut.read_bytes()[:2000])
    Image.new("1", (10_001, 10_000)).save(tmp_path / "4.png")
    Image.new("RGB", (8, 8), BLUE).save(tmp_path / "5.png")
    shown = [well_of(after_line(10, stage=stage), tmp_path)[5, 5] for stage in (2, 1, 3, 4)]
    assert np.abs(np.array(shown) - [BLUE, RED, RED, BLUE]).max() < 12
    assert [message.split(": ")[0][-5:] for message in caplog.messages] == [
        "2.jpg",
        "3.jpg",
        "4.png",
    ]
    assert "100 megapixels" in caplog.messages[2]


def test_a_folder_without_photos_falls_back_to_the_paintings(tmp_path, caplog):
    assert np.array_equal(well_of(after_line(10), tmp_path), well_of(after_line(10)))
    assert "built-in pictures" in caplog.text


def test_the_next_photo_is_read_in_the_background_before_its_stage(tmp_path, monkeypatch):
    halves().save(tmp_path / "1.png")
    halves().save(tmp_path / "2.png")
    read, slow_disk, load = [], threading.Event(), photos.load_photo

    def load_slowly(path, size):
        assert path.name == "1.png" or slow_disk.wait(30)
        read.append(path.name)
        return load(path, size)

    monkeypatch.setattr(photos, "load_photo", load_slowly)
    builder = after_line(10)
    wait(builder.run, 2.5)
    well_of(builder, tmp_path)
    assert builder.run.state.phase == Phase.STAGE_CLEAR and read == ["1.png"]
    slow_disk.set()
    wait(builder.run, 1.0)
    well_of(builder, tmp_path)
    assert (
        builder.run.state.level == 2 and read[:2] == ["1.png", "2.png"] and read.count("2.png") == 1
    )
