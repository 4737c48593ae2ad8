"""What the window shows while a screen's shaders are compiled, on a clock that the test keeps."""

from functools import partial

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.app.frame_times import FrameStats
from gpu_puzzles.app.window.frame_loop import FrameLoop
from gpu_puzzles.app.window.loading import PATIENCE_SECONDS, REDRAW_SECONDS
from gpu_puzzles.attract.show_file import ShowFile
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.gfx.scene import picture_of
from tests.app.rig import Rig

SIZE, SLICE_SECONDS = (320, 180), 0.05


class SlowDriver:
    def __init__(self, rig, slices):
        self.offscreen, self.slices, self.now = OffscreenRenderer(SIZE), slices, 0.0
        self.loop = FrameLoop(rig, self, "low", lambda: self.now)

    def wait(self):
        pass

    def warm(self, frame):
        for _ in range(self.slices):
            self.now += SLICE_SECONDS
            yield

    def draw(self, frame):
        self.picture = self.offscreen.render(frame).astype(int)
        return FrameStats(0.0, 0, 0)

    def paint(self):
        self.loop.update()
        self.loop.paint(SIZE)
        return self.picture


def edge(picture):
    return picture[:, :40]


def test_an_empty_window_shows_progress_at_once_and_the_game_waits_for_it(rig):
    run = rig.play("blockfall").session.run
    driver = SlowDriver(rig, slices=100)
    pictures = [driver.paint()]
    assert driver.now == 0.0 and pictures[0].max() > 200
    while not edge(pictures[-1]).any():
        before = driver.now
        pictures.append(driver.paint())
        assert driver.now - before <= REDRAW_SECONDS + SLICE_SECONDS + 1e-9
    lit = [picture.sum() for picture in pictures[:-1]]
    assert lit == sorted(lit) and len(set(lit)) > 20
    assert run.tick == 0 and driver.now == pytest.approx(100 * SLICE_SECONDS)


@pytest.mark.parametrize(("seconds", "card"), [(PATIENCE_SECONDS / 2, False), (3.0, True)])
def test_only_a_long_wait_puts_the_card_over_the_last_picture(rig, seconds, card):
    rig.play("2048")
    driver = SlowDriver(rig, slices=0)
    driver.paint()
    last = driver.paint()
    driver.slices = round(seconds / SLICE_SECONDS)
    rig.play("mines")
    picture = driver.paint()  # or else the first of a dissolve, which is all the last picture
    assert np.abs(edge(picture) - edge(last)).max() <= 1
    assert (np.abs(picture - last).max() > 100) == card


def test_the_card_is_turned_with_the_display():
    with Rig(show_file=ShowFile(turns=1)) as rig:
        rig.play("2048")
        rows, columns = np.nonzero(SlowDriver(rig, slices=9).paint().any(axis=2))
    assert np.ptp(rows) > 2 * np.ptp(columns)


def test_choosing_another_game_in_the_menu_loads_its_place(rig):
    rig.perform("home")
    driver = SlowDriver(rig, slices=0)
    driver.paint()
    driver.paint()
    driver.slices = 100
    rig.tap("RIGHT")
    assert driver.paint().any() and driver.now == pytest.approx(PATIENCE_SECONDS, abs=SLICE_SECONDS)
    driver.paint()
    assert driver.now > PATIENCE_SECONDS + REDRAW_SECONDS / 2


def test_the_next_painting_is_got_ready_once_and_before_its_stage(rig):
    builder = catalog.frame_builder(catalog.bundled_replay("blockfall"))
    foreseen, shown = [], []
    for tenth in range(190, 240):
        rig.screen.frame = partial(builder.frame, tenth / 10, look=rig.look)
        shown.append(picture_of(rig.frame(SIZE).scene))
        if frame := rig.upcoming(SIZE):
            foreseen.append((shown[-1], picture_of(frame.scene)))
    assert shown[0] != shown[-1] and foreseen == [(shown[0], shown[-1])]
