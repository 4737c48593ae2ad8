"""The whole round, in a real window: menu, game, pause, menu, Continue, and on to the next."""

import json
import signal
from pathlib import Path

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.sim.run import Run
from gpu_puzzles.storage import library
from tests.app.rig import Rig
from tests.app.window.desktop import Program, eventually

SMALL = ("--windowed", "--size", "320x240")
IN_PLAY = r"^(?!Menu ·|New game ·|Paused ·)"


def saved(name):
    return [entry.path for entry in library.entries() if entry.game == name]


def has_input(name):
    return any(catalog.load_replay(path).inputs for path in saved(name))


class Keys:
    def __init__(self, program):
        self.program = program

    def tap(self, *keys):
        self.program.keys(*keys)

    def start(self, name):
        self.tap("Return", "Return")

    def play(self, name):
        self.tap("Left", "Up", "space")

    def pause(self, name):
        self.tap("Escape")

    def leave(self):
        self.tap("Up", "Return")

    def resume(self):
        self.tap("Return")

    def pick(self, index):
        self.tap("Right")

    def quit(self):
        self.tap("Escape", "Return")


class Pad(Keys):
    def tap(self, *keys):
        buttons = {"Return": "a", "space": "a", "Escape": "start", "back": "b"}
        tilts = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, 1)}
        for key in keys:
            control, push = (buttons[key], (1,)) if key in buttons else ("leftstick xy", tilts[key])
            for position in (push, ()):
                self.program.tell(json.dumps([0, control, *position]))

    def quit(self):
        self.tap("back", "Return")


class Pointer:
    """An application with no window follows along, to tell where things are."""

    def __init__(self, program, twin):
        self.program, self.twin = program, twin
        twin.size = (320, 240)
        twin.perform("home")

    def click(self, hotspot):
        rect = self.twin.run(0.5).hotspot(hotspot)
        self.twin.click(hotspot)
        self.program.click(rect.center_x / 3, rect.center_y / 3)

    def start(self, name):
        self.click("accept row 0")
        self.program.expect("^New game ·")
        self.click("accept row 0")

    def play(self, name):
        self.program.click(160, 130)
        if name == "mines":  # only the first click is sure to leave a game to continue
            return
        self.program.xdotool("mousedown", 1, "mousemove_relative", "--", -40, 0, "mouseup", 1)
        self.program.xdotool("mousedown", 1, "mousemove_relative", "--", 0, 40, "mouseup", 1)

    def pause(self, name):
        if self.twin.screen.controls.confines_pointer:
            self.twin.tap("ESCAPE")
            self.program.xdotool("click", 3)
        else:
            self.click("menu")

    def leave(self):
        name = self.twin.screen.game
        self.click(f"accept row {len(self.twin.screen.pages.page.rows) - 1}")
        self.name = name

    def resume(self):
        rect = self.twin.run(0.5).hotspot("accept row 0")
        self.twin.show(self.twin.new_game(self.name))
        self.program.click(rect.center_x / 3, rect.center_y / 3)

    def pick(self, index):
        self.click(f"card {index}")
        self.twin.screen._saves.clear()

    def quit(self):
        self.click("tool 3")


def go_round(program, hands):
    for index, name in enumerate(catalog.PACKAGES):
        title = catalog.game(name).title
        if index:
            hands.pick(index)
        program.expect(f"^Menu · {title} · New game")
        program.await_size((320, 240))
        hands.start(name)
        program.expect(IN_PLAY)
        hands.play(name)
        program.until(lambda name=name: has_input(name), f"a move in {name}")
        for visit in range(2):
            hands.pause(name)
            program.expect("^Paused ·")
            hands.leave()
            program.expect(f"^Menu · {title} · Continue")
            if visit == 0:
                hands.resume()
                program.expect(IN_PLAY)
        second, first = map(catalog.load_replay, saved(name))
        assert second.header == first.header
        assert second.records[: len(first.records)] == first.records
        Run(second).seek(second.length)
    hands.quit()
    assert program.ends() == 0


def test_by_keys_alone(display):
    with Program(display, *SMALL) as program:
        go_round(program, Keys(program))


def test_by_pointer_alone(display):
    """With reduced motion, so that nothing slides away from under a click."""
    with Program(display, *SMALL, "--reduced-motion") as program, Rig(reduced_motion=True) as twin:
        go_round(program, Pointer(program, twin))


def test_by_pad_alone(display):
    with Program(display, *SMALL) as program:
        go_round(program, Pad(program))


def test_losing_the_window_pauses_and_kill_9_loses_no_move(display):
    with Program(display, "play", "bricks", *SMALL) as game:
        game.expect("bricks left")
        game.await_size((320, 240))
        game.xdotool("key", "space", "keydown", "Left")
        game.until(lambda: saved("bricks") and "left=1" in saved("bricks")[0].read_text())
        game.restore(game.minimise())
        game.expect("^paused")
        game.xdotool("keyup", "Left", "key", "n")
        game.until(lambda: " in left right\n" in saved("bricks")[0].read_text(), "the release")
        game.process.send_signal(signal.SIGKILL)
    replay = catalog.load_replay(saved("bricks")[0])
    run = Run(replay)
    run.seek(replay.length)
    assert not run.state.held and library.saves()["bricks"].path == saved("bricks")[0]


def children(pid):
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("way_out", ["chord", "kill"])
def test_a_kiosk_stays_until_its_owner_ends_it_and_leaves_no_child(display, way_out):
    flags = ("--kiosk", "--bot", "casual", *SMALL)
    with Program(display, "attract", *flags, module="gpu_puzzles") as kiosk:
        kiosk.expect("^demo")
        kiosk.await_size((320, 240))
        started = eventually(lambda: children(kiosk.process.pid), "the bot's process")
        kiosk.keys("alt+F4", "F11", "Escape")
        kiosk.expect("^Menu ·")
        assert kiosk.size() == (320, 240)
        kiosk.keys("ctrl+shift+q") if way_out == "chord" else kiosk.process.kill()
        assert kiosk.ends() == (0 if way_out == "chord" else -signal.SIGKILL)
        eventually(lambda: not any(map(is_running, started)), "the children to end")


def test_the_fullscreen_setting_applies_at_once_and_swallows_no_key(display, home):
    with Program(display, *SMALL) as program:
        program.expect("^Menu")
        program.await_size((320, 240))
        program.keys("Escape", "Left", "Return", "Down")
        for size, word in (((800, 450), "On"), ((320, 240), "Off")):
            program.keys("Return")
            program.expect(f"Fullscreen · {word}")
            program.await_size(size)
    assert "fullscreen = false" in (home / "settings.toml").read_text()


def test_a_screensaver_ends_on_a_key(display):
    with Program(display, "attract", "--screensaver", "--wall", "--bot", "casual", *SMALL) as saver:
        saver.expect("^demo")
        saver.await_size((320, 240))
        saver.keys("Control_L")
        assert saver.ends() == 0
