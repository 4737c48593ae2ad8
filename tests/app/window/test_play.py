import numpy as np
from PIL import Image

from gpu_puzzles.sim.clock import TICK_RATE
from tests.app.window.desktop import Program, eventually, latest_replay


def screenshot(program, home):
    def saved():
        return set((home / "captures").glob("[!.]*.png"))

    before = saved()
    program.keys("F12")
    (path,) = eventually(lambda: saved() - before, "a screenshot")
    with Image.open(path) as image:
        return np.array(image)


def test_2048_by_keys_and_a_drag_fullscreen_and_resized(display, tmp_path, home):
    (board := tmp_path / "board.txt").write_text("2 2 4 _\n_ 4 4 8\n2 _ 2 _\n_ _ _ 2")
    with Program(
        display, "play", "2048", "--board", board, "--seed", 1, "--size", "640x360"
    ) as game:
        game.expect("new game")
        game.await_size((800, 450))
        game.keys("ctrl+Right", "Left")
        game.expect("^left · 3 merges · score 16$")
        assert len(game.said) == 2, "a key held with Ctrl is not game input"
        game.drag((400, 150), (405, 300))
        game.expect("^down")
        game.keys("BackSpace")
        game.expect("^undo · score 16$")

        game.keys("F11")
        game.await_size((640, 360))
        game.xdotool("getactivewindow", "windowsize", 300, 400)
        game.await_size((300, 400))
        game.keys("d")
        game.expect("^right")
        settled = latest_replay().length + 2 * TICK_RATE
        game.until(lambda: latest_replay().length >= settled, "the tiles to come to rest")
        picture = screenshot(game, home)
        assert picture.shape == (400, 300, 3) and picture[100:300].std() > 25
        game.keys("F11")
        game.await_size((800, 450))
        game.keys("w")
        game.expect("^up")


def test_bricks_by_keys_and_pointer(display, tmp_path):
    (board := tmp_path / "level.txt").write_text("..............\n" * 17 + "1" * 14)
    with Program(display, "play", "bricks", "--board", board, "--set", "paddle_width=300") as game:
        game.expect("14 bricks left")
        game.await_size((800, 450))
        game.keys("space")
        game.expect("13 bricks left")
        game.keys("p")
        game.expect("paused")
        game.keys("r", "Down", "Return")
        game.expect("14 bricks left")
        game.xdotool("mousemove_relative", "--", -40, 0, "sleep", 0.2, "click", 1)
        game.expect("13 bricks left")


def test_a_swipe_takes_over_attract_mode(display):
    with Program(display, "attract", "--games", "2048", "--bot", "casual") as show:
        show.expect("^demo")
        show.await_size((800, 450))
        show.drag((300, 200), (500, 200))
        score = show.expect(r"score ([\d,]+)")[1]
        assert int(score.replace(",", "")) > 1000, "it is the board on show, not a new one"

        def own_inputs():
            replay = latest_replay()
            began = next(record.tick for record in replay.records if record.kind == "assist")
            return [given for tick, given in replay.inputs.items() if tick > began]

        show.until(latest_replay, "a save")
        assert show.until(own_inputs, "a move") == [(("right", 0),)]
