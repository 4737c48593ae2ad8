"""What the real window makes of a scaled desktop."""

import os
import subprocess

from tests.app.window.desktop import Program, eventually


def test_at_a_scale_of_150_the_window_fits_and_comes_back_from_fullscreen(display):
    environment = {**os.environ, "DISPLAY": display}
    subprocess.run(["xrdb", "-nocpp"], input=b"Xft.dpi: 144\n", env=environment, check=True)
    with Program(display, "--windowed") as menu:
        menu.expect("^Menu · 2048")
        fitted = eventually(menu.size)
        assert 600 < fitted[0] < 700 and 340 < fitted[1] < 400  # on a screen of 800x450
        for size in ((800, 450), fitted):
            menu.keys("F11")
            menu.await_size(size)
        menu.click(300, 60, button=5)
        menu.expect("^Menu · Color Pop")
