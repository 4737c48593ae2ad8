"""Routes arrive where they say, the casual bot's features, and the expert's compiled board."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.games.blockfall.bots import casual, expert_board, steering
from gpu_puzzles.games.blockfall.bots.observation import observe
from gpu_puzzles.games.blockfall.rules import grid, placements
from gpu_puzzles.games.blockfall.rules.pieces import KINDS, Piece
from gpu_puzzles.games.blockfall.rules.state import Locked
from gpu_puzzles.games.blockfall.rules.well import Well, with_extra_rows
from tests.games.blockfall.wells import Play, kinds, wells
from tests.support import header


def played(bot, pieces, mode, **options):
    pilot = Autopilot(header("blockfall", mode, player=bot, **options))
    while pilot.playing and pilot.run.state.tally.pieces < pieces:
        pilot.step()
    return pilot.run.state


@given(wells, kinds, kinds, st.integers(1, 20), st.integers(0, 40), st.integers(1, 2), st.data())
def test_a_route_locks_where_it_says_under_any_gravity(well, kind, other, level, late, rules, data):
    board = " ".join(reversed(well.rows)) or ".........."
    play = Play(kind + other, board, rules=rules, level=level, top_speed=20).wait(
        late if level < 9 else 0
    )
    observation, start = observe(play.state), play.state
    found = steering.routes(observation)
    for route in (max(found, key=lambda r: len(r.presses)), data.draw(st.sampled_from(found))):
        play.state, play.log, plan = start, [], steering.follow(observation, route)
        for tick in range(1, plan.ticks + 1):
            play.tick(*(given for at, given in plan.steps if at == tick))
        (locked,) = play.events(Locked)
        assert (locked.piece.cells, locked.award.spin) == (route.piece.cells, route.spin)


def test_fast_gravity_puts_places_out_of_reach():
    def beyond_the_wall(level):
        observation = observe(Play("O", "..X....... " * 12, level=level, top_speed=20).state)
        return [r for r in steering.routes(observation) if r.piece.x == 0 and not r.swap]

    assert beyond_the_wall(1) and not beyond_the_wall(20)


def test_a_bot_sees_only_the_previews_that_are_shown():
    assert observe(Play("TIOLS", previews=2).state).previews == "IO"


def test_the_casual_bot_s_features_on_a_worked_example():
    well = Well.of(["X.XXXXXXX.", "XXXXXXXX..", "XXXX.XXX.."])
    found = casual.features(well.grid, Piece("O", 8, 1))
    # One row clears, leaving XXXX.XXXOO over X.XXXXXXX. with two holes and three one-deep wells.
    assert found == casual.Features(1.5, 2, 2, 14, 2, 3, 2, 1)


def test_the_casual_bot_keeps_going_at_top_speed():
    state = played("casual", 400, "marathon", level=15)
    assert state.outcome == "playing" and state.tally.lines > 150


def fast_placements(well, kind):
    found = np.zeros((expert_board.MOST_PLACEMENTS, 4), np.int64)
    columns, maps = expert_board.columns_of(well.grid), expert_board.new_scratch()
    count = expert_board.placements(columns, KINDS.index(kind), maps, found)
    return [(Piece(kind, x, y, turn), spin) for x, y, turn, spin in found[:count].tolist()]


def best_spins(well, kind):
    """Every resting place with the best spin that the real rules can give it."""
    stack, best = well.grid, {}
    frontier = [grid.entered(stack, kind)]
    seen = set(frontier)
    for piece in frontier:
        if grid.is_resting(stack, piece):
            cells = grid.mask(piece)
            best[cells] = max(best.get(cells, 0), grid.spin(stack, piece))
        moves = (grid.shifted, grid.turned)
        reached = {move(stack, piece, way) for move in moves for way in (-1, 1)}
        fresh = (reached | {grid.lowered(stack, piece, 1)}) - seen
        seen |= fresh
        frontier += fresh
    return best


@settings(max_examples=150)
@given(wells, kinds | st.just("T"))
def test_the_fast_board_finds_the_real_placements_and_spins(well, kind):
    fast = sorted((grid.mask(piece), spin) for piece, spin in fast_placements(well, kind))
    assert fast == sorted(best_spins(well, kind).items())
    counted, _ = placements.resting_places(well.grid, kind)
    assert [cells for cells, _ in fast] == sorted(map(grid.mask, counted))


@given(wells, kinds, st.booleans())
def test_the_fast_board_clears_as_the_rules_do(well, kind, digs):
    shaft = Well.of([*well.rows[:3], *["XXXXXXXXX."] * 3])
    for before in (well, shaft):
        for piece, _ in fast_placements(before, kind):
            columns, after = expert_board.columns_of(before.grid), before.with_piece(piece)
            lines = expert_board.place(columns, KINDS.index(kind), *piece[1:4], digs)
            full = grid.full_rows(after.grid)
            left, _ = after.without(with_extra_rows(full, len(after.rows)) if digs else full)
            assert lines == len(full)
            assert columns.tolist() == expert_board.columns_of(left.grid).tolist()


def test_the_expert_clears_by_fours_and_spins():
    state = played("expert", 120, "marathon", top_speed=8)
    assert state.outcome == "playing" and state.tally.big_lines >= 0.85 * state.tally.lines > 30


@pytest.mark.parametrize("options", [{"hold": False}, {"previews": 0}, {"previews": 1}])
def test_the_expert_plays_on_with_less_to_see(options):
    state = played("expert", 40, "stages", **options)
    assert state.outcome == "playing" and state.tally.lines >= 5
