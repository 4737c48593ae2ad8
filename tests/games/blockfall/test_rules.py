"""Dealing, holding, scoring, modes, losing and board files."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.blockfall.rules import board_file
from gpu_puzzles.games.blockfall.rules.grid import Spin
from gpu_puzzles.games.blockfall.rules.pieces import KINDS
from gpu_puzzles.games.blockfall.rules.scoring import Tally
from gpu_puzzles.games.blockfall.rules.state import (
    Appeared,
    Locked,
    Removed,
    StageCleared,
    StageStarted,
)
from gpu_puzzles.games.blockfall.rules.well import Well
from tests.games.blockfall.wells import Play

SHAFT = "XXXXX.XXXX "  # under an I that has turned clockwise


@given(st.integers(0, 1000))
def test_pieces_come_in_bags_of_seven(seed):
    play = Play("", seed=seed)
    dealt = play.piece.kind
    for _ in range(20):
        play.state = play.state._replace(well=Well())
        assert len(play.state.queue) >= 5
        dealt += play.taps("drop").piece.kind
    assert [sorted(dealt[i : i + 7]) for i in (0, 7, 14)] == [list(KINDS)] * 3


def test_hold_works_once_a_piece_and_can_be_switched_off():
    play = Play("TILO").taps("clockwise swap swap")
    assert (play.state.held, play.piece.kind) == ("T", "I")
    play.taps("drop swap")
    assert (play.state.held, play.piece, play.state.queue[0]) == ("L", Play("T").piece, "O")
    assert Play("TI", hold=False).taps("swap").piece.kind == "T"


@pytest.mark.parametrize(
    ("board", "keys", "lines", "spin", "points"),
    [
        ("XXXX...... XXX...XXXX XXXX.XXXXX", "clockwise sink clockwise", 2, Spin.FULL, 1200),
        ("XXXX...... XXX...XXX. XXXX.XXXXX", "clockwise sink clockwise", 1, Spin.FULL, 800),
        ("XXXX...... XXX...XXX. XXXX.XXXX.", "clockwise sink clockwise", 0, Spin.FULL, 400),
        ("XXX...XXXX XXXX.XXXXX", "clockwise sink clockwise", 2, Spin.NONE, 300),
        (".XXXXXXXXX", "left left left sink clockwise", 1, Spin.MINI, 200),
        (".XXXXXXXX.", "left left left sink clockwise", 0, Spin.MINI, 100),
        (".XXXXXXXXX", "clockwise left left left left sink", 1, Spin.NONE, 100),
        (
            "XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX",
            "sink left left clockwise",
            3,
            Spin.FULL,
            1600,
        ),
        # Only one front corner is filled, but it took the fifth kick.
        (
            "XX........ X......... X.XXXXXXXX X..XXXXXXX X..XXXXXXX",
            "sink left left clockwise",
            2,
            Spin.FULL,
            1200,
        ),
    ],
)
def test_spins(board, keys, lines, spin, points):
    (locked,) = Play("T", board, level=3).taps(keys + " drop").events(Locked)
    assert locked.award[:3] == (lines, spin, 3 * points)


def test_back_to_back_and_combos():
    tally, points = Tally(), []
    for lines, spin in [(4, 0), (0, 0), (2, 2), (4, 0), (1, 0), (4, 0), (0, 2), (1, 1), (3, 0)]:
        tally, award = tally.after_lock(lines, Spin(spin), 1)
        points.append(award.points)
    assert points == [800, 0, 1800, 1250, 200, 950, 400, 300, 550]
    assert (tally.lines, tally.big_lines) == (19, 15)


def test_a_hard_drop_gives_two_points_a_row():
    assert Play("O").taps("down drop").state.tally.score == 1 + 2 * 18


def test_in_stages_a_hard_drop_glides_a_row_a_tick_and_cannot_be_steered():
    play = Play("OO", mode="stages").taps("drop left right right").wait(20)
    assert play.ticks_of(Locked) == [19] and play.state.well.rows == ("....OO....",) * 2


def test_extra_rows_go_but_do_not_count_and_the_clear_keeps_time():
    board = "L......... " + SHAFT * 4 + "JJJ..JJJJJ " + "X.XXXXXXXX " * 3
    play = Play("IT", board, "stages").taps("clockwise drop").wait(130)
    assert play.state.well.rows == ("JJJ..JJJJJ", "L.........")
    assert play.events(Removed)[0].falls == (3, 7) and play.state.progress == 4
    (locked,), (removed,), (appeared,) = map(play.ticks_of, (Locked, Removed, Appeared))
    assert (removed - locked, appeared - removed) == (48, 46)


def test_the_stage_change():
    play = Play("IT", "L......... " + SHAFT * 4, "stages")
    play.state = play.state._replace(progress=7)
    play.taps("clockwise drop").wait(200)
    assert (play.state.well.rows, play.piece, play.state.level) == ((), None, 1)
    play.taps("swap drop").wait(300)
    (cleared,), (started,) = play.ticks_of(StageCleared), play.ticks_of(StageStarted)
    assert started - cleared == 360 and play.ticks_of(Appeared) == [started]
    state = play.state
    assert (state.level, state.speed, state.progress, state.held) == (2, 2, 0, "")
    assert len(state.well.rows) == 3


@given(st.integers(0, 1000), st.integers(1, 99))
def test_rubble_is_a_few_rows_and_none_is_full(seed, stage):
    rows = Play(board=None, mode="stages", seed=seed, stage=stage).state.well.rows
    assert 3 <= len(rows) <= 6 and all(set(row) == {"X", "."} for row in rows)


@pytest.mark.parametrize(("stage", "rows"), [(1, 3), (3, 3), (4, 4), (10, 6), (99, 6)])
def test_rubble_deepens_with_the_stage(stage, rows):
    assert len(Play(board=None, mode="stages", stage=stage).state.well.rows) == rows


def test_marathon_levels_up_every_ten_lines_and_gravity_stops_at_top_speed():
    play = Play("IT", SHAFT * 4, level=4, top_speed=4)
    play.state = play.state._replace(progress=8)
    state = play.taps("clockwise drop").wait(30).state
    assert (state.level, state.progress, state.speed, state.piece.kind) == (5, 2, 4, "T")


def test_sprint_has_no_delay_and_its_clock_stops_at_forty_lines():
    play = Play("II", "XXX....XXX XXX....XXX", "sprint")
    play.state = play.state._replace(progress=38)
    assert play.taps("drop").piece.kind == "I"
    state = play.taps("drop").wait(50).state
    assert (state.outcome, state.tick, state.level) == ("won", 2, 1)


def test_the_two_ways_to_lose():
    tower = "...XXX.... " * 19
    no_room = Play("OO", tower).taps("drop")
    assert (no_room.state.outcome, len(no_room.state.well.rows)) == ("lost", 21)
    assert Play("OO", tower).taps("right right drop").state.outcome == "playing"
    above = Play("IO", "XXXX...... " * 20).taps("left left left drop")
    assert above.state.outcome == "lost"


@pytest.mark.parametrize(
    "data",
    [
        b"T.........\nXX.XXXXXIJ\n",
        b"\xef\xbb\xbf# mine\r\n\r\n..........\r\nt.........  \r\nxx.xxxxxij",
        "T,.,.,.,.,.,.,.,.,.\n,,,\nX\tX\t.\tX\tX\tX\tX\tX\tI\tJ".encode("utf-16"),
    ],
)
def test_a_board_file_as_people_save_it(data):
    assert board_file.read(Source("b", data), "stages").text == "T.........\nXX.XXXXXIJ"


def test_a_full_row_in_a_file_is_named_and_left_out():
    board = board_file.read(Source.of_text("T.........\nXXXXXXXXXX", "b"), "stages")
    assert board.text == "T........." and "b, line 2" in board.remarks[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("..........\n...Q......", "line 2, column 4: 'Q' is not a cell"),
        (".........", "line 1: a row has 10 cells, not 9"),
        ("X.........\n" * 21, "line 21: one row too many"),
    ],
)
def test_a_bad_board_file_is_refused(text, message):
    with pytest.raises(RefusalError, match=message):
        board_file.parse(Source.of_text(text))


def test_the_faster_sprint_scores_more():
    def score(tick):
        play = Play("I", "XXX....XXX", "sprint")
        play.state = play.state._replace(progress=39, tick=tick - 1)
        return play.taps("drop").state.tally.score

    assert score(60 * 120) - score(80 * 120) == 333_333 - 250_000
