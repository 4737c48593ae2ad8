"""Matches in the application: pads, a live bot, taking over, handling and scores."""

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.app.input.keymap import rebind
from gpu_puzzles.app.input.pads import UNPLUGGED, PadEvent
from gpu_puzzles.app.pages.new_game import chosen_header
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.bots.driver import Driver
from gpu_puzzles.sim.abilities import Plan
from gpu_puzzles.storage.settings import Settings
from gpu_puzzles.storage.settings_schema import two_people
from gpu_puzzles.ui.views import help_view
from tests.app.window.desktop import eventually
from tests.support import bot_replay, header

NEARLY_FULL = "XXXXXXXX..\n" * 17


def counted_in(rig):
    eventually(lambda: not rig.run().screen.count_in.running, "the count-in")
    return rig.screen


def match(rig, opponent, name="blockfall", **setup):
    rig.play(name, mode="versus", opponent=opponent, **setup)
    return counted_in(rig)


def press(rig, pad, button):
    rig.pad(PadEvent(pad, button, 1.0))
    rig.run().pad(PadEvent(pad, button, 0.0))
    return rig.run()


def inputs(screen):
    return [one for given in screen.session.run.replay.inputs.values() for one in given]


def test_pads_join_by_a_press_and_one_that_is_unplugged_pauses_and_frees_its_side(rig):
    screen = match(rig, "human")
    for pad in ("red", "blue"):
        press(rig, pad, "a")
    assert rig.told == [f"A pad has joined as player {n}." for n in (1, 2)] and not inputs(screen)
    for pad, button in (("third", "a"), ("blue", "a"), ("red", "b")):
        press(rig, pad, button)
    assert inputs(screen) == [("p2_clockwise", 0), ("anticlockwise", 0)]

    rig.pad(PadEvent("blue", "dpad xy", 1.0, 0.0))
    rig.run().pad(PadEvent("blue", UNPLUGGED))
    tick = screen.session.run.tick
    assert rig.run(1).said == "paused" and screen.session.run.tick == tick
    assert rig.told[-1] == "Player 2's pad has been unplugged."
    press(rig, "new", "a").tap("P")
    counted_in(rig)
    press(rig, "new", "x")
    second = screen.session.run.state.sides[1].board
    assert second.held and not second.keys.any_held
    assert "Paused" in press(rig, "new", "start").said
    press(rig, "new", "b")
    assert not screen.pages


def test_two_people_have_their_own_keys_and_handling_and_are_not_ranked(rig, home):
    rig.settings.change(("handling", "blockfall", "p2_das_ms"), 50)
    rebind(rig.settings, two_people("blockfall"), "p2_drop", "M")
    with pytest.raises(RefusalError, match="taken"):
        rebind(rig.settings, "shared", "pause", "M")
    rig.settings = Settings(pytest.fail)
    rig.settings.change(("options", "blockfall", "versus", "opponent"), "human")
    options = chosen_header(rig.settings, catalog.game("blockfall"), "versus").setup.options
    assert (options["das_ms"], options["p2_das_ms"]) == (150, 50)
    screen = match(rig, "human", board=NEARLY_FULL, rounds=1)
    rig.tap("H", "RETURN", *"MMMMM").run_until(lambda: screen.session.over)
    assert screen.session.run.summary[1:] == ("won", 0, False) and not rig.scores.listed()


def test_a_win_against_a_bot_ranks_by_time_on_that_opponents_table(rig):
    screen = match(rig, "easy", rounds=1)
    rig.tap("SPACE")
    run = screen.session.run
    first, second = run.state.sides
    buried = second.board._replace(garbage=second.board.garbage._replace(ready=40))
    run.state = run.state._replace(sides=(first, second._replace(board=buried)))
    eventually(lambda: rig.run().screen.session.over, "the bot to lose")
    (score,) = rig.scores.listed()
    assert score.table.name == "Versus, opponent easy, rounds to win 1"
    assert score.result.ticks == run.state.played_ticks


def test_the_game_goes_on_while_the_bot_is_thinking(rig):
    screen = match(rig, "hard")
    before = screen.session.run.tick
    for _ in range(20):
        screen.update(0.05)  # and the worker is not heard
    assert screen.session.run.tick - before == 120 and ("p2_drop", 0) not in inputs(screen)
    eventually(lambda: rig.run() and ("p2_drop", 0) in inputs(screen), "its move")


def test_a_bot_whose_worker_dies_plays_on(rig):
    screen = match(rig, "hard")
    rig.worker.process.kill()
    moves = inputs(screen).count(("p2_drop", 0))
    eventually(lambda: rig.run() and inputs(screen).count(("p2_drop", 0)) > moves + 1, "its moves")
    assert not screen.session.run.summary.assisted


def test_a_late_plan_is_put_off_whole():
    driver = Driver(header("blockfall", "versus").game, 1)
    plan = Plan([(5, ("left", 1)), (9, ("drop", 0))], 9)
    for now, due in ((103, [105, 109]), (120, [121, 125])):
        driver.follow(plan, 100, now)
        assert [tick for tick in range(now + 1, 200) if driver.inputs(tick)] == due


def test_a_match_is_taken_over_on_the_second_side(rig):
    rig.settings.change(("handling", "colorpop", "das_ms"), 40)
    rig.watch(bot_replay("colorpop", 2, mode="versus", opponent="easy"), pytest.fail)
    rig.run(1).tap("T").choose("Player 2")
    assert isinstance(rig.screen, PlayScreen)
    screen = counted_in(rig)
    rig.tap("SPACE")
    run = screen.session.run
    assert run.replay.header.players == ("casual", "human") and run.summary.assisted
    assert ("p2_drop", 0) in inputs(screen)
    assert [side.board.handling.das_ms for side in run.state.sides] == [160, 40]


@pytest.mark.parametrize(
    ("opponent", "left", "drop"),
    [("human", ["A", "←"], ["Space", "Enter"]), ("easy", ["←", "A"], ["Space"])],
)
def test_how_to_play_lists_the_keys_of_the_match(rig, monkeypatch, opponent, left, drop):
    drawn = []
    monkeypatch.setattr(help_view, "draw_notes", lambda *given: drawn.append(given[3]))
    match(rig, opponent)
    rig.tap("F1").screen.frame((1280, 720))
    caps = [keys for _, keys in drawn[-1]]
    assert left in caps and drop in caps
