import shutil
from pathlib import Path

from tests.app.window.desktop import Program, latest_replay

CTRL_TURNS = Path(__file__).parents[2] / "storage/settings_files/settings-ctrl-key.toml"
RIGHT_CTRL = 105  # its key code; given its name, xdotool presses the left one too


def actions():
    replay = latest_replay()
    return [action for given in (replay.inputs.values() if replay else ()) for action, _ in given]


def test_a_bound_ctrl_is_a_key_and_chords_stay_out(display, home):
    home.mkdir(exist_ok=True)
    shutil.copy(CTRL_TURNS, home / "settings.toml")
    with Program(display, "play", "blockfall", "--mode", "marathon") as game:
        game.expect("new game")
        game.await_size((800, 450))
        game.keys("alt+x", "super+x", f"{RIGHT_CTRL}+x")
        game.xdotool("keydown", "Control_L", "key", "v", "alt+x", "space", "keyup", "Control_L")
        game.until(lambda: "drop" in actions(), "the drop")
        assert actions() == ["anticlockwise", "half_turn", "drop"]
        game.keys("ctrl+shift+q")
        assert game.ends() == 0


def test_ctrl_and_shift_are_bound_on_the_page_and_then_played(display):
    def choose(label):
        while f" · {label}" not in game.said[-1]:
            game.keys("Down")
            game.expect(" · ")
        game.keys("Return")
        game.expect(" · ")

    with Program(display, "play", "colorpop") as game:
        game.expect("new game")
        game.await_size((800, 450))
        game.keys("Escape")
        game.expect("^Paused")
        for label in ("Settings", "Controls", "Color Pop", "Keep the other keys", "Turn ↺"):
            choose(label)
        game.keys(RIGHT_CTRL)
        game.expect("Z · / · Right ctrl")
        choose("Drop")
        game.keys("Shift_L")
        game.expect("Space · Shift")
        game.keys(*["Escape"] * 4)
        game.expect("^get ready")
        game.expect("score 0")
        game.keys(RIGHT_CTRL, "z", "Shift_L")
        game.until(lambda: "drop" in actions(), "the drop")
        assert actions()[-3:] == ["anticlockwise", "anticlockwise", "drop"]
