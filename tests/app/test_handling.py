"""The count-in, games of earlier rules, bindings, piece colours and the practice well."""

from pathlib import Path

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.sim.replay_file import format_replay
from tests.support import cli, replayed

TESTS = Path(__file__).parent.parent
FALLING = ("blockfall", "colorpop")


def continued(rig, path, tick):
    builder = catalog.frame_builder(catalog.load_replay(path))
    builder.run.seek(tick)
    builder.run.branch()
    rig.show(PlayScreen(rig, builder))
    return builder.run


def column(run):
    return (run.state.piece if run.game.name == "blockfall" else run.state.pair).x


def test_a_sprint_is_counted_in_aloud_and_its_clock_waits(rig, monkeypatch):
    heard = []
    monkeypatch.setattr(rig.speakers, "play", heard.extend)
    run = rig.play("blockfall", mode="sprint").session.run
    assert rig.tap("SPACE").run(1.3).said == "get ready" and run.tick == 0
    assert rig.run(0.3).said.startswith("new game") and run.tick and not run.replay.inputs
    assert len(heard) == 4
    assert rig.tap("R").said == "get ready"
    rig.play("blockfall", mode="marathon")
    assert rig.run().said.startswith("new game")


@pytest.mark.parametrize("name", FALLING)
@pytest.mark.parametrize(("pressed_after", "columns"), [(0.1, 3), (1.45, 1)])
def test_a_direction_held_in_the_count_in_is_charged_for_that_long(
    rig, name, pressed_after, columns
):
    screen = rig.play(name, mode=catalog.game(name).modes[1], das_ms=400, arr_ms=0)
    run, start = screen.session.run, column(screen.session.run)
    rig.tap("P").key_down("P")
    rig.run(pressed_after).key_down("RIGHT")
    rig.run(1.65 - pressed_after)
    assert min(column(run) - start, 3) == columns


@pytest.mark.parametrize(("rules", "charged"), [(1, False), (2, True)])
def test_the_count_in_of_the_replay(rig, tmp_path, rules, charged):
    path = TESTS / "games/blockfall/replays/no-charge-in-count-in.replay"
    run, _ = replayed(path, rules, until=718)
    (saved := tmp_path / "save.replay").write_text(format_replay(run.replay))
    run = continued(rig, saved, 718)
    start = column(run)
    rig.key_down("RIGHT")
    rig.run_until(lambda: rig.screen.count_in <= 0.0)
    rig.run(0.1)
    assert (column(run) - start > 1) == charged


@pytest.mark.parametrize("file", ["blockfall-marathon", "colorpop-tournament"])
def test_a_game_of_version_1_goes_on_under_it_and_restarts_under_version_2(rig, file):
    run = continued(rig, TESTS / f"golden/{file}.replay", 600)
    rig.settings.change(("handling", run.game.name, "das_ms"), 70)
    rig.tap("P", "P").key_down("LEFT")
    rig.run(2).tap("V", "LEFT", "SPACE").run(1)
    assert "half_turn" not in [prompt.command for prompt in rig.screen.keymap.prompts()]
    path = rig.screen.keeper.save.path
    header = rig.tap("R").choose("Restart").screen.session.run.replay.header
    assert (header.game.version, header.setup.options["das_ms"]) == (2, 70)
    assert cli("verify", path).status == 0 and catalog.load_replay(path).header.game.version == 1


def test_the_half_turn_takes_no_key_that_a_person_has_given_another_job(rig):
    assert Keymap.stored(rig.settings, "blockfall").command("V") == "half_turn"
    rig.settings.change(("keys", "blockfall", "anticlockwise"), ["V"])
    rig.settings.change(("buttons", "shared", "pause"), ["rightshoulder"])
    keymap = Keymap.stored(rig.settings, "blockfall")
    assert (keymap.command("V"), keymap.command("pad:rightshoulder")) == ("anticlockwise", "pause")
