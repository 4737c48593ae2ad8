"""When the legend and the buttons show."""

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.app.screens.base import Mouse
from gpu_puzzles.gfx.look import HudPart
from tests.app.rig import Rig


def drawn(rig):
    return len(b"".join(rig.screen.frame(rig.size).overlay[0].quads))


def move_to(rig, x, y):
    rig.mouse(Mouse("move", "none", (x, y), (x, y), 0.0))


def test_the_legend_waits_to_be_used_then_fades_and_a_pause_brings_it_back():
    with Rig() as rig:
        screen = rig.play("2048")
        taught = drawn(rig.run(10))
        assert screen.fades.legend == 1.0
        rig.tap("LEFT", "RIGHT", "UP", "DOWN", "BACKSPACE").run(2)
        assert screen.fades.legend == 0.0 and drawn(rig) < taught
        assert rig.tap("P").run(0.3).screen.fades.legend == 1.0
        rig.tap("P", "R", "R").run(1)
        assert rig.screen is not screen and rig.screen.fades.legend == 0.0


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_the_legend_says_how_to_move(name):
    with Rig() as rig:
        keymap = rig.play(name).keymap
        for pad, arrows in ((False, "←→"), (True, "◀▶")):
            shown = " ".join(prompt.key for prompt in keymap.prompts(pad)).split()
            assert [shown.count(arrow) for arrow in arrows] == [1, 1]


def test_buttons_show_while_a_pointer_is_in_use():
    with Rig() as rig:
        fades = rig.play("2048").fades
        plain = drawn(rig.run())
        move_to(rig, 640, 300)
        assert drawn(rig.run(0.3)) > plain and drawn(rig.run(4)) == plain
        button = rig.hotspot("menu")
        move_to(rig, button.center_x, button.center_y)
        assert rig.run(6) and fades.buttons == 1.0
        assert rig.tap("LEFT").run(1) and fades.buttons == 0.0


def test_settings_ask_for_the_status_line_and_the_bot_s_view():
    with Rig() as rig:
        assert rig.run().look.hud == HudPart.FULL
        rig.settings.change(("status_line",), True)
        rig.settings.change(("bot_view",), True)
        assert rig.run().look.hud == HudPart.ALL
