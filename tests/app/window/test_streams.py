import os
import subprocess

import pytest

from tests.app.window.desktop import PATIENCE_SECONDS, eventually
from tests.cli.streams import CLOSED, FULL, start
from tests.support import only_on_linux


@only_on_linux("only Linux has /dev/full")
@pytest.mark.parametrize("fault", [FULL, CLOSED])
def test_a_game_outlives_notices_and_status_lines_that_cannot_be_printed(display, home, fault):
    environment = {**os.environ, "DISPLAY": display}
    game = ("play", "2048", "--announce", "--windowed", "--size", "320x240", "--quality", "low")

    def has_screenshots():
        assert program.poll() is None
        subprocess.run(["xdotool", "key", "F12"], env=environment, check=True)
        return len(list(home.glob("captures/[0-9]*.png"))) > 1  # one came after a notice

    with start(game, stdout=fault, stderr=fault, env=environment) as program:
        try:
            eventually(has_screenshots, "two screenshots")
            program.terminate()
            assert program.wait(PATIENCE_SECONDS) == 0
        finally:
            program.kill()
