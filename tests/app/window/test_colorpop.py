from tests.app.window.desktop import Program


def test_colorpop_by_keys_and_swipes(display, tmp_path):
    (board := tmp_path / "board.txt").write_text("B.....\nRB....\nRB....\nRRB...")
    with Program(display, "play", "colorpop", "--board", board, "--seed", 1) as game:
        game.expect("^chain of 2 · all clear · .* in column 3, .* right · score 120$")
        game.await_size((800, 450))
        game.keys("Left")
        game.expect("in column 2, .* right")
        game.keys("Up")
        game.expect("in column 2, .* below")
        game.keys("z")
        game.expect("in column 2, .* right")
        game.drag((360, 200), (420, 202))
        game.expect("in column 4, .* right")
        game.keys("space")
        game.expect("in column 3, .* right")
