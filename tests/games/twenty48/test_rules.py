import math
import random
from collections import Counter

import pytest

from gpu_puzzles.games.twenty48.bots import casual
from gpu_puzzles.games.twenty48.bots.observation import Observation
from gpu_puzzles.games.twenty48.rules import logic
from gpu_puzzles.games.twenty48.view import hud
from gpu_puzzles.present.swipes import judge
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.sim.run import Run
from tests.support import cli, header

REFERENCE = "2 _ _ 2\n4 2 _ _\n8 16 4 2\n64 32 8 4\n"


def ranks(text):
    return tuple(0 if word == "_" else int(word).bit_length() - 1 for word in text.split())


def new_run(**setup):
    return Run(Replay(header("2048", **setup)))


@pytest.mark.parametrize(
    ("line", "folded", "gain"),
    [
        ("2 2 4 _", "4 4 _ _", 4),
        ("2 2 4 8", "4 4 8 _", 4),
        ("4 4 8 _", "8 8 _ _", 8),
        ("2 2 2 2", "4 4 _ _", 8),
        ("2 2 2 _", "4 2 _ _", 4),
    ],
)
def test_a_line_folds(line, folded, gain):
    assert logic.fold(ranks(line))[:2] == (ranks(folded), gain)


def test_a_move_reports_its_merges():
    slid = logic.slide(ranks("2 2 4 _  _ 4 4 8  2 _ 2 _  _ _ _ 2"), 4, "left")
    assert (len(slid.merges), slid.gain) == (3, 16)
    assert slid.cells == ranks("4 4 _ _  8 8 _ _  4 _ _ _  2 _ _ _")


@pytest.mark.parametrize("size", range(3, 9))
def test_a_game_starts_with_two_tiles(size):
    cells = new_run(size=size).state.cells
    assert len(cells) == size * size and cells.count(0) == size * size - 2


def test_a_move_that_changes_nothing_draws_nothing():
    run = new_run(board="2 4 0\n0 0 0\n0 0 0")
    before = run.state
    assert run.play((("left", 0), ("up", 0))) == [logic.Blocked("left"), logic.Blocked("up")]
    assert run.state is before


def test_spawns_are_uniform_and_one_in_ten_is_a_four():
    rng, places, fours = logic.Rng(1), Counter(), 0
    for _ in range(9000):
        cells, rng, cell = logic.spawn((0, 1, 0, 0), rng, 0.1)
        places[cell] += 1
        fours += cells[cell] == 2
    assert places.keys() == {0, 2, 3} and all(abs(n - 3000) < 150 for n in places.values())
    assert abs(fours - 900) < 90


def test_play_scores_the_tiles_made_and_goes_on_past_2048():
    run = new_run(board="1024 1024 0\n2 2 0\n0 0 0", four_chance=1)
    (first,), (second,) = run.play((("left", 0),)), run.play((("right", 0),))
    assert (first.new_best, second.new_best) == (11, 0)
    assert first.spawn_rank == second.spawn_rank == 2
    assert (run.state.score, run.summary.outcome) == (2052 + second.slide.gain, "playing")


@pytest.mark.parametrize(
    ("rows", "stuck"),
    [("2 4 2  4 2 4  2 4 2", True), ("2 4 2  4 2 4  2 8 8", False), ("2 4 2  4 2 8  2 4 8", False)],
)
def test_a_full_board_plays_on_while_any_neighbours_are_equal(rows, stuck):
    assert logic.new_game(3, 0.1, 1, ranks(rows)).lost == stuck


def test_undo_is_unlimited_restores_the_generator_and_marks_the_score():
    run = new_run(size=8)
    first = run.state
    moves = [logic.DIRECTIONS[i % 4] for i in range(3000)]

    def press(actions):
        for action in actions:
            run.play(((action, 0),))

    press(moves)
    last = run.state
    assert last.moves > 2900 and not run.summary.assisted
    press(["undo"] * 3001)
    assert (run.state.cells, run.state.rng, run.state.score) == (first.cells, first.rng, 0)
    press(moves)
    assert run.state.cells == last.cells and run.summary.assisted


def test_a_stuck_board_is_lost_and_undo_revives_it():
    run = new_run(board="8 16 32\n64 128 256\n0 512 1024")
    assert run.play((("left", 0),))[-1] == logic.Lost() and run.summary.outcome == "lost"
    run.play((("undo", 0),))
    assert run.summary.outcome == "playing"


def drag(pixels, degrees, milliseconds):
    angle = math.radians(degrees)
    return judge(pixels * math.cos(angle), pixels * math.sin(angle), milliseconds / 1000)


def test_the_swipe_judge():
    assert drag(100, 52, 150) == drag(100, 228, 150) == "diagonal"
    assert (drag(16, 0, 140), drag(18, 0, 30), drag(7, 0, 1)) == ("short", "right", "short")
    assert [drag(50, d, 200) for d in (30, 60, 170, 280)] == ["right", "down", "left", "up"]
    dice = random.Random(1).uniform
    seen = Counter(drag(dice(4, 120), dice(0, 360), dice(30, 260)) for _ in range(100_000))
    assert (seen["short"], seen["diagonal"]) == pytest.approx((16_900, 18_500), abs=400)


@pytest.mark.parametrize("direction", logic.DIRECTIONS)
def test_the_drawn_swipe_is_judged_as_the_bots_move(direction):
    for slant in range(-12, 13):
        assert judge(*hud.swipe_of(direction, slant), hud.SWIPE_SECONDS) == direction


def test_the_bots_reference_values(tmp_path):
    assert casual.worth(casual.as_rows(Observation(4, ranks(REFERENCE)))) == pytest.approx(5.8)
    (path := tmp_path / "board.txt").write_text(REFERENCE)
    found = cli("analyze", "2048", path, "--json").json()
    expected = {"left": 8.504, "up": 1.982, "right": 9.432, "down": 9.602}
    assert found["values"] == pytest.approx(expected, abs=0.0005)
    assert (found["best"], found["leaves"]) == ("down", 1660)
    assert cli("analyze", "2048", path, "--set", "depth=3", "--json").json()["leaves"] == 66_350


@pytest.mark.parametrize(
    "data",
    [
        REFERENCE.replace("\n", "  \r\n\r\n").encode("utf-16"),
        ("# mine\n" + REFERENCE.replace(" ", ";").replace("_", ".")).encode("utf-8-sig"),
        REFERENCE.replace(" ", ",\t").replace("_", "0").encode(),
    ],
)
def test_a_board_is_read_as_people_save_it(tmp_path, data):
    (path := tmp_path / "board.txt").write_bytes(data)
    assert cli("analyze", "2048", path, "--json").json()["leaves"] == 1660


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2 2 2\n2 3 2\n2 2 2", "line 2: '3' is not a tile"),
        ("2 2 2\n\n2 2\n2 2 2", "line 3: this row has 2 cells"),
        ("2 2 2\n2 2 2", "line 2: the board ends after 2 rows"),
        ("2 2 2\n" * 4, "line 4: one row too many"),
        ("", "there is no board"),
    ],
)
def test_a_wrong_board_names_its_line_and_cause(tmp_path, text, message):
    (path := tmp_path / "board.txt").write_text(text)
    result = cli("analyze", "2048", path)
    assert result.status == 1 and "board.txt" in result.err and message in result.err
