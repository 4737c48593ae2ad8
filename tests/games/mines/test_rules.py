import math
import random
from collections import Counter

import ms_toollib
import pytest

from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.games.mines.bots import review
from gpu_puzzles.games.mines.game import GAME, PRESETS
from gpu_puzzles.games.mines.rules import logic, no_guess
from gpu_puzzles.games.mines.rules.clicks import least_clicks
from gpu_puzzles.games.mines.rules.grid import COVERED, FLAG, MINE, QUESTION
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.sim.rng import Rng
from gpu_puzzles.sim.run import Run
from tests.support import header, new_builder

BOARD = "*....\n.....\n...*.\n.....\n....*"


def start(mode=None, seed=1, board=None, **options):
    return GAME.start(header("mines", mode, seed, board, **options).setup)


def play(state, *inputs):
    for given in inputs:
        state, _ = logic.step(state, (given,))
    return state


def matrix(state):
    numbers = [-1 if number == MINE else number for number in state.layout]
    return [numbers[i : i + state.width] for i in range(0, len(numbers), state.width)]


@pytest.mark.parametrize("mode", PRESETS)
def test_every_first_cell_opens_a_zero_among_exactly_the_mines_promised(mode):
    width, height, mines = PRESETS[mode]
    for cell in range(width * height):
        state = play(start(mode, seed=cell), ("open", cell))
        assert state.cells[cell] == 0 and state.layout.count(MINE) == mines


def test_every_other_cell_is_as_likely_to_get_a_mine():
    state = start(width=5, height=5, mines=2)
    laid = Counter(cell for seed in range(4000) for cell in logic.scatter(state, 12, Rng(seed))[0])
    assert len(laid) == 16 and all(abs(count - 500) < 80 for count in laid.values())


def test_the_densest_board_still_opens_and_one_more_mine_is_refused():
    assert play(start(width=5, height=5, mines=16), ("open", 12)).outcome == "won"
    with pytest.raises(WrongCallError, match="5 × 5 board takes at most 16"):
        start(width=5, height=5, mines=17)


def test_the_largest_board_floods_in_one_step():
    state = play(start(width=200, height=200, mines=1), ("open", 0))
    assert (state.opened, state.outcome) == (39_999, "won")


def test_marks_cycle_and_do_not_start_the_game():
    state, marks = start(), []
    for _ in range(4):
        state = play(state, ("flag", 3))
        marks.append(state.cells[3])
    assert marks == [FLAG, QUESTION, COVERED, FLAG]
    assert (state.layout, state.ticks, state.mines_left) == (b"", 0, 9)
    assert play(state, ("question_marks", 0), ("flag", 3)).cells[3] == COVERED
    assert play(state, *(("flag", cell) for cell in range(10, 21))).mines_left == -2


def test_a_flag_protects_from_clicks_and_floods_and_a_question_mark_does_not():
    state = play(start(board=BOARD), ("flag", 15), ("flag", 16), ("flag", 16), ("open", 15))
    assert state.opened == 0
    state = play(state, ("open", 20))
    assert (state.cells[15], state.cells[16]) == (FLAG, 0)


@pytest.mark.parametrize("action", ["open", "chord"])
def test_a_chord_needs_exactly_its_flags_and_loses_on_a_wrong_one(action):
    state = play(start(board=BOARD), ("open", 1))
    assert play(state, (action, 1)).opened == 1
    assert play(state, ("flag", 0), ("flag", 2), (action, 1)).opened == 1
    right = play(state, ("flag", 0), (action, 1))
    assert right.outcome == "playing" and all(right.cells[c] < COVERED for c in (2, 5, 6, 7))
    assert play(state, ("flag", 0), ("flag", 2), ("flag", 2), (action, 1)).cells == right.cells
    wrong = play(state, ("flag", 2), (action, 1))
    assert (wrong.outcome, wrong.hit, wrong.cells[2]) == ("lost", 0, FLAG)
    assert play(state, ("chord", 0)).outcome == "playing", "only a number chords"


def test_the_timer_runs_from_the_first_opening_to_the_win_and_speed_scores():
    def won_after(idle):
        state = play(start(board=BOARD), *[("aim", 0)] * 50, ("open", 1), *[("aim", 0)] * idle)
        for cell in least_clicks(state.layout, 5):
            state = play(state, ("open", cell)) if state.cells[cell] == COVERED else state
        return state

    quick, slow = won_after(0), won_after(120)
    assert quick.outcome == "won" and quick.mines_left == 0
    assert quick.ticks == quick.clicks - 1 and slow.ticks == quick.ticks + 120
    assert play(quick, ("open", 0)) == quick
    assert quick.score > slow.score > logic.POINTS_PER_CELL * quick.safe_cells
    at_par = quick._replace(ticks=22 * 120 // 4)
    assert at_par.score == 22 * (10 + 100 // 2)
    result = review.result(slow)
    assert result.solved == result.bbbv
    assert result.per_second == pytest.approx(result.bbbv * 120 / slow.ticks)
    assert result.efficiency == result.bbbv / slow.clicks


def test_3bv_agrees_with_ms_toollib():
    dice = random.Random(1)
    for seed in range(150):
        width, height = dice.randint(5, 30), dice.randint(5, 30)
        mines = dice.randint(1, width * height // 3)
        state = play(start(seed=seed, width=width, height=height, mines=mines), ("open", 0))
        assert GAME.bots.figures(state)["bbbv"] == ms_toollib.cal_bbbv(matrix(state))


def test_a_loss_says_whether_a_safe_move_existed():
    tossed = play(start(board="*.\n..\n..\n.."), ("open", 7), ("open", 0))
    assert review.analyze_loss(tossed) == ((), 0.5, True)
    careless = play(start(board=".*.\n...\n...\n..."), ("open", 11), ("open", 1))
    assert review.analyze_loss(careless) == ((0, 2), 1.0, True)


@pytest.mark.parametrize("seed", range(12))
def test_ms_toollib_can_clear_a_no_guess_board(seed):
    """About one board in nine ends on the mine counter, and it fails those. These twelve do not."""
    first = seed * 41
    waiting = play(start("expert", seed, no_guess=True), ("open", first), ("open", 7), ("flag", 8))
    assert no_guess.is_due(waiting) and (waiting.ticks, waiting.clicks) == (0, 1)
    state, _ = logic.step(waiting, no_guess.search(waiting))
    assert state.cells[first] == 0 and state.layout.count(MINE) == 99
    assert ms_toollib.is_solvable(matrix(state), *divmod(first, 30))


def test_the_largest_no_guess_board_arrives_whole_in_one_tick():
    side = math.isqrt(no_guess.MOST_CELLS)
    mines = side * side * no_guess.MOST_MINES_PERCENT // 100
    run = Run(Replay(header("mines", width=side, height=side, mines=mines, no_guess=True)))
    run.play((("open", 0),))
    run.play(tuple(("lay", side * side - 1 - back) for back in range(mines)))
    assert run.state.layout.count(MINE) == mines


def test_a_failed_search_is_announced_and_lays_nothing(monkeypatch):
    waiting = play(start(no_guess=True), ("open", 0))
    assert play(waiting, ("lay", 40)).layout == b"", "too few mines are not a board"
    beside = tuple(("lay", cell) for cell in range(1, 11))
    assert logic.step(waiting, beside)[0].layout == b"", "the first click must open a zero"
    monkeypatch.setattr(no_guess._Draft, "solves_untouched", lambda d: setattr(d, "mends", 999))
    state, events = logic.step(waiting, no_guess.search(waiting))
    assert [type(event) for event in events] == [logic.SearchFailed]
    assert state.layout == b"" and not no_guess.is_due(state)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"width": 51, "height": 50}, "at most 2500 cells"), ({"mines": 21}, "at most 20 mines")],
)
def test_no_guess_states_its_limits(options, cause):
    with pytest.raises(WrongCallError, match=cause):
        start(no_guess=True, **options)


def test_a_loss_on_a_large_board_names_safe_cells_near_the_mine():
    run = new_builder("mines", mode="custom", width=200, height=200, mines=3000).run
    run.play((("open", 20100),))
    run.play((("open", run.state.layout.index(MINE, 20100)),))
    state = run.state
    found = review.analyze_loss(state)
    assert found.safe and not found.exact
    assert all(state.layout[cell] != MINE and state.cells[cell] == COVERED for cell in found.safe)
    distances = [math.dist(divmod(cell, 200), divmod(state.hit, 200)) for cell in found.safe]
    assert distances == sorted(distances)
