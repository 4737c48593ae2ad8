from tests.window.desktop import Program


def test_blockfall_by_a_held_key_and_the_pointer(display, tmp_path):
    (board := tmp_path / "board.txt").write_text("XXXXXX....\n....XXXXXX")
    arguments = ("--board", board, "--mode", "sprint", "--set", "queue=TIO", "--set", "arr_ms=0")
    with Program(display, "play", "blockfall", *arguments) as game:
        game.expect("new game")
        game.await_size((800, 450))
        game.keys("c")
        game.expect("^holding T")
        game.xdotool("keydown", "Right", "sleep", 2.5, "keyup", "Right")
        game.xdotool("keydown", "space", "sleep", 1.2, "keyup", "space")
        game.expect("^single · 1 / 40 lines")
        game.drag((400, 300), (402, 100))
        game.expect("^holding O")
        game.drag((400, 100), (402, 300))
        game.expect("^T · 1 / 40 lines")
        assert len(game.said) == 5, "holding Space drops one piece"
