import numpy as np
import pytest

from gpu_puzzles.bots.autopilot import hint
from gpu_puzzles.fx.color import luminance
from gpu_puzzles.games.mines.rules.grid import COVERED
from gpu_puzzles.games.mines.view import geometry, heat, palette
from gpu_puzzles.games.mines.view.controls import MinesControls
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.present.controls import Pointer
from gpu_puzzles.present.presentation import UserState
from tests.support import contrast, new_builder, picture, wait

SIZE = (640, 360)
BOARD = "*........\n" + ".........\n" * 6 + ".......*.\n........*"


class Desk:
    """A person at the controls, without a window."""

    def __init__(self, **setup):
        self.builder = new_builder("mines", **setup)
        self.run = self.builder.run
        self.controls = MinesControls(self.run.replay.header.setup)

    def settle(self):
        for _ in range(30):
            self.controls.update(1 / 30, self.run.state)
        return self.controls.view_state()

    def mouse(self, kind, button, cell, scroll=0.0):
        state, user = self.run.state, UserState(own=self.controls.view_state())
        camera = self.builder.frame(self.run.tick / 120, SIZE, Look(), user).view.camera
        at = camera.project(*geometry.center(cell, state.width, state.height), geometry.KEY_TOP)
        return self.controls.pointer(Pointer(kind, button, at, at, camera, 0.0, scroll), state)

    def tap(self, command):
        state = self.run.state
        return self.controls.press(command, state) + self.controls.release(command, state)


def over(builder, pixels, cell, reach=0.33):
    """The part of a picture that shows the middle of a cell."""
    state = builder.run.state
    camera = builder.frame(builder.run.tick / 120, SIZE, Look()).view.camera
    x, y = geometry.center(cell, state.width, state.height)
    z = geometry.KEY_TOP if state.cells[cell] >= COVERED else geometry.PLATE_TOP
    left, top = (round(v / 2) for v in camera.project(x - reach, y + reach, z))
    right, bottom = (round(v / 2) for v in camera.project(x + reach, y - reach, z))
    return pixels[top:bottom, left:right]


def brightness(builder, time, cell, **options):
    state, size = builder.run.state, SIZE
    camera = builder.frame(time, size, Look()).view.camera
    x, y = camera.project(*geometry.center(cell, state.width, state.height), 0.2)
    x, y = round(x / 2), round(y / 2)
    return picture(builder, time, size, **options)[y - 4 : y + 4, x - 4 : x + 4].mean()


def test_buttons_open_on_release_flag_on_press_and_chord_together():
    desk = Desk()
    assert desk.mouse("press", "left", 3) == ()
    assert desk.settle().pressure > 0.9
    assert desk.mouse("release", "left", 4) == (("open", 4),)
    assert desk.mouse("press", "right", 5) + desk.mouse("release", "right", 5) == (("flag", 5),)
    assert desk.mouse("press", "middle", 6) + desk.mouse("release", "middle", 6) == (("chord", 6),)
    both = [desk.mouse(kind, b, 7) for kind in ("press", "release") for b in ("left", "right")]
    assert both == [(), (), (("chord", 7),), ()]
    assert desk.mouse("press", "left", 3) + desk.mouse("release", "left", 200) == ()


def test_the_cursor_steps_repeats_and_takes_the_view_with_it():
    desk = Desk(mode="custom", width=200, height=200, mines=4000)
    assert desk.settle().window.width < 41
    assert desk.tap("left") + desk.tap("flag") == (("flag", 100 * 200 + 99),)
    desk.controls.press("up", desk.run.state)
    for _ in range(8):
        cursor = desk.settle()
    assert desk.tap("open") == (("open", 99),)
    assert cursor.window.bottom == 100


def test_the_wheel_zooms_and_a_drag_pans_without_opening():
    desk, cell = Desk(mode="expert"), 8 * 30 + 15
    desk.mouse("scroll", "none", cell, scroll=3)
    before = desk.settle().window
    assert before.width == pytest.approx(30 / 1.25**3)
    desk.mouse("press", "left", cell)
    desk.mouse("move", "none", cell + 3)
    assert desk.mouse("release", "left", cell) == ()
    assert desk.settle().window.x == pytest.approx(before.x - 3, abs=0.2)
    assert desk.mouse("press", "left", cell) + desk.mouse("release", "left", cell) == (
        ("open", cell),
    )


def test_an_opening_spreads_as_a_wave_and_pausing_hides_it():
    builder = new_builder("mines", board=BOARD)
    wait(builder.run, 2)
    builder.run.play((("open", 72),))
    assert builder.run.state.cells[8] == 0
    wait(builder.run, 3)
    assert brightness(builder, 2.2, 8) > 100 and brightness(builder, 4.5, 8) < 70
    assert brightness(builder, 4.5, 8, user=UserState(paused=True)) > 100


def test_a_paused_picture_tells_nothing_of_the_board():
    pictures = []
    for board in ("*.*..\n.....", "*.*.*\n....."):
        builder = new_builder("mines", board=board)
        builder.run.play((("open", 6), ("flag", 0)))
        builder.run.play((("open", 8),))
        wait(builder.run, 5)
        shown = picture(builder, 5, SIZE, Look("low", hud=HudPart.NONE), UserState(paused=True))
        pictures.append(shown[130:].copy())
    assert np.array_equal(*pictures)


def test_a_hint_paints_a_certain_mine_red():
    builder = new_builder("mines", board=".*.\n...\n...\n...")
    builder.run.play((("open", 11),))
    wait(builder.run, 3)
    run = builder.run
    user = UserState(hint=hint(run.game, run.replay.header.setup, run.game.bots.observe(run.state)))
    lit = [picture(builder, 3, SIZE, user=shown).astype(int) for shown in (UserState(), user)]
    red = [
        ((p[..., 0] > 150) & (p[..., 1] < 60)).mean() for p in (over(builder, p, 1) for p in lit)
    ]
    assert red[0] == 0 and red[1] > 0.4


def test_digits_and_percentages_keep_their_contrast():
    for ink in palette.DIGITS[1:]:
        assert contrast(ink, (0.2, 0.2, 0.3)) > 4.5
    assert all(luminance(heat.color(n / 20)) < 0.17 for n in range(1, 21))


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_digits_keep_their_contrast_in_the_final_frame_as_the_beam_passes(quality):
    builder = new_builder("mines", board="*****.*.\n*.*.*.*.\n***.....\n*.*.*...\n*...*.*.")
    numbers = (9, 11, 25, 27, 13, 15, 33, 39)
    builder.run.play(tuple(("open", cell) for cell in numbers))
    wait(builder.run, 8)
    assert {builder.run.state.cells[cell] for cell in numbers} >= {1, 2, 4, 6, 8}
    for time in (2.5, 3.2, 4.0, 4.8):
        pixels = picture(builder, time, SIZE, Look(quality)) / 255
        for cell in numbers:
            shades = sorted(map(tuple, over(builder, pixels, cell).reshape(-1, 3)), key=luminance)
            assert contrast(shades[len(shades) * 97 // 100], shades[len(shades) // 3]) > 4.5


@pytest.mark.parametrize(("width", "height"), [(30, 16), (200, 5), (7, 90), (200, 200)])
def test_zooming_and_panning_leave_the_kept_picture_alone(width, height):
    desk = Desk(mode="custom", width=width, height=height, mines=10)
    windows, kept = set(), set()
    for command in ("zoom in", "left", "up", "zoom out", "zoom out"):
        for _ in range(12):
            desk.tap(command)
        desk.controls.update(0.05, desk.run.state)
        cursor = desk.controls.view_state()
        scene = desk.builder.frame(0, SIZE, Look("low"), UserState(own=cursor)).scene
        layers, bounds = scene.boards[0].layers, scene.world.bounds
        fixed = [one for kind in layers if kind.fixed for one in layers[kind].sprites.values()]
        windows.add(cursor.window)
        kept.add((round(bounds.width / bounds.height, 6), *fixed))
    assert len(windows) > 2 and len(kept) == 1 and fixed


@pytest.mark.parametrize("setup", [{}, {"mode": "expert"}])
def test_the_pointer_hits_the_outer_corner_of_each_corner_tile(setup):
    desk = Desk(**setup)
    state, camera = desk.run.state, desk.builder.frame(0, SIZE, Look()).view.camera
    for cell in (0, state.width - 1, len(state.cells) - state.width, len(state.cells) - 1):
        x, y = (v + 0.45 * np.sign(v) for v in geometry.center(cell, state.width, state.height))
        at = camera.project(x, y, geometry.KEY_TOP)
        click = Pointer("press", "right", at, at, camera, 0.0, 0.0)
        assert desk.controls.pointer(click, state) == (("flag", cell),)


def test_a_win_wakes_the_whole_town_and_raises_every_mine():
    builder = new_builder("mines", board=BOARD)
    assert builder.board(0, Look()).mood.growth == 0
    builder.run.play((("open", 72),))
    builder.run.play((("open", 71), ("open", 79)))
    assert builder.run.state.outcome == "won"
    board = builder.board(builder.run.tick / 120, Look())
    (shells,) = (layer for kind, layer in board.layers.items() if "shell" in kind.surface)
    assert board.mood.growth == 1 and set(shells.sprites) == {0, 70, 80}


def test_the_largest_board_draws_and_the_reset_button_restarts():
    builder = new_builder("mines", mode="custom", width=200, height=200, mines=3000)
    builder.run.play((("open", 20100),))
    wait(builder.run, 2)
    assert picture(builder, 2, look=Look("low")).std() > 10
    assert [name for _, name in builder.frame(2, SIZE, Look()).hotspots] == ["restart"]
