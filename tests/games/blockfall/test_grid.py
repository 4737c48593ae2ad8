"""Collision, turning, clearing and the published placement counts."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpu_puzzles.games.blockfall.rules import gravity, grid, placements
from gpu_puzzles.games.blockfall.rules.pieces import HEIGHT, KICKS, KINDS, WIDTH, Piece, appearing
from gpu_puzzles.games.blockfall.rules.state import Locked
from gpu_puzzles.games.blockfall.rules.well import Well, with_extra_rows
from tests.games.blockfall.wells import Play, kinds, open_rows, wells
from tests.support import cli

COUNTS = {"I": 17, "IO": 153, "IOL": 5266, "T": 34, "TI": 600, "TIO": 5578, "III": 5069}
# The other way to state the kicks: five offsets for each position. A kick is their difference.
OFFSETS = (
    ((0, 0),) * 5,
    ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2)),
    ((0, 0),) * 5,
    ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)),
)
LONG_OFFSETS = (
    ((0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)),
    ((-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)),
    ((-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)),
    ((0, 1), (0, 1), (0, 1), (0, -1), (0, 2)),
)


def is_free(well, cells):
    """Collision the slow way, from the letters."""
    return all(
        0 <= x < WIDTH and y >= 0 and (y >= len(well.rows) or well.rows[y][x] == ".")
        for x, y in cells
    )


@pytest.mark.parametrize(("queue", "count"), COUNTS.items())
def test_placement_counts_on_an_empty_board(tmp_path, queue, count):
    (board := tmp_path / "empty.txt").write_text("..........\n")
    result = cli("analyze", "blockfall", board, "--set", f"queue={queue}", "--json").json()
    assert result["placements"] == count


def test_a_queue_with_too_many_placements_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(placements, "MOST_WELLS", 100)
    (board := tmp_path / "empty.txt").write_text("")
    result = cli("analyze", "blockfall", board, "--set", "queue=TTT")
    assert result.status == 2 and "2 pieces at most" in result.err


@pytest.mark.parametrize(("kind", "offsets"), [("T", OFFSETS), ("I", LONG_OFFSETS)])
@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("turn", range(4))
def test_the_kicks_follow_from_the_rotation_system_s_offsets(kind, offsets, turn, way):
    moves = np.subtract(offsets[turn], offsets[(turn + way) % 4])
    assert np.array_equal(KICKS[kind, turn, way], moves - moves[0])


def test_gravity_follows_its_formula():
    for level, microseconds in enumerate(gravity.MICROSECONDS_A_ROW, 1):
        assert microseconds == round(1e6 * (0.8 - 0.007 * (level - 1)) ** (level - 1))


@pytest.mark.parametrize("kind", KINDS)
def test_an_empty_well_has_room_and_a_piece_appears_centred_and_flat(kind):
    xs, ys = zip(*appearing(kind).cells, strict=True)
    assert (min(xs), max(xs)) == {"I": (3, 6), "O": (4, 5)}.get(kind, (3, 5))
    assert min(ys) == HEIGHT and ys.count(HEIGHT) >= 2
    assert Play(kind).piece == appearing(kind).moved(0, -1)


@given(wells, kinds, st.integers(-2, 9), st.integers(-2, 22), st.integers(0, 3))
def test_fitting_agrees_with_the_letters(well, kind, x, y, turn):
    piece = Piece(kind, x, y, turn)
    assert grid.fits(well.grid, piece) == is_free(well, piece.cells)


@given(wells, kinds, st.lists(st.sampled_from(["left", "right", "clockwise", "down"]), max_size=12))
def test_ghost_hard_drop_glide_and_descent_agree(well, kind, moves):
    def steered(mode):
        board = " ".join(reversed(well.rows)) or ".........."
        return Play(kind, board, mode).taps(" ".join(moves))

    piece = steered("marathon").piece
    assert is_free(well, piece.cells)
    ghost = grid.lowered(well.grid, piece)
    while is_free(well, piece.moved(0, -1).cells):
        piece = piece.moved(0, -1)
    assert ghost == piece
    assert steered("marathon").taps("sink").piece == ghost
    assert steered("marathon").taps("drop").events(Locked)[0].piece == ghost
    assert steered("stages").taps("drop").wait(22).events(Locked)[0].piece == ghost


@given(kinds, st.integers(0, 17), st.integers(0, 3))
def test_a_ledge_of_one_cell_stops_a_piece(kind, height, cell):
    piece = appearing(kind)
    x = piece.cells[cell][0]
    well = Well.of(["." * WIDTH] * height + [("." * x + "X").ljust(WIDTH, ".")])
    assert (x, height + 1) in grid.lowered(well.grid, piece).cells


@given(st.lists(open_rows | st.just("X" * WIDTH), max_size=20), st.booleans())
def test_what_is_left_after_a_clear_and_how_far_each_row_fell(rows, extra):
    well = Well.of(rows)
    full = [y for y, row in enumerate(well.rows) if "." not in row]
    others = [y for y in range(len(well.rows)) if y not in full]
    gone = sorted(full + others[: max(0, len(full) - 1) * extra])
    removed = grid.full_rows(well.grid)
    removed = with_extra_rows(removed, len(well.rows)) if extra else removed
    assert list(removed) == gone

    left, falls = well.without(removed)
    kept = [y for y in range(len(well.rows)) if y not in gone]
    assert left == Well.of(well.rows[y] for y in kept)
    assert list(falls) == [sum(g < y for g in gone) for y in kept][: len(left.rows)]
