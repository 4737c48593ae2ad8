from types import SimpleNamespace

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.app import captures
from gpu_puzzles.app.input.pads import UNPLUGGED, PadEvent, Pads
from gpu_puzzles.app.pages.new_game import on_menu
from gpu_puzzles.app.screens.attract import AttractScreen
from gpu_puzzles.app.screens.base import Mouse
from gpu_puzzles.app.screens.menu import MenuScreen
from gpu_puzzles.app.screens.watch import WatchScreen
from gpu_puzzles.gfx.canvas import screen_for
from gpu_puzzles.gfx.frame import Inset
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.storage import library
from tests.app.rig import Rig
from tests.support import cli

ONE_MOVE_LEFT = "4 4 64\n128 256 512\n16 32 1024"


def lose_2048(rig):
    screen = rig.play("2048", board=ONE_MOVE_LEFT)
    rig.tap("LEFT").run_until(lambda: screen.session.over, 10)
    rig.run(0.6)
    return screen


def test_a_score_is_stored_at_once_signed_later_and_backed_by_its_replay(rig):
    lose_2048(rig)
    assert rig.said == "New best · initials AAA" and rig.scores.listed()[0].result.score == 8
    rig.tap("R", "pad:dpup", "pad:a").click("turn down 2").tap("RETURN")
    (score,) = cli("scores", "--json").json()["scores"]
    assert (score["initials"], score["assisted"]) == ("RB9", False)
    assert cli("verify", score["replay"], "--json").json()["score"] == score["score"] == 8
    rig.run(0.6).choose("Keep the replay", "Watch the replay")
    assert isinstance(rig.screen, WatchScreen) and library.is_kept(library.latest_replay())
    assert rig.tap("pad:b").said == "Menu · 2048 · New game"
    assert rig.play("2048", board=ONE_MOVE_LEFT).keeper.best == 8


def test_undo_after_the_end_plays_on_in_a_copy(rig):
    screen = lose_2048(rig)
    ended = library.latest_replay().read_text()
    rig.tap("RETURN").run(0.6).choose("Back to the board").tap("BACKSPACE")
    assert screen.session.run.summary.outcome == "playing"
    new, old = library.entries()
    assert old.path.read_text() == ended and library.saves()["2048"] == new
    assert cli("verify", new.path, "--json").json()["assisted"]


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_continue_after_a_crash_loses_under_a_second_and_keeps_the_future(name):
    with Rig() as crashed, Rig() as rig:
        played = crashed.play(name).session.run
        crashed.tap("LEFT", "UP", "SPACE").run(2.7)
        rig.perform("home")
        rig.focus(catalog.game(name).title, "RIGHT").focus("Continue").key_down("RETURN")
        rig.update(0.0)
        resumed = rig.screen.session.run
        assert 0 <= played.tick - resumed.tick <= TICK_RATE and not resumed.summary.assisted
        while resumed.tick < played.tick:
            resumed.play()
        assert resumed.game.hash(resumed.state) == played.game.hash(played.state)


def test_a_save_that_was_tampered_with_continues_from_its_last_good_hash(rig):
    rig.play("2048")
    rig.tap("LEFT", "UP").run(1).tap("RIGHT", "DOWN").run(1).perform("home")
    path = library.latest_replay()
    path.write_text(path.read_text().replace("in down", "in left"))
    rig.focus("Continue").key_down("RETURN")
    rig.update(0.0)
    assert rig.screen.session.run.tick == TICK_RATE and "set aside" in rig.told[0]
    assert cli("verify", rig.run(2).screen.keeper.save.path).status == 0


def test_an_untouched_game_does_not_bury_the_save_and_restart_asks_first(rig):
    first = rig.play("2048")
    rig.tap("LEFT", "UP", "R", "RETURN")
    assert rig.screen is first and not first.paused
    rig.play("2048", seed=2)
    rig.run(2).perform("home")
    assert [entry.path for entry in library.entries()] == [first.keeper.save.path]
    rig.choose("Continue").tap("R").choose("Restart")
    assert rig.screen.session.run.summary.moves == 0 and not library.saves()


def test_level_bests_are_kept_and_shown(rig):
    board = "." * 14 + "\n" + ("." * 14 + "\n") * 16 + "B" * 14
    screen = rig.play("bricks", board=board)
    rig.tap("SPACE").run_until(lambda: screen.keeper.part_bests, 10)
    with Rig() as later:
        assert later.play("bricks", board=board).keeper.part_bests == screen.keeper.part_bests
        assert later.play("bricks").keeper.part_bests == {}


@pytest.mark.parametrize("trouble", ["focus", "unplug"])
def test_losing_focus_or_the_pad_pauses_and_leaves_nothing_held(rig, trouble):
    screen = rig.play("bricks")
    rig.key_down("LEFT") if trouble == "focus" else rig.pad(PadEvent(7, "leftstick xy", -1.0))
    assert rig.run(0.1).screen.session.run.state.held
    rig.lose_focus() if trouble == "focus" else rig.pad(PadEvent(7, UNPLUGGED))
    tick = screen.session.run.tick
    assert rig.run(1).said == "paused" and rig.resting and not rig.keeps_awake
    rig.tap("P").run(1.2)
    assert screen.session.run.tick == tick, "it counts in first"
    assert not rig.run(0.5).screen.session.run.state.held and screen.session.run.tick > tick


def test_the_pointer_carries_the_paddle_from_where_it_is_and_back_from_a_wall(rig):
    run = rig.play("bricks").session.run
    rig.hotspot("menu")
    places = [run.state.paddle.x]
    for x in (10, 60, 5000, 4950):
        rig.mouse(Mouse("move", "none", (x, 50), (x, 50), 0.0))
        places.append(rig.run(0.5).screen.session.run.state.paddle.x)
    first, nudge, to_the_wall, back = np.diff(places)
    assert first == 0 and 30 < nudge < 60 and to_the_wall > 100
    assert back == pytest.approx(-nudge, abs=1)


def test_a_click_that_just_misses_a_button_presses_it(rig):
    run = rig.play("colorpop").session.run
    button = rig.run(1).hotspot("left")
    for hud in ((button.x - 12, button.center_y), (button.x - 60, button.center_y)):
        for kind in ("press", "release"):
            rig.mouse(Mouse(kind, "left", hud, hud, 0.0))
        rig.run()
    assert list(run.replay.inputs.values()) == [(("left", 1), ("left", 0)), (("clockwise", 0),)]


def test_stepping_or_a_screenshot_from_the_pause_menu_leaves_the_board_paused_and_plain(rig):
    screen = rig.play("bricks")
    for label, ticks in (("Step 0.1 s", TICK_RATE // 10), ("Screenshot", 0)):
        tick = rig.tap("ESCAPE").screen.session.run.tick
        assert screen.frame(rig.size).view.dimming
        assert rig.choose(label).run(2).said == "paused" and not screen.frame(rig.size).view.dimming
        assert screen.session.run.tick - tick == ticks
    assert rig.screenshot_wanted


def test_the_viewer_goes_back_to_the_list_that_it_was_opened_from(rig):
    lose_2048(rig)
    rig.perform("home")
    assert rig.tool("Replays").said.endswith(" · 8")
    assert isinstance(rig.tap("RETURN").choose("Watch").screen, WatchScreen)
    assert rig.tap("ESCAPE").choose("Keep the replay").tap("ESCAPE").said.startswith("Replays · ★")


def test_a_card_stays_under_the_pointer_as_the_options_grow(rig):
    rig.perform("home")
    page = rig.focus("Mines", "RIGHT").choose("New game").run(1).screen.pages.page
    rows, card = len(page.rows), rig.hotspot("mode expert")
    assert rig.click("mode custom").run(1).hotspot("mode expert") == card and len(page.rows) > rows


def test_a_slow_frame_does_not_repeat_a_tap_in_the_viewer(rig):
    rig.watch(catalog.bundled_replay("2048"), pytest.fail)
    rig.key_down("N")
    rig.update(2.0)
    assert rig.screen.playback.destination == pytest.approx(0.1)


def test_a_stick_has_a_dead_zone_and_does_not_chatter_at_its_edge():
    pads = Pads()

    def tilt(x, y=0.0, pad=0):
        return pads.feed(PadEvent(pad, "leftstick xy", x, y), 0.4)

    assert tilt(0.3, -0.35) == []
    assert tilt(0.9, 0.45) == [("pad:dpright", True)]
    assert tilt(0.39) == tilt(0.41) == tilt(1.0, pad=1) == tilt(0.0) == []
    assert tilt(-1.0, pad=1) == [("pad:dpright", False), ("pad:dpleft", True)]


def test_a_jump_of_the_clock_causes_no_burst_and_a_month_costs_no_smoothness(rig):
    screen = rig.play("bricks")
    rig.tap("SPACE")
    tick = screen.session.run.tick
    rig.update(8 * 3600.0)
    assert screen.session.run.tick - tick <= 6 and not screen.session.run.summary.assisted
    rig.perform("home")
    rig.update(8 * 3600.0)
    assert isinstance(rig.screen, MenuScreen)

    def card_tops(days):
        rig.perform("home")
        rig.screen._time += days * 86400
        rig.run(2).key_down("RIGHT")
        tops = []
        for _ in range(8):
            rig.update(1 / 240)
            insets = (one for one in rig.screen.frame(rig.size).overlay if isinstance(one, Inset))
            tops.append(next(card.rect.y for card in insets if card.key == "bricks"))
        rig.tap("LEFT")
        return tops

    young = card_tops(0)
    assert len(set(young)) == 8 and card_tops(30) == pytest.approx(young, abs=1e-4)


def test_settings_apply_at_once_are_kept_and_slow_play_is_assisted(rig):
    screen = rig.play("bricks")
    rig.tap("ESCAPE").choose("Settings").focus("Shake").tap("LEFT")
    assert rig.look.shake == 0.1
    rig.focus("Game speed").tap(*["LEFT"] * 5).choose("Music")
    assert rig.speakers.mixer.music_volume == 0.0
    rig.tap("ESCAPE", "ESCAPE").run(1.6)
    tick = screen.session.run.tick
    assert rig.run(1).screen.session.run.tick - tick == TICK_RATE // 2
    assert screen.session.run.replay.assists == ["game speed"]
    with Rig() as later:
        assert later.look.shake == 0.1 and later.settings["quality"] == "low"
    assert "quality" not in rig.settings.path.read_text(), "a flag is for one run"


def test_rebinding_swaps_refuses_clashes_and_shows_in_the_prompts(rig):
    screen = rig.play("2048")
    rig.tap("ESCAPE").choose("Settings", "Controls", "2048", "Undo").tap("U")
    assert rig.choose("Left").tap("F12").said.endswith("F12 is taken: Screenshot, in every game.")
    assert not rig.screenshot_wanted
    rig.choose("Left").tap("U").choose("Up").tap("pad:x").choose("Down").run(6)
    rig.tap("ESCAPE", "ESCAPE", "ESCAPE", "ESCAPE", "U")
    assert rig.said.startswith("left")
    assert [prompt.key for prompt in screen.keymap.prompts()[:2]] == ["U ↑ ↓ →", "←"]
    assert rig.tap("LEFT").said.startswith("undo")
    assert screen.keymap.command("pad:x") == "up" and screen.keymap.command("DOWN") == "down"


def test_mines_shows_its_keys_but_has_no_button_that_opens_an_unseen_cell(rig):
    screen = rig.play("mines")
    assert {"open", "flag"} <= {prompt.command for prompt in screen.keymap.prompts()}
    buttons = {command for _, command in screen.frame(rig.size).hotspots}
    assert "hint" in buttons and not buttons & {"open", "flag"}


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_every_mode_and_option_on_the_menu_reaches_the_game(rig, name):
    game = catalog.game(name)
    rig.perform("home")
    rig.focus(game.title, "RIGHT").choose("New game")
    rig.tap("LEFT")
    mode, page = game.modes[-1], rig.screen.pages.page
    shown = [o for o in game.options if o.label in (row.label for row in page.rows)]
    for option in shown:
        rig.focus(option.label).tap("LEFT" if option.default_in(mode) == option.high else "RIGHT")
    setup = rig.choose("Start").screen.session.run.replay.header.setup
    changed = [o for o in game.options if setup.options[o.key] != o.default_in(mode)]
    assert (setup.mode, changed) == (mode, shown)


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_handling_changes_in_mid_game_through_the_replay(rig, name):
    game, screen = catalog.game(name), rig.play(name)
    options = [o for o in game.options if o.handling and on_menu(o)]
    rig.tap("ESCAPE").choose("Settings", "Controls", game.title)
    for option in options:
        rig.focus(option.label).tap("LEFT" if option.default == option.high else "RIGHT")
    rig.tap(*["ESCAPE"] * 4).run(2)
    given = dict(i for inputs in screen.session.run.replay.inputs.values() for i in inputs)
    assert {o.key for o in options} <= given.keys() and not screen.session.run.summary.assisted


def test_an_option_that_the_game_refuses_is_explained_and_not_kept(rig):
    rig.perform("home")
    rig.focus("Bricks", "RIGHT").choose("New game").focus("First level").key_down("RIGHT")
    assert "First level · 14 · Level must be from 1 to 14" in rig.run(3).said


def test_a_held_arrow_runs_a_number_up_but_flips_a_switch_once(rig):
    rig.perform("home")
    rig.tool("Settings").focus("Fullscreen").key_down("RIGHT")
    assert {rig.run(0.1).settings["fullscreen"] for _ in range(10)} == {False}
    rig.key_up("RIGHT")
    row = rig.focus("Flash").screen.pages.page.focus
    hud = rig.hotspot(f"left row {row}")[:2]
    rig.mouse(Mouse("press", "left", hud, hud, 0.0))
    rig.run(0.7).mouse(Mouse("release", "left", hud, hud, 0.0))
    flash = rig.settings["flash"]
    assert 0 < flash < 80 and rig.run(1).settings["flash"] == flash


def test_the_menu_falls_into_the_show_unless_motion_is_reduced():
    for reduced in (True, False):
        with Rig(reduced_motion=reduced, games=("2048",)) as rig:
            rig.perform("home")
            rig.run(46)
            assert isinstance(rig.screen, AttractScreen) != reduced == rig.resting


@pytest.mark.parametrize("size", [(640, 360), (480, 360), (360, 640), (360, 360), (840, 360)])
def test_the_menu_fits_and_every_card_moves(rig, size):
    rig.size, rig.screen = size, rig.menu_screen()
    rig.run_until(lambda: all(preview.ready for preview in rig.screen.previews.values()))
    before = [rig.picture() for _ in range(3)][-1].astype(int)
    rig.run(2)
    after = [rig.picture() for _ in range(3)][-1]
    screen, rects = screen_for(*size), [rect for rect, _ in rig.screen.hotspots]
    for rect in rects:
        assert screen.contains(rect.x, rect.y) and screen.contains(rect.right, rect.bottom)
        assert sum(other.contains(rect.center_x, rect.center_y) for other in rects) == 1
    for index in range(len(catalog.PACKAGES)):
        x, y, width, height = (round(n / 2) for n in rig.hotspot(f"card {index}").inset(14))
        card = np.s_[y : y + height, x : x + width]
        assert after[card].std() > 12 and np.abs(after[card] - before[card]).max() > 30


def test_the_clip_key_orders_the_last_30_s_and_quitting_waits_for_it(rig, monkeypatch):
    orders, export = [], SimpleNamespace(progress=0.5, poll=lambda: None)
    monkeypatch.setattr(captures, "start_export", lambda *order: orders.append(order) or export)
    run = rig.play("2048").session.run
    rig.tap("LEFT").run(40).tap("P", "F9", "F9").perform("quit")
    ((replay, path, _, start),) = orders
    assert replay is run.replay and path.suffix == ".mp4" and start == run.tick / TICK_RATE - 30
    assert not rig.run().closing and rig.told[0] == "A video is being saved already."
    export.poll = lambda: "Saved"
    assert rig.run().closing and rig.told[-1] == "Saved"
