"""What the view draws between ticks."""

from itertools import combinations

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from gpu_puzzles.fx.cues import Callout
from gpu_puzzles.games.blockfall.view import gems, in_play
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.clock import TICK_RATE
from tests.games.blockfall.wells import tap, wells
from tests.support import new_builder, wait

KEYS = ["left", "right", "clockwise", "anticlockwise", "half_turn", "down", "drop", "swap"]


def centers(builder, time):
    layer = builder.board(time, Look()).layers[gems.materials(meshes=True).stack]
    return np.array([sprite.position for sprite in layer.sprites.values()]).reshape(-1, 2)


@settings(max_examples=25)
@given(
    wells,
    st.sampled_from(["stages", "sprint"]),
    st.sampled_from([1, 10, 15]),
    st.lists(st.tuples(st.sampled_from(KEYS), st.integers(0, 6)), min_size=15, max_size=30),
)
def test_a_piece_is_never_drawn_in_the_stack_or_out_of_line_after_a_lock(well, mode, level, keys):
    board = "\n".join(reversed(well.rows))
    builder = new_builder("blockfall", mode=mode, board=board, level=level)
    run = builder.run
    for key, pause in keys:
        run.play(tuple(tap(key)))
        for _ in range(pause):
            run.play()
        drawn = centers(builder, (run.tick + 0.4) / TICK_RATE)
        if run.state.piece:
            stack, piece = drawn[:-4], drawn[-4:]
            assert np.all(stack % 1 == 0.5)
            assert np.abs(piece[:, 0]).max() < 4.53 and piece[:, 1].min() > -9.53
            assert np.all(np.abs(stack[:, None] - piece).max(axis=2) > 0.97)


def test_a_falling_piece_glides_between_rows():
    builder = new_builder("blockfall", mode="marathon", queue="O")
    wait(builder.run, 1.03)
    run = builder.run
    cells, _ = in_play.pose(run.state.well.grid, run.state.piece, builder.presented.animation, 1.03)
    assert 0.2 < cells[0][1] - run.state.piece.cells[0][1] < 0.8


def test_rows_ease_down_without_passing_through_each_other():
    builder = new_builder("blockfall", board="T.........\nXXX....XXX\nL..LLLL...", queue="I")
    builder.run.play((("drop", 0),))
    wait(builder.run, 0.8)
    tops = []
    for tick in range(67, 84):
        drawn = centers(builder, tick / TICK_RATE)[:6]
        assert all(np.abs(a - b).max() >= 1 for a, b in combinations(drawn, 2))
        tops.append(drawn[5, 1])
    assert tops == sorted(tops, reverse=True) and len(set(tops)) > 10 and tops[-1] == -8.5


def test_four_lines_spins_combos_and_an_emptied_well_each_have_a_call_out():
    def headlines(board, queue, keys):
        builder = new_builder(
            "blockfall", mode="sprint", board=board.replace(" ", "\n"), queue=queue
        )
        builder.run.play(tuple(given for key in keys.split() for given in tap(key)))
        return [
            cue.text for cue in builder.presented.cues if isinstance(cue, Callout) and not cue.at
        ]

    assert headlines("XXXXX.XXXX " * 4, "I", "clockwise drop") == ["FOUR LINES", "ALL CLEAR"]
    assert headlines("XXX....XXX " * 3, "II", "drop drop") == ["COMBO ×1"]
    slot, keys = "XXXX...... XXX...XXXX XXXX.XXXXX", "clockwise " + "down " * 20 + "clockwise drop"
    assert headlines(slot, "T", keys) == ["T-SPIN DOUBLE"]
