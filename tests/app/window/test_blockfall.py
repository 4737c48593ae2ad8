from gpu_puzzles.sim.clock import TICK_RATE
from tests.app.window.desktop import Program, latest_replay

X_REPEATS_AFTER_SECONDS = 0.7


def hold(game, key, action):
    """For a second of play or more, and until the X server has repeated the key."""

    def held_long_enough():
        replay = latest_replay()
        inputs = replay.inputs.items() if replay else ()
        pressed = [tick for tick, given in inputs if action in dict(given)]
        return pressed and replay.length >= pressed[0] + TICK_RATE

    game.xdotool("keydown", key, "sleep", X_REPEATS_AFTER_SECONDS)
    game.until(held_long_enough, f"a second of {key}")
    game.xdotool("keyup", key)


def test_blockfall_by_a_held_key_and_the_pointer(display, tmp_path):
    (board := tmp_path / "board.txt").write_text("XXXXXX....\n....XXXXXX")
    arguments = ("--board", board, "--mode", "sprint", "--set", "queue=TIO", "--set", "arr_ms=0")
    with Program(display, "play", "blockfall", *arguments) as game:
        game.expect("^get ready")
        game.expect("new game")
        game.await_size((800, 450))
        game.keys("c")
        game.expect("^holding T")
        hold(game, "Right", "right")
        hold(game, "space", "drop")
        game.expect("^single · 1 of 40 lines")
        game.drag((400, 300), (402, 100))
        game.expect("^holding O")
        game.drag((400, 100), (402, 300))
        game.expect("^T placed · 1 of 40 lines")
        assert len(game.said) == 6, "holding Space drops one piece"
