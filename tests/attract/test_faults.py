"""An unexpected error in a round is logged, and the show goes on."""

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.app.screens.base import Mouse
from gpu_puzzles.app.screens.menu import MenuScreen
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.attract import supply
from gpu_puzzles.attract.schedule import Order
from gpu_puzzles.attract.show import recorded_show
from gpu_puzzles.gfx.frame import Inset
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.present.frame_builder import FrameBuilder, backdrop_frame
from gpu_puzzles.sim.run import Run
from tests.app.rig import next_round, showing
from tests.app.window.desktop import eventually
from tests.film.films import frames_of
from tests.support import cli, offscreen

GAMES = ("2048", "mines")


def watch(rig, seconds):
    """Returns the last frame."""
    for _ in range(round(seconds / 0.05)):
        frame = rig.run().frame(rig.size)
    return frame


def boards(frame):
    return [board.name for board in frame.scene.boards]


def failing_bot(*_):
    raise ZeroDivisionError("a bug in the bot")
    yield


@pytest.mark.parametrize("part", ["start", "rules", "effects", "sounds", "frame", "sample"])
def test_the_next_game_follows_one_that_fails(spoil, late_bots, caplog, part):
    spoil(part, "2048")
    with showing(games=GAMES, kiosk=True) as rig:
        assert not boards(watch(rig, 0.7)) and rig.picture().any()
        assert boards(watch(rig, 1.5)) == ["mines"]
    assert "an error in 2048" in caplog.text and f"a bug in the {part}" in caplog.text
    assert "Traceback" in caplog.text


def test_a_round_that_fails_part_way_names_its_seed_and_its_game_comes_back(late_bots, caplog):
    with showing(games=("2048",)) as rig, pytest.MonkeyPatch.context() as once:
        seed = rig.run(3).screen.round.demo.builder.run.replay.header.setup.seed
        once.setattr(Run, "_step", lambda *_: 1 / 0)
        assert not boards(watch(rig, 0.1))
        once.undo()
        assert not boards(watch(rig, 1)) and boards(watch(rig, 1)) == ["2048"]
    assert f"--seed {seed} " in caplog.messages[0] and len(caplog.messages) == 1


def test_a_round_that_cannot_be_set_up_gives_way_to_a_sample(late_bots, monkeypatch, caplog):
    monkeypatch.setattr(Order, "header", lambda *_: 1 / 0)
    with showing(games=GAMES) as rig:
        assert boards(watch(rig, 0.2)) == ["2048"]
    assert "an error in mines: ZeroDivisionError" in caplog.messages[0]


def test_a_bot_that_fails_in_the_worker_is_logged_once(monkeypatch, caplog):
    monkeypatch.setattr(supply, "perform", failing_bot)
    with showing(games=GAMES) as rig:
        eventually(lambda: rig.update(0.0) or caplog.messages, "the bot")
        assert boards(watch(rig, 0.2)) == ["2048"]
        assert next_round(rig, wait_for_the_bot=False).demo.stands_in
    (logged,) = (message for message in caplog.messages if "an error in mines --mode" in message)
    assert "a bug in the bot" in logged


def test_on_the_wall_only_the_failed_games_tile_is_empty(spoil, late_bots):
    spoil("start", "2048")
    with showing(games=(*GAMES, "bricks"), wall=True) as rig:
        tiles = [layer.content for layer in watch(rig, 0.2).overlay if isinstance(layer, Inset)]
        assert [boards(tile) for tile in tiles] == [[], ["mines"], ["bricks"]]


def test_a_show_in_which_everything_fails_logs_little_and_still_answers(spoil, late_bots, caplog):
    spoil("sample", "2048")
    with showing(games=("2048",)) as rig:
        watch(rig, 60)
        assert 35 < rig.screen.show.faults.count < 45
        assert len(caplog.messages) == 2 and caplog.messages[1].endswith("(10 times)")
        assert caplog.text.count("Traceback") == 1
        rig.mouse(Mouse("press", "left", (9, 9), (9, 9), 0.0))
        rig.tap(catalog.presentation("2048").bindings[0].keys[0])
        assert isinstance(rig.screen, PlayScreen) and not rig.screen.session.run.replay.assists


def test_the_menu_does_not_inherit_a_broken_sample(late_bots):
    with showing(games=GAMES) as rig:
        with pytest.MonkeyPatch.context() as once:
            once.setattr(FrameBuilder, "frame", lambda *_: 1 / 0)
            rig.frame(rig.size)
        assert isinstance(rig.tap("ESCAPE").screen, MenuScreen)
        assert rig.samples["2048"].loaded


def test_in_a_recording_a_sample_stands_in_for_a_bot_that_fails(spoil, caplog):
    spoil("bot", "mines")
    show = recorded_show(["mines"], "casual", 1)
    assert show.at(0.0).round.demo.stands_in and show.faults.count == 1
    assert "a bug in the bot" in caplog.text


def test_a_recording_of_the_show_is_kept_and_says_that_a_round_failed(
    spoil, tmp_path, caplog, monkeypatch
):
    spoil("frame", "2048")
    monkeypatch.setattr(supply.WaitingSupply, "finish", lambda *_: None)  # samples are quicker
    show = ("record", "attract", "--games", "2048,bricks", "--bot", "casual", "--seed", 1)
    small = ("--size", "96x54", "--quality", "low", "--fps", 2, "--duration", 3)
    result = cli(*show, *small, "-o", tmp_path / "a.mp4")
    assert result.status == 1 and "cut part of the show short" in result.err
    frames = frames_of(tmp_path / "a.mp4")
    # The lake stands empty, and then Bricks has its turn.
    lake, bricks = (
        backdrop_frame(catalog.presentation(name), (96, 54), Look(), 0.0)
        for name in ("2048", "bricks")
    )
    lake, valley = (offscreen((96, 54)).render(frame) for frame in (lake, bricks))
    off = [[np.abs(frame - place).mean() for place in (lake, valley)] for frame in frames]
    assert len(frames) == 6 and off[1][0] < 0.5 * off[1][1] and off[-1][1] < off[-1][0]
    assert "a bug in the frame" in caplog.text
