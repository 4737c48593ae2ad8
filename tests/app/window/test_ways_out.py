"""Every way out of a real window saves first."""

import signal

import pytest

from gpu_puzzles.storage import library
from tests.app.window.desktop import Program, latest_replay

SMALL = ("--windowed", "--size", "320x240")


@pytest.mark.parametrize(
    ("way", "status"), [("close", 0), ("SIGINT", 130), ("SIGTERM", 0), ("SIGHUP", 0)]
)
def test_a_game_is_saved_to_its_last_tick(display, way, status):
    with Program(display, "play", "2048", *SMALL) as game:
        game.expect("")
        game.await_size((320, 240))
        game.keys("Left", "Up")
        game.until(lambda: latest_replay() and latest_replay().inputs, "a move")
        assert not latest_replay().hashes
        game.keys("alt+F4") if way == "close" else game.process.send_signal(signal.Signals[way])
        assert game.ends() == status
    replay = latest_replay()
    assert replay.length in replay.hashes and "2048" in library.saves()


def test_a_key_that_was_released_elsewhere_works_at_its_next_press(display):
    with Program(display, *SMALL) as menu:
        menu.expect("^Menu · 2048")
        menu.await_size((320, 240))
        menu.xdotool("keydown", "Right")
        menu.expect("^Menu · Color Pop")
        window = menu.minimise()
        menu.xdotool("keyup", "Right")
        menu.restore(window)
        menu.keys("Right")
        menu.expect("^Menu · Bricks")
