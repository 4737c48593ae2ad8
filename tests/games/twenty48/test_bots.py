"""The expert's fast boards against the real rules, and its play."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.games.twenty48.bots import casual
from gpu_puzzles.games.twenty48.bots import expert_bitboard as bitboard
from gpu_puzzles.games.twenty48.bots import expert_grid as grid
from gpu_puzzles.games.twenty48.bots.expert import ExpertBot
from gpu_puzzles.games.twenty48.bots.expert_lines import line_worth
from gpu_puzzles.games.twenty48.bots.observation import Observation
from gpu_puzzles.games.twenty48.rules import logic
from gpu_puzzles.sim.clock import ticks
from tests.support import cli, header


def boards(size, highest):
    ranks = st.integers(0, 3) | st.integers(0, highest)
    return st.tuples(*[ranks] * size**2)


def worth(cells):
    lines = logic.lines(4, "left") + logic.lines(4, "up")
    return sum(line_worth(np.array([cells[cell] for cell in line])) for line in lines)


def plain_values(cells, depth, four_chance):
    """Expectimax on the real rules, with no table, memo or pruning."""
    values = {}
    for direction in logic.DIRECTIONS:
        after = logic.slide(cells, 4, direction).cells
        if after != cells:
            values[direction] = plain_expected(after, depth, four_chance)
    return values


def plain_expected(cells, depth, four_chance):
    if depth <= 0:
        return worth(cells)
    empty, total = [cell for cell, rank in enumerate(cells) if not rank], 0
    for cell in empty:
        for rank, chance in ((1, 1 - four_chance), (2, four_chance)):
            spawned = (*cells[:cell], rank, *cells[cell + 1 :])
            values = plain_values(spawned, depth - rank, four_chance)
            total += chance * max(values.values(), default=0)
    return total / len(empty)


@given(boards(4, 15).filter(bitboard.fits))
def test_the_bitboard_moves_and_values_as_the_rules_do(cells):
    board, rows = bitboard.pack(cells), bitboard.row_table()
    slid = [logic.slide(cells, 4, direction).cells for direction in logic.DIRECTIONS]
    assert list(bitboard.moves(board, rows)) == [bitboard.pack(after) for after in slid]
    assert bitboard.worth(board, rows) == pytest.approx(worth(cells), abs=8)


@given(st.integers(3, 8).flatmap(lambda size: st.tuples(st.just(size), boards(size, 30))))
def test_the_grid_moves_as_the_rules_do(case):
    size, cells = case
    board, line = np.array(cells), np.empty(size, np.int64)
    for direction, its_cells in zip(logic.DIRECTIONS, grid.line_cells(size), strict=True):
        after, expected = np.empty_like(board), logic.slide(cells, size, direction).cells
        assert grid.slide(board, after, its_cells, line) == (expected != cells)
        assert tuple(after) == expected


def test_a_line_has_the_published_worth():
    bulk = 11 * (3**3.5 + 2 * 1**3.5)
    assert line_worth(np.array([3, 1, 0, 1])) == pytest.approx(200_000 + 270 + 1400 - 47 - bulk)


@pytest.mark.parametrize("four_chance", [0.1, 0.7])
def test_both_searches_agree_with_plain_expectimax(four_chance):
    # With tiles this small no move is poor enough to be searched less deeply.
    cells = (1, 0, 0, 1, 2, 1, 0, 0, 1, 2, 1, 0, 2, 1, 2, 1)
    expected = pytest.approx(plain_values(cells, 2, four_chance), abs=10)
    assert bitboard.BitboardSearch(four_chance).values(cells, 2)[0] == expected
    assert grid.GridSearch(4, four_chance).values(cells, 2)[0] == expected


def test_a_plan_does_not_depend_on_what_was_searched_before():
    setup = header("2048").setup
    observation = Observation(4, (11, 10, 9, 8, 3, 4, 5, 6, 1, 2, 0, 0, 0, 0, 1, 0))
    used = ExpertBot(setup)
    used.analyze(observation)
    assert used.plan(observation) == ExpertBot(setup).plan(observation)


def test_a_demo_opens_before_2048_and_gets_there_at_a_pace_to_follow():
    pilot = Autopilot(header("2048", seed=1, player="expert"))
    opening, before = pilot.lead_in(), pilot.run.state
    pilot.play_until(opening + ticks(20))
    assert (max(before.cells), max(pilot.run.state.cells)) == (10, 11)
    assert 70 <= pilot.run.state.moves - before.moves <= 80


@pytest.mark.parametrize("size", [3, 5, 8])
def test_other_sizes_play(size):
    arguments = ("autoplay", "2048", "--bot", "expert", "--seed", 1, "--set", f"size={size}")
    (game,) = cli(*arguments, "--max-moves", 80, "--json").json()["games"]
    assert (game["moves"], game["outcome"]) == (80, "playing")


@pytest.mark.parametrize("top", [2**15, 2**20])
def test_tiles_past_32768_are_merged(top):
    board = f"{top} {top // 2} {top // 4} {top // 4}\n8 4 2 0\n2 0 0 0\n0 0 0 0\n"
    pilot = Autopilot(header("2048", board=board, player="expert"))
    pilot.play_until(ticks(10))
    assert 1 << max(pilot.run.state.cells) == 2 * top


def test_analyze_takes_the_one_way_out_and_knows_a_lost_board(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text("8 16 32 64\n16 8 64 128\n32 64 128 256\n0 8 16 512\n")
    found = cli("analyze", "2048", path, "--bot", "expert", "--json").json()
    assert found["values"].keys() == {"left", "down"}
    assert found["best"] == "down" and found["values"]["left"] == 0 and found["depth"] > 2
    path.write_text("2 4 2 4\n4 2 4 2\n2 4 2 4\n4 2 4 2\n")
    found = cli("analyze", "2048", path, "--bot", "expert", "--json").json()
    assert (found["values"], found["best"]) == ({}, None)


ALL_TWOS = Observation(8, (1,) * 64)


@pytest.fixture
def leaves(monkeypatch):
    """Counts them over all searches, and fails one that runs away."""
    count, last_chance = [0], casual.Search._last_chance

    def counted(search, rows):
        count[0] += len(casual.SPAWNS) * sum(row.count(0) for row in rows)
        assert count[0] < 4 * casual.LEAF_BUDGET
        return last_chance(search, rows)

    monkeypatch.setattr(casual.Search, "_last_chance", counted)
    return count


def test_the_casual_bot_looks_less_far_on_a_full_board_that_merges(leaves):
    plan = casual.CasualBot(header("2048", size=8, depth=4).setup).plan(ALL_TWOS)
    two_deep = casual.analyze(ALL_TWOS, 2)
    assert plan.note["values"] == pytest.approx(two_deep["values"], abs=0.001)


def test_analyze_refuses_a_search_that_merges_make_too_large(leaves):
    result = cli("analyze", "2048", "2 2 2 2 2 2 2 2\n" * 8, "--set", "depth=4")
    assert result.status == 2 and "lower depth" in result.err


def test_analyze_stops_at_its_limit_where_the_first_moves_did_not_foretell_it(monkeypatch):
    cascade = Observation(4, (1, 1, 3, 5, 5, 2, 4, 7, 2, 3, 5, 9, 3, 4, 6, 8))
    first, second = (casual.analyze(cascade, depth)["leaves"] for depth in (1, 2))
    monkeypatch.setattr(casual, "MOST_ANALYZED_LEAVES", first)
    assert second > 2 * first
    with pytest.raises(WrongCallError, match="lower depth"):
        casual.analyze(cascade, 2)
