from gpu_puzzles.games.mines.view import geometry
from gpu_puzzles.gfx.look import Look
from tests.app.window.desktop import Program, eventually
from tests.support import new_builder

# Every corner shows a number, so a click there opens that cell alone.
BOARD = "\n".join(
    ["." * 12, ".*........*.", *["." * 12] * 4, ".*........*.", "." * 12],
)
CORNERS = {
    0: "column 1, row 1",
    11: "column 12, row 1",
    84: "column 1, row 8",
    95: "column 12, row 8",
}
TOWARD_THE_CORNER = 0.33  # of a cell, so that a small error in picking would miss


def test_clicks_hit_all_four_corners_at_three_shapes(display, tmp_path):
    (board := tmp_path / "board.txt").write_text(BOARD)
    builder = new_builder("mines", board=BOARD)
    flags = ("--board", board, "--windowed", "--size", "640x360", "--reduced-motion")
    with Program(display, "play", "mines", *flags) as game:
        game.expect("new game")
        eventually(game.size, "a window")
        shapes = (((640, 360), 3, "flag"), ((400, 400), 3, "question"), ((300, 420), 1, "shows 1"))
        for size, button, effect in shapes:
            game.xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", *size)
            game.await_size(size)
            # Two answers in turn prove that a frame of the new size has been drawn.
            for key, status in (("p", "^paused"), ("p", "mines? left")):
                game.keys(key)
                game.expect(status)
            frame = builder.frame(0, size, Look(reduced_motion=True))
            scale = size[0] / frame.screen.width
            for cell, place in CORNERS.items():
                x, y = (v + TOWARD_THE_CORNER * (v / abs(v)) for v in geometry.center(cell, 12, 8))
                x, y = frame.view.camera.project(x, y, geometry.KEY_TOP)
                game.click(x * scale, y * scale, button)
                game.expect(f"^{place} · {effect}")

        game.keys("Left", "Up", "f")
        game.expect("^column 11, row 7 · flag")
        game.keys("Right", "Down", "space")
        game.expect("^column 12, row 8 · 2 opened")
        game.keys("Left", "Up", "f", "Return")
        game.expect("^mine at column 11, row 7 · there was")


def test_a_no_guess_board_arrives_from_the_worker_and_the_header_resets(display):
    flags = ("--mode", "expert", "--set", "no_guess=true", "--reduced-motion")
    with Program(display, "play", "mines", *flags) as game:
        game.expect("new game")
        game.await_size((800, 450))
        game.keys("space")
        game.expect(r"^column 16, row 9 · \d+ opened · 99 mines left")
        frame = new_builder("mines", mode="expert").frame(0, (800, 450), Look(reduced_motion=True))
        ((button, _),) = frame.hotspots
        game.click(button.center_x * 450 / 720, button.center_y * 450 / 720)
        game.expect("^Give up this game")
        game.keys("Down", "Return")
        game.expect("new game")
