"""The show in a real window: a visitor at a kiosk, and a screensaver in a foreign window."""

import signal
import subprocess
import sys

import numpy as np
from PIL import ImageGrab

from tests.app.window.desktop import Program, eventually, latest_replay

BOOTH = """
visitor_minutes = 0.02
rotate = 90
round = [{game = "blockfall", mode = "versus"}]"""
HOST = """
import ctypes, signal
from pyglet.libs.x11 import xlib
display = xlib.XOpenDisplay(None)
root = xlib.XDefaultRootWindow(display)
window = xlib.XCreateSimpleWindow(display, root, 20, 20, 160, 120, 0, 0, 0xFF00FF)
unframed = ctypes.byref(xlib.XSetWindowAttributes(override_redirect=True))
xlib.XChangeWindowAttributes(display, window, xlib.CWOverrideRedirect, unframed)
xlib.XMapWindow(display, window)
xlib.XSync(display, False)
print(window, flush=True)
signal.pause()"""


def test_a_visitors_score_is_on_the_next_table_of_a_kiosk_on_its_side(display, tmp_path):
    (tmp_path / "booth.toml").write_text(BOOTH)
    flags = ("--show", tmp_path / "booth.toml", "--games", "blockfall", "--bot", "casual")
    flags += ("--kiosk", "--windowed", "--size", "320x240")
    with Program(display, "attract", *flags, module="tests.app.window.hurried") as kiosk:
        kiosk.expect("^demo · Blockfall · press Enter to play")
        kiosk.await_size((320, 240))
        kiosk.click(14, 120)  # the invitation, at the foot of a picture that is turned clockwise
        kiosk.expect("^(?!demo)")
        kiosk.keys("space")
        kiosk.expect("initials ---")
        kiosk.until(lambda: kiosk.keys("a") or "initials A" in kiosk.heard()[-1], "a letter")
        kiosk.keys("Left", "Left", "e", "v", "e", "Return")
        score = kiosk.expect(r"^Time's up.* score (\d+)")[1]
        assert latest_replay().header.setup.mode == "stages" and not latest_replay().assists
        kiosk.expect(f"^demo · Today's best · Blockfall · Stages · EVE {score} ·")


def test_a_screensaver_fills_a_foreign_window_as_it_is_resized(display, monkeypatch):
    def covered():
        """The screen is black but for the host, whose own ground is magenta."""
        pixels = np.array(ImageGrab.grab(xdisplay=display))[..., :3]
        rows, columns = np.nonzero(pixels.any(axis=2))
        bare = (pixels == (255, 0, 255)).all(axis=2).any()
        drawn = len(rows) and not bare and pixels.std() > 5
        return (np.ptp(columns) + 1, np.ptp(rows) + 1) if drawn else None

    monkeypatch.setenv("DISPLAY", display)
    with subprocess.Popen([sys.executable, "-c", HOST], stdout=subprocess.PIPE, text=True) as host:
        try:
            window = int(host.stdout.readline())
            monkeypatch.setenv("XSCREENSAVER_WINDOW", hex(window))
            flags = ("-root", "--games", "mines", "--bot", "casual")
            with Program(display, "attract", *flags, module="gpu_puzzles") as saver:
                eventually(lambda: covered() == (160, 120), "the picture")
                saver.xdotool("windowsize", window, 300, 100)
                eventually(lambda: covered() == (300, 100), "the new size")
                saver.process.terminate()
                assert saver.ends() == -signal.SIGTERM, "no handler, so that nothing can delay it"
        finally:
            host.kill()
