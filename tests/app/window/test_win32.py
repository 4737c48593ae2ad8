"""The real window on Windows, worked by posting messages to it."""

import ctypes

import numpy as np
import pytest
from PIL import Image

from tests.app.window.desktop import Program, latest_replay
from tests.support import only_on_windows

pytestmark = only_on_windows("it works the window through the Win32 API")

WM_CLOSE, WM_ENDSESSION, WM_KEYDOWN, WM_KEYUP, WM_SYSCOMMAND = 0x10, 0x16, 0x100, 0x101, 0x112
SC_SIZE, SC_MOVE = 0xF000, 0xF010
RETURN, LEFT, UP, RIGHT, F12 = 0x0D, 0x25, 0x26, 0x27, 0x7B
RELEASED = 0xC000_0000


class Window(Program):
    def __init__(self, *arguments):
        flags = ("--windowed", "--size", "320x240")
        super().__init__("", *arguments, *flags, module="tests.app.window.telling")
        self.handle = ctypes.c_void_p(int(self.expect(r"window=(\d+)")[1]))

    def tell(self, line):
        """Its time runs free."""

    def post(self, message, first=0, second=0):
        ctypes.windll.user32.PostMessageW(self.handle, message, first, ctypes.c_size_t(second))

    def keys(self, *codes):
        for code in codes:
            self.post(WM_KEYDOWN, code)
            self.post(WM_KEYUP, code, RELEASED)


@pytest.mark.parametrize("command", [SC_MOVE, SC_SIZE], ids=["moved", "resized"])
def test_a_window_keeps_painting_with_vsync_while_windows_holds_it(command):
    with Window("attract", "--mute", "--bot", "casual") as window:
        window.post(WM_SYSCOMMAND, command)
        window.keys(RIGHT)
        for _ in range(20):
            window.expect("moving=True")
        window.keys(RETURN)
        window.expect("moving=False")
        flips = [line for line in window.said if line.startswith("flip")]
        assert all(line.endswith("painted=True interval=1") for line in flips)
        window.post(WM_CLOSE)
        assert window.ends() == 0


@pytest.mark.parametrize("message", [WM_CLOSE, WM_ENDSESSION], ids=["close", "log-off"])
def test_a_game_is_played_and_saved_to_its_last_tick(message, home):
    with Window("play", "2048", "--mute") as window:
        window.keys(LEFT, UP)
        window.until(lambda: latest_replay() and latest_replay().inputs, "a move")
        window.keys(F12)
        (shot,) = window.until(lambda: [*home.rglob("[!.]*.png")], "a screenshot")
        with Image.open(shot) as picture:
            assert picture.size == (320, 240) and np.array(picture).std() > 10
        window.post(message, 1)
        assert window.ends() == 0
    assert latest_replay().length in latest_replay().hashes
