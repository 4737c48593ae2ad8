"""Rows sent, cancelled and risen, and the bots under attack."""

from itertools import pairwise

import pytest

from benchmarks.versus import WAVE_ROWS, WAVES, rows_dug
from gpu_puzzles.games.blockfall.rules import attack
from gpu_puzzles.games.blockfall.rules.grid import Spin
from gpu_puzzles.games.blockfall.rules.scoring import Tally
from gpu_puzzles.games.blockfall.rules.well import Well
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.versus.garbage import Attacked, Landed
from tests.matches import Duel
from tests.support import cli

TWO_DEEP = "X......... XXXX..XXXX XXXX..XXXX"  # an O clears two lines, and leaves a cell


def sent(lines, spin=Spin.NONE, emptied=False, **tally):
    return attack.rows_sent(Tally(**tally).after_lock(lines, spin, 1, emptied)[1], emptied)


@pytest.mark.parametrize(
    ("spin", "rows"),
    [(Spin.NONE, [0, 0, 1, 2, 4]), (Spin.FULL, [0, 2, 4, 6]), (Spin.MINI, [0, 0, 1])],
)
def test_the_rows_that_each_clear_sends(spin, rows):
    assert [sent(lines, spin) for lines in range(len(rows))] == rows


def test_back_to_back_combos_and_an_emptied_well():
    assert sent(4, last_was_big=True) == 5 and sent(1, Spin.MINI, last_was_big=True) == 1
    assert sent(3, last_was_big=True) == 2 and sent(0, Spin.FULL, last_was_big=True, streak=5) == 0
    combos = [sent(1, streak=before) for before in range(14)]
    assert combos == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]
    assert sent(4, emptied=True, last_was_big=True, streak=6) == 10
    duel = Duel("blockfall", "XXXX..XXXX XXXX..XXXX", queue="O").drop(1)
    assert (duel.board(0).garbage.waiting, duel.board(1).garbage.sent) == (10, 10)


def test_an_attack_cancels_first_and_a_clear_holds_the_rest_back():
    duel = Duel("blockfall", TWO_DEEP, queue="OO").threaten(0, ready=3).drop(0).wait(60)
    assert duel.events(Attacked, 0) == [Attacked(1, 1, False)] and not duel.events(Landed, 0)
    assert [duel.board(side).garbage[1:] for side in (0, 1)] == [(2, 0, 1), (0, 0, 0)]
    assert duel.drop(0).events(Landed, 0) == [Landed(2)]
    assert duel.board(0).well.rows[2:] == ("X...OO....", "....OO....")


def test_attacks_on_one_tick_cross():
    duel = Duel("blockfall", TWO_DEEP, queue="O").drop(0, 1)
    assert [duel.board(side).garbage.waiting for side in (0, 1)] == [1, 1]


def test_ten_rows_rise_at_most_and_a_stack_that_is_pushed_out_loses():
    duel = Duel("blockfall", "X.........").threaten(0, ready=13).drop(0)
    assert duel.events(Landed, 0) == [Landed(10)] and duel.board().garbage.waiting == 3
    assert all(row.count(".") == 1 for row in duel.board().well.rows[:10])
    duel = Duel("blockfall", "X......... " * 15).threaten(0, ready=10).drop(0)
    assert duel.match.winner == 1


def test_the_hole_moves_to_a_random_column_with_chance_three_in_ten():
    state, holes = Duel("blockfall").board(), []
    for _ in range(1000):
        waiting = state.garbage._replace(ready=10)
        state = attack.risen(state._replace(well=Well(), garbage=waiting), [])
        holes += [row.index(".") for row in reversed(state.well.rows)]
    moved = sum(a != b for a, b in pairwise(holes)) / len(holes)
    assert moved == pytest.approx(0.3 * 0.9, abs=0.015) and set(holes) == set(range(10))


def test_gravity_rises_with_time_and_in_overtime_rows_come_by_themselves():
    def after(seconds):
        return Duel("blockfall").change(0, tick=ticks(seconds)).drop(0).board()

    assert [after(seconds).speed for seconds in (19, 20, 100, 419)] == [1, 2, 6, 20]
    assert [after(seconds).garbage.waiting for seconds in (419, 440, 460)] == [0, 10, 40]


def test_the_expert_attacks_and_digs_out():
    flags = ("--bot", "expert", "--opponent", "casual", "--seed", 5000, "--max-moves", 120)
    (game,) = cli("autoplay", "blockfall", *flags, "--json").json()["games"]
    assert game["sent"] >= 0.6 * game["moves"] and not game["rounds_lost"]
    assert rows_dug(5000) >= (WAVES - 1) * WAVE_ROWS
