from datetime import datetime
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from gpu_puzzles import catalog
from gpu_puzzles.app import activity, application
from gpu_puzzles.app.input.pads import PLUGGED, PadEvent
from gpu_puzzles.app.screens.attract import AttractScreen
from gpu_puzzles.app.screens.base import Mouse
from gpu_puzzles.app.screens.dark import DarkScreen
from gpu_puzzles.app.screens.menu import MenuScreen
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.attract.quiet_hours import read_quiet_hours
from gpu_puzzles.attract.show_file import NO_FILE, load_show_file
from gpu_puzzles.attract.supply import LiveSupply
from gpu_puzzles.gfx.frame import Inset
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.storage import library
from gpu_puzzles.ui.show.signage import PLAY
from tests.app.rig import next_round, showing
from tests.support import cli


def test_the_show_opens_on_a_bundled_replay_and_outlives_its_bot():
    with showing(games=("mines",)) as rig:
        assert rig.screen.round.demo.stands_in
        first = next_round(rig).demo
        assert not first.stands_in
        rig.worker.process.kill()
        rig.worker.process.join()
        show, clock = rig.run().screen.show, rig.screen.clock
        for _ in range(LiveSupply.rounds_ahead + 1):
            clock.seconds = show.at(clock.seconds).end
        assert rig.screen.round.demo.stands_in
        revived = next_round(rig).demo
        assert not revived.stands_in and revived.header != first.header


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_a_game_key_takes_over_the_game_on_show_and_its_score_stays_off_the_table(late_bots, name):
    with showing(games=(name,)) as rig:
        run = rig.run(5).screen.round.demo.builder.run
        tick = run.tick
        rig.tap(catalog.presentation(name).bindings[0].keys[0])
        assert isinstance(rig.screen, PlayScreen) and rig.screen.session.run is run
        assert rig.screen.session.for_fun
        assert (run.tick == tick) == bool(run.game.real_time), "real-time games count in"
        rig.run(2).tap("R").choose("Restart")
        verified = cli("verify", library.latest_replay(), "--json").json()
        assert verified["assisted"] and verified["ticks"] > tick and not rig.scores.listed()
        assert rig.samples[name].builder.run.replay.header.player != "human"


def test_other_keys_only_open_the_menu_and_drift_wakes_nothing(late_bots):
    with showing(games=("2048",)) as rig:
        rig.pad(PadEvent(0, "leftstick xy", 0.3, -0.2))
        assert isinstance(rig.run().screen, AttractScreen)
        for key in ("ESCAPE", "F1", "pad:y"):
            assert rig.tap(key).said == "Menu · 2048 · New game"
            rig.perform("attract")


def test_a_screensaver_ignores_a_jog_and_ends_on_a_move(late_bots):
    with showing(screensaver=True) as rig:
        for x, closing in ((100, False), (104, False), (140, True)):
            rig.mouse(Mouse("move", "none", (x, 50), (x, 50), 0.0))
            assert rig.closing == closing
        assert rig.hides_pointer and not rig.keeps_awake


def test_a_kiosk_cannot_be_quit_or_changed_and_times_out_to_the_show(late_bots, home):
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


def test_the_wall_shows_every_game_and_a_click_takes_one_over(late_bots):
    with showing(wall=True, games=tuple(catalog.PACKAGES)) as rig:
        picture = rig.run(1).picture()
        tiles = [one.rect for one in rig.screen.frame(rig.size).overlay if isinstance(one, Inset)]
        assert len(tiles) == len(catalog.PACKAGES)
        for x, y, width, height in ((round(n / 2) for n in tile) for tile in tiles):
            assert picture[y : y + height, x : x + width].std() > 15
        hud = (tiles[-1].center_x, tiles[-1].center_y)
        rig.mouse(Mouse("press", "left", hud, hud, 0.0))
        assert isinstance(rig.screen, PlayScreen) and rig.screen.game == list(catalog.PACKAGES)[-1]


def test_once_its_bot_is_in_time_the_window_draws_the_show_that_is_recorded(tmp_path):
    path = tmp_path / "booth.toml"
    path.write_text("title = 'Nord'\nrotate = 90\nround = [{scores = 'all'}, {}]")
    with showing(games=("mines",), seed=5, screensaver=True, show_file=load_show_file(path)) as rig:
        rig.size = (320, 180)
        assert not next_round(rig).demo.stands_in
        now = rig.run(2).screen.clock.seconds
        flags = ("--show", path, "--games", "mines", "--bot", "casual", "--seed", 5)
        still = ("--start", now, "--size", "320x180", "--quality", "low", "-o", tmp_path / "a.png")
        assert cli("record", "attract", *flags, *still).status == 0
        assert np.abs(rig.picture().astype(int) - Image.open(tmp_path / "a.png")).max() <= 2


@pytest.mark.parametrize("button", ["RETURN", "pad:start", "pointer"])
def test_the_invitations_button_starts_a_fresh_game_that_counts(late_bots, button):
    with showing(games=("mines",)) as rig:
        rig.pad(PadEvent(1, PLUGGED))
        assert rig.run().said == "demo · Mines · press Enter or Start to play"
        rig.click(PLAY) if button == "pointer" else rig.tap(button)
        session = rig.screen.session
        assert not (session.run.summary.moves or session.run.summary.assisted or session.for_fun)


def test_a_visitors_game_ends_on_time_for_good_and_its_table_opens_the_show(late_bots):
    file = NO_FILE._replace(visitor_minutes=0.05)
    with showing(games=("2048",), kiosk=True, show_file=file) as rig:
        session = rig.tap("RETURN", *("LEFT", "DOWN", "RIGHT", "UP") * 3).screen.session
        rig.run_until(lambda: session.over, 5)
        assert session.run.tick == ticks(3) and rig.run(0.6).said == "New best · initials ---"
        assert rig.tap("E", "V", "E", "RETURN").said.startswith("Time's up")
        assert rig.run(1).choose("Back to the board").tap("Z").screen.session.over
        rig.run(46)
        assert f"2048 · Classic · EVE {session.run.summary.score} ·" in rig.said


def test_quiet_hours_follow_the_clock_wherever_it_is_set_and_any_input_wakes_the_show(monkeypatch):
    def at(text):
        now = datetime.fromisoformat(f"2027-03-28T{text}")
        monkeypatch.setattr(application, "datetime", SimpleNamespace(now=lambda: now))
        return type(rig.run().screen)

    file = NO_FILE._replace(quiet_hours=read_quiet_hours("22:00-02:30"))
    monkeypatch.setattr(activity, "WOKEN_SECONDS", 1.0)
    with showing(games=("mines",), kiosk=True, show_file=file) as rig:
        assert at("21:59:59") is AttractScreen and rig.worker.process
        assert at("22:00") is at("00:00") is at("01:59") is DarkScreen
        assert rig.run(1).resting and not (rig.picture().any() or rig.worker.process)
        assert at("03:00") is AttractScreen, "the clock has jumped over their end"
        assert at("02:00") is DarkScreen, "and has been put back"
        assert type(rig.tap("RETURN").screen) is AttractScreen
        assert type(rig.run(1).screen) is DarkScreen
        assert type(rig.tap("RETURN", "RETURN").run(3).screen) is PlayScreen
