from gpu_puzzles.sim.replay_file import format_replay
from tests.app.window.desktop import Program
from tests.support import bot_replay


def test_watch_seek_and_take_over_leave_the_file_alone(display, tmp_path):
    text = format_replay(bot_replay("2048", 96.5))
    (path := tmp_path / "game.replay").write_text(text)
    with Program(display, "watch", path) as viewer:
        viewer.expect("^watching at 1×")
        viewer.await_size((800, 450))
        viewer.keys("Up")
        viewer.expect("^watching at 2×")
        viewer.keys("space", "Home", "Right", "n")
        viewer.expect(r"^paused at 0:05\.10")
        viewer.click(411, 411)
        viewer.expect(r"^paused at 0:(49|50)\.")
        viewer.keys("Return", "Left", "Down", "Right")
        score = viewer.expect(r"^right.* score ([\d,]+)")[1]
        assert int(score.replace(",", "")) > 1000, "it is the board on show, not a new one"
    assert path.read_text() == text
