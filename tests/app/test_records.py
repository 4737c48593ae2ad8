"""What ranks and what does not, the daily game, and the ways of playing again."""

from datetime import UTC, date, datetime, timedelta

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.app import launch
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Inset
from gpu_puzzles.present.result_sound import NEW_BEST
from gpu_puzzles.storage import daily, library, scores
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui.views.chart import grid
from tests.app.rig import Rig
from tests.support import cli, header

ONE_MOVE_LEFT = "4 4 64\n128 256 512\n16 32 1024"
TWO_CLICKS = "..*..\n..*..\n..*.."
LEFT_SIDE, RIGHT_SIDE, A_MINE = 0, 4, 2
CLASSIC = Table("2048", "classic")


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    class Calendar(datetime):
        moment = datetime(2027, 2, 27, 23, 59, tzinfo=UTC)

        @classmethod
        def now(cls, zone=None):
            return cls.moment

    for module in (daily, scores):
        monkeypatch.setattr(module, "datetime", Calendar)
    return Calendar


def finish(rig):
    rig.run_until(lambda: rig.screen.session.over, 10)
    return rig.run(0.6)


def give(rig, action, value=0):
    rig.screen.session.send(((action, value),))
    return rig.run()


def sweep(rig, seconds, last=RIGHT_SIDE, wait=0.0):
    rig.play("mines", board=TWO_CLICKS)
    give(rig.run(wait), "open", LEFT_SIDE).run(seconds - 0.05)
    return finish(give(rig, "open", last))


def lose_2048(rig):
    rig.play("2048", board=ONE_MOVE_LEFT)
    return finish(rig.tap("LEFT"))


def rows(*keys):
    return [tuple(map(row.get, keys)) for row in cli("scores", "--json").json()["scores"]]


def test_a_sprint_that_is_given_up_is_on_no_table(rig):
    run = rig.play("blockfall", mode="sprint").session.run
    rig.run(2).tap("SPACE").run(0.5).tap("SPACE", "R", "R")
    assert run.summary.score and run.replay.ended and rig.screen.session.run is not run
    assert rows() == [] and rig.screen.keeper.best is None


def test_mines_ranks_wins_by_their_own_clock_and_a_loss_is_no_best(rig):
    assert sweep(rig, 1, last=A_MINE).said.startswith("Boom") and "Only a win" in rig.said
    assert sweep(rig, 3).said.startswith("New best")
    assert sweep(rig, 2, wait=5).tap("RETURN").said.endswith("time 0:02.00")
    assert sweep(rig, 4).said.startswith("High score")
    assert rows("place", "seconds", "pace") == [(1, 2.0, 1.0), (2, 3.0, 2 / 3), (3, 4.0, 0.5)]
    assert rig.screen.keeper.best == "0:02.00"


def test_only_a_new_best_is_cheered(rig, monkeypatch):
    heard = []
    monkeypatch.setattr(rig.speakers, "play", heard.extend)
    for seconds, cheers in ((3, 1), (4, 1), (2, 2)):
        sweep(rig, seconds)
        assert heard.count(NEW_BEST) == cheers


def test_the_board_of_a_finished_game_says_how_to_go_on(rig, monkeypatch):
    drawn, text = [], Canvas.text
    screen = lose_2048(rig).tap("RETURN").run(0.6).choose("Back to the board").screen
    monkeypatch.setattr(Canvas, "text", lambda c, *a, **k: drawn.append(a[0]) or text(c, *a, **k))
    screen.frame(rig.size)
    assert drawn[-4:] == ["R", "Play again", "Esc", "Result"]
    assert rig.tap("ESCAPE").said.startswith("No moves left")


def test_a_timed_game_cannot_be_studied_off_the_clock(rig):
    screen = rig.play("mines", board=TWO_CLICKS)
    give(rig, "open", LEFT_SIDE).tap("P")
    assert not screen.frame(rig.size).scene.boards
    assert rig.tap("N").screen.frame(rig.size).scene.boards
    assert screen.session.run.replay.assists == ["stepping"]


def test_lasting_slow_motion_marks_a_timed_game_and_one_stall_does_not(rig):
    run = rig.play("mines", board=TWO_CLICKS).session.run
    give(rig, "open", LEFT_SIDE)
    for assists in ([], ["slow motion"]):
        for _ in range(20):
            rig.update(0.3)
        assert run.replay.assists == assists


def test_undo_after_the_end_makes_no_more_rows_and_costs_no_place(rig):
    lose_2048(rig).tap("RETURN")
    for _ in range(3):
        rig.run(0.6).choose("Back to the board").tap("BACKSPACE", "LEFT")
        assert "This game keeps its unassisted 8" in finish(rig).said
    assert rows("score", "assisted") == [(8, False)]


def test_of_a_game_s_assisted_endings_the_best_ranks_and_below_every_clean_game(rig):
    for n, score in enumerate((250, 292, 260)):
        name = f"20270101-000000-00000{n}-2048-0000000a.replay"
        rig.scores.add(CLASSIC, Result(score, True, "hint, undo"), name)
    rig.scores.add(CLASSIC, Result(222), "clean.replay")
    assert rows("rank", "place", "score", "assists") == [
        (1, 1, 222, []),
        (2, 1, 292, ["hint", "undo"]),
    ]
    rig.perform("home")
    assert "hint, undo · 292" in rig.choose("High scores").tap("UP").said
    assert " · 222" in rig.tap("UP").said, "the focus passes over the heading"


def test_a_score_has_only_the_initials_that_it_was_signed_with(rig):
    lose_2048(rig).tap("A", "D", "A", "RETURN")
    assert lose_2048(rig).said == "High score · initials ADA"
    rig.tap("ESCAPE").perform("home")
    assert rows("initials") == [("ADA",), ("---",)]
    rig.choose("High scores").tap("LEFT", "UP", "RETURN").choose("Sign it")
    assert " · --- · " not in rig.tap("B", "O", "B", "RETURN").said
    assert rows("initials") == [("ADA",), ("BOB",)]
    with Rig(kiosk=True) as kiosk:
        lose_2048(kiosk).tap("E", "V", "E", "RETURN")
        assert lose_2048(kiosk).said == "High score · initials ---"
        assert kiosk.tap("UP", "RIGHT", "DOWN", "UP").said.endswith("initials AB-")


@pytest.mark.parametrize(
    ("setup", "name"),
    [
        (header("mines", "custom", width=24, no_guess=True), "Custom, width 24, no guessing"),
        (header("blockfall", "sprint", das_ms=90), "Sprint"),
        (header("2048", seed=1_020_270_227), "Daily classic, 27 Feb 2027"),
        (header("2048", seed=1_020_270_227, size=5), "Classic, size 5"),
        (header("2048", seed=1_020_270_230), "Classic"),
        (header("mines", "expert", seed=1_020_270_227), "Expert"),
    ],
)
def test_a_table_has_a_name_in_plain_words(setup, name):
    assert Table.of(setup).name == name


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_the_daily_game_is_the_same_from_the_menu_and_the_command(rig, monkeypatch, name):
    monkeypatch.setattr(launch, "launch", lambda options, first: rig.show(first(rig)))
    assert cli("play", name, "--daily").status == 0
    commanded = rig.screen.session.run.replay.header
    rig.perform("home")
    screen = rig.choose("Daily game").screen
    assert screen.session.run.replay.header == commanded and commanded.setup.seed == 1_020_270_227
    assert screen.keeper.table.day == date(2027, 2, 27)


@pytest.mark.parametrize("flags", ["--seed 0", "--mode classic", "--board x", "--set size=5"])
def test_the_daily_game_refuses_what_would_change_it(flags):
    result = cli("play", "2048", "--daily", *flags.split())
    assert result.status == 2 and "--daily" in result.err


def test_a_daily_game_keeps_its_table_when_continued_and_retried(rig, calendar):
    rig.perform("home")
    rig.choose("Daily game").tap("LEFT", "UP", "RIGHT", "DOWN", "LEFT", "UP").perform("home")
    calendar.moment += timedelta(minutes=2)
    finish(give(rig.choose("Continue"), "resign")).tap("RETURN")
    assert rows("variant") == [("daily=2027-02-27",)] and rig.scores.best(CLASSIC) is None
    assert rig.tap("R").screen.keeper.table.day == date(2027, 2, 28)
    rig.perform("home")
    assert rig.focus("Daily game").screen._row.value == "1-day streak"
    assert " · 27 Feb 2027" in rig.choose("High scores").tap("RIGHT", "DOWN", "LEFT").said


def test_a_streak_counts_days_in_a_row_that_were_finished_in_time(rig, calendar):
    def next_day(outcome=None, days_off=0):
        calendar.moment += timedelta(days=1)
        table = Table.of_day("2048", daily.today() + timedelta(days=days_off))
        if outcome:
            rig.scores.add(table, Result(4, outcome=outcome), f"{calendar.moment}")
        return cli("scores", "--json").json()["streaks"]["2048"]

    assert [next_day("lost"), next_day("won"), next_day("lost"), next_day()] == [1, 2, 3, 3]
    assert [next_day("playing"), next_day("lost"), next_day("lost", 1)] == [0, 1, 1]
    assert [next_day(), next_day("lost", -4), rig.scores.streak("mines")] == [0, 0, 0]


def test_one_key_retries_and_the_same_seed_counts_as_assisted(rig):
    first = sweep(rig, 1, last=A_MINE).screen.session.run.replay.header
    assert rig.choose("Same seed again").screen.session.run.replay.header == first
    finish(give(give(rig, "open", LEFT_SIDE), "open", RIGHT_SIDE)).tap("RETURN")
    ((assists, path),) = rows("assists", "replay")
    assert assists == ["same seed"] and cli("verify", path, "--json").json()["assisted"]
    rig.play("mines", seed=500, board=TWO_CLICKS)
    give(rig, "open", A_MINE).run_until(lambda: rig.screen.session.over, 10)
    run = rig.tap("R").screen.session.run
    assert run.replay.header.setup.seed != 500 and not run.summary.assisted


def test_deleting_a_replay_asks_and_takes_every_file_of_its_game_and_no_other(rig):
    other = lose_2048(rig).screen.keeper.save.path
    rig.play("2048")
    rig.tap("LEFT", "UP").perform("home")
    rig.choose("Continue").tap("RIGHT").perform("home")
    assert " · Classic · unfinished" in rig.tool("Replays").said
    rig.tap("RETURN").choose("Keep the replay", "Delete", "Keep it")
    assert len(library.entries()) == 3
    assert rig.choose("Delete", "Delete").said.endswith(" · Classic · 8")
    assert list(library.folder().iterdir()) == [other]
    assert "Nothing yet" in rig.tap("RETURN").choose("Delete", "Delete").said
    assert rig.tap("ESCAPE", "DOWN").said == "Menu · 2048 · New game" and rows("score") == [(8,)]


def test_the_gallery_shows_each_replay_s_own_board_and_none_for_a_damaged_one(rig):
    damaged = lose_2048(rig).screen.keeper.save.path
    damaged.write_text(damaged.read_text().replace("in left", "in up"))
    sweep(rig, 1)
    lose_2048(rig).perform("home")
    overlay = rig.tool("Replays").run(2).screen.frame(rig.size).overlay
    frames = [layer.content for layer in overlay if isinstance(layer, Inset)]
    assert [one and one.scene.boards[0].name for one in frames] == ["2048", "mines", None]
    (board,) = rig.tap("RIGHT", "RETURN").run(2).screen.frame(rig.size).scene.boards
    assert board.name == "mines" and not rig.faults.count


def test_progress_has_unassisted_games_in_their_order(rig):
    table = Table("mines", "beginner")
    for n, ticks in enumerate((2400, None, 1200, 1800)):
        rig.scores.add(table, Result(5, outcome="won" if ticks else "lost", ticks=ticks), str(n))
    rig.scores.add(table, Result(5, True, "hint", "won", 60), "helped")
    rig.perform("home")
    assert "Finish a game" in rig.choose("High scores", "Progress").said
    rig.tap("ESCAPE", "ESCAPE").focus("Mines", "RIGHT").choose("High scores", "Progress")
    figures = "latest 0:15.00 · median of 3 0:15.00 · best of these 0:10.00 · won 75%"
    assert rig.said.endswith(figures)
    gold = np.abs(rig.run(1).picture()[..., :3].astype(int) - (0xFF, 0xD4, 0x5E)).max(axis=2) < 30
    assert gold.sum() > 20


def test_a_chart_s_lines_are_round_and_span_its_values():
    assert list(grid(39.8, 141.0, in_seconds=True)) == [30, 60, 90, 120, 150]
    assert list(grid(1200, 8100, in_seconds=False)) == [0, 2000, 4000, 6000, 8000, 10000]
    assert list(grid(8, 8, in_seconds=False)) == [0, 2, 4, 6, 8]
    assert list(grid(0, 0, in_seconds=False)) == [0, 1]


@pytest.mark.parametrize("size", [(640, 360), (360, 640), (480, 360), (360, 360)])
def test_a_ghost_keeps_to_the_player_s_clock_and_clear_of_the_board(rig, size):
    sweep(rig, 2, wait=3).tap("RETURN").run(0.6)
    ghost = rig.choose("Race your best").run(5).screen.picture.ghost.builder.run
    assert ghost.state.opened == 0
    assert give(rig, "open", LEFT_SIDE).run(1).screen.session.run.state.ticks == ghost.state.ticks
    assert ghost.state.opened == 6 and ghost.summary.outcome == "playing"
    frame = rig.screen.frame(size)
    (inset,) = (layer.rect for layer in frame.overlay if isinstance(layer, Inset))
    assert inset.x > frame.view.focus.right or inset.y > frame.view.focus.bottom
    assert frame.screen.contains(inset.right, inset.bottom)
    rig.run(1.1)
    assert ghost.summary.outcome == "won"
    assert rig.tap("R", "R").screen.picture.ghost.builder.run.tick == 0


def test_a_race_from_the_table_ranks_as_usual_and_needs_the_replay(rig):
    best = lose_2048(rig).screen.keeper.save.path
    rig.perform("home")
    screen = rig.choose("High scores").tap("LEFT").choose("Race the best").run(0.5).screen
    assert screen.picture.ghost.builder.run.tick == screen.session.run.tick > 0
    assert screen.keeper.best == 8 and not screen.session.run.summary.assisted
    best.unlink()
    rig.perform("home")
    rig.choose("High scores").tap("LEFT").choose("Race the best")
    assert rig.told[-1].startswith("There is no ghost to race.") and rig.screen.pages
