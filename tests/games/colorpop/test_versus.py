"""Greys sent, cancelled and fallen, and the expert's answer."""

import pytest

from benchmarks.versus import answer
from gpu_puzzles.games.colorpop.rules import attack
from gpu_puzzles.games.colorpop.rules.attack import Battle
from gpu_puzzles.games.colorpop.rules.events import Buried, ChainEnded, Spawned
from gpu_puzzles.games.colorpop.rules.field import GREY, least_score
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.rng import Rng
from gpu_puzzles.sim.versus.garbage import Attacked
from tests.games.colorpop.fields import LONG_CHAIN, field_of, text_of
from tests.matches import Duel
from tests.support import cli

TWO_LINKS = "..G... .RR... .RRGGG"  # 40 and 320 points
TWO_LINKS_AND_A_REST = "..G... YRR... BRRGGG"


def firing(duel, rows, side=0):
    return duel.change(side, field=field_of(rows), pair=None, wait=1)


def fired(duel, rows, side=0):
    ended = len(duel.events(ChainEnded, side))
    return firing(duel, rows, side).until(lambda: duel.events(ChainEnded, side)[ended:])


@pytest.fixture
def duel():
    return Duel("colorpop")


def test_seventy_points_send_a_grey_and_the_remainder_carries_over(duel):
    fired(duel, TWO_LINKS_AND_A_REST)
    assert (duel.board(1).garbage.ready, duel.board().battle.spare_points) == (5, 10)
    assert fired(duel, "B..... RRRR..").board(1).garbage.ready == 5
    assert fired(duel, "B..... RRRR..").board(1).garbage.ready == 6
    assert duel.board().score == 440 and duel.board().tournament


def test_a_chain_first_cancels_and_what_is_left_falls_after_it(duel):
    fired(duel.threaten(0, ready=8), TWO_LINKS_AND_A_REST)
    assert duel.events(Attacked, 0) == [Attacked(5, 5, True)] and not duel.board(1).garbage.waiting
    assert [sum(event.counts) for event in duel.events(Buried, 0)] == [3]


def test_greys_wait_for_the_end_of_the_chain_and_for_the_pair_to_settle(duel):
    firing(duel, LONG_CHAIN).until(lambda: duel.board(1).garbage.waiting > 30)
    assert not duel.drop(1).wait(30).events(Buried, 1)
    duel.until(lambda: duel.events(ChainEnded, 0)).wait(30)
    waiting = duel.board(1).garbage.ready
    assert waiting > 60 and not duel.events(Buried, 1)
    duel.log.clear()
    duel.drop(1).until(lambda: duel.events(Spawned, 1))
    assert duel.events(Buried, 1) == [Buried((5,) * 6)]
    assert duel.board(1).garbage.ready == waiting - 30
    assert b"".join(duel.board(1).field).count(GREY) == 30


def test_the_rest_of_a_row_falls_in_distinct_random_columns():
    falls = {attack.columns_hit(16, Rng(seed))[0] for seed in range(200)}
    assert len(falls) == 15 and {tuple(sorted(fall)) for fall in falls} == {(2, 2, 3, 3, 3, 3)}


def test_an_emptied_field_adds_thirty_to_the_next_chain_alone(duel):
    totals = [
        fired(duel, rows).board().garbage.sent for rows in (TWO_LINKS, *["B..... RRRR.."] * 2)
    ]
    assert totals == [5, 35, 36]


def test_margin_time(duel):
    points = [Battle(ticks(96 + 16 * step)).points_a_grey for step in range(-1, 14)]
    assert points[:6] == [70, 52, 35, 26, 17, 13] and points[-1] == 1
    assert all(now == max(1, points[i] // 2) for i, now in enumerate(points[2:]))
    assert Battle(ticks(96) - 1).points_a_grey == 70 and Battle(ticks(112) - 1).points_a_grey == 52
    assert duel.wait(7).board().battle.tick == 7
    fired(duel.change(0, battle=Battle(ticks(96))), TWO_LINKS_AND_A_REST)
    assert duel.board().garbage.sent == 360 // 52


def test_analyze_says_what_a_chain_sends(tmp_path):
    (path := tmp_path / "field.txt").write_text(text_of(TWO_LINKS))
    report = cli("analyze", "colorpop", path, "--mode", "versus", "--json").json()
    assert (report["score"], report["garbage"]) == (least_score(2), 5)
    assert "garbage" not in cli("analyze", "colorpop", path, "--json").json()


def test_the_expert_answers_a_chain_with_a_chain():
    assert answer(5000) >= 3
