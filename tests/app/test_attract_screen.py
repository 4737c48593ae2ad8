import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.app.input.pads import PadEvent
from gpu_puzzles.app.screens.attract import AttractScreen
from gpu_puzzles.app.screens.base import Mouse
from gpu_puzzles.app.screens.menu import MenuScreen
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.attract.schedule import Schedule
from gpu_puzzles.attract.show import Show
from gpu_puzzles.gfx.frame import Inset
from gpu_puzzles.storage import library
from tests.app.rig import next_demo, showing
from tests.support import cli, offscreen


def test_the_show_opens_on_a_bundled_replay_and_outlives_its_bot():
    with showing() as rig:
        assert rig.screen.demo.job is None
        first = next_demo(rig)
        assert first.job and first.opening_tick > 0 and first.seconds == pytest.approx(45, abs=1)
        rig.worker.process.kill()
        rig.worker.process.join()
        demos = [next_demo(rig.run(), wait_for_the_bot=False) for _ in range(3)]
        assert any(demo.job is None for demo in demos)
        assert rig.run(1).screen.show.playing(rig.screen.clock.seconds).age > 1
        revived = next_demo(rig)
        assert revived.job and revived.builder.run.replay.header != first.builder.run.replay.header


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_a_game_key_takes_over_the_game_on_show_and_its_score_stays_off_the_table(name):
    with showing(games=(name,)) as rig:
        run = rig.run(5).screen.demo.builder.run
        tick = run.tick
        rig.tap(catalog.presentation(name).bindings[0].keys[0])
        assert isinstance(rig.screen, PlayScreen) and rig.screen.session.run is run
        assert (run.tick == tick) == bool(run.game.real_time), "real-time games count in"
        rig.run(2).tap("R").choose("Restart")
        verified = cli("verify", library.latest_replay(), "--json").json()
        assert verified["assisted"] and verified["ticks"] > tick and not rig.scores.listed()
        assert rig.samples[name].builder.run.replay.header.player != "human"


def test_other_keys_only_open_the_menu_and_drift_wakes_nothing():
    with showing(games=("2048",)) as rig:
        rig.pad(PadEvent(0, "leftstick xy", 0.3, -0.2))
        assert isinstance(rig.run().screen, AttractScreen)
        for key in ("RETURN", "F1", "pad:start"):
            assert rig.tap(key).said == "Menu · 2048 · New game"
            rig.perform("attract")


def test_a_screensaver_ignores_a_jog_and_ends_on_a_move():
    with showing(screensaver=True) as rig:
        for x, closing in ((100, False), (104, False), (140, True)):
            rig.mouse(Mouse("move", "none", (x, 50), (x, 50), 0.0))
            assert rig.closing == closing
        assert rig.hides_pointer and not rig.keeps_awake


def test_a_kiosk_cannot_be_quit_or_changed_and_times_out_to_the_show(home):
    with showing(kiosk=True, games=("2048",)) as rig:
        rig.tap("ESCAPE", "F11", "F12").perform("quit")
        assert isinstance(rig.screen, MenuScreen) and rig.tap("ESCAPE").said.endswith("Demo")
        rig.tap("DOWN").choose("New game").focus("Size").tap("RIGHT").choose("Start")
        rig.tap("LEFT", "UP", "RIGHT", "DOWN", "F9", "ESCAPE")
        offered = {row.label for row in rig.screen.pages.page.rows}
        assert not offered & {"Settings", "Fullscreen", "Screenshot"} and rig.keeps_awake
        assert isinstance(rig.run(46).screen, AttractScreen)
        assert not (rig.closing or rig.screenshot_wanted or library.saves() or rig.told)
    assert not (home / "settings.toml").exists() and rig.settings["fullscreen"]


def test_the_wall_shows_every_game_and_a_click_takes_one_over():
    with showing(wall=True, games=tuple(catalog.PACKAGES)) as rig:
        picture = rig.run(1).picture()
        tiles = [one.rect for one in rig.screen.frame(rig.size).overlay if isinstance(one, Inset)]
        assert len(tiles) == len(catalog.PACKAGES)
        for x, y, width, height in ((round(n / 2) for n in tile) for tile in tiles):
            assert picture[y : y + height, x : x + width].std() > 15
        hud = (tiles[-1].center_x, tiles[-1].center_y)
        rig.mouse(Mouse("press", "left", hud, hud, 0.0))
        assert isinstance(rig.screen, PlayScreen) and rig.screen.game == list(catalog.PACKAGES)[-1]


def test_once_its_bot_is_in_time_the_window_draws_the_show_that_is_recorded():
    with showing(games=("mines", "bricks"), seed=5, screensaver=True) as rig:
        next_demo(rig)
        live, recorded = rig.screen.show, Show(Schedule(("mines", "bricks"), "casual", 5))
        now = rig.run(2).screen.clock.seconds
        then = 0.0
        while recorded.playing(then).demo.slot.round == 0:
            then += recorded.playing(then).demo.seconds + 1e-9
        then += live.playing(now).age
        expected = offscreen(rig.size).render(recorded.frame(then, rig.size, rig.look))
        assert np.abs(rig.picture().astype(int) - expected).max() <= 2
