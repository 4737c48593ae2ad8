"""Key repeat, gravity and the lock delay, to the tick."""

import pytest

from gpu_puzzles.games.blockfall.rules.state import Appeared, Locked, Moved
from gpu_puzzles.games.blockfall.view.controls import WellControls
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.present.controls import Pointer
from tests.games.blockfall.wells import Play, tap
from tests.support import new_builder

LEFT, RIGHT, DOWN = ("left", 1), ("right", 1), ("down", 1)
LEFT_UP, RIGHT_UP = ("left", 0), ("right", 0)
TURN = ("clockwise", 0)


def shifts(play):
    return [(t, e.dx) for t, e in play.log if isinstance(e, Moved) and e.dx]


def falls(play):
    return [(t, -e.dy) for t, e in play.log if isinstance(e, Moved) and e.dy]


# The delay is 18 ticks and the interval 4. A T appears 3 cells from the left and 4 from the right.
SHIFTS = {
    "a held key repeats": ({}, {1: [RIGHT]}, [(1, 1), (19, 1), (23, 1), (27, 1)]),
    "a press and release in one tick": ({}, {1: [LEFT, LEFT_UP]}, [(1, -1)]),
    "two taps in one tick": ({}, {1: tap("left") * 2}, [(1, -1), (1, -1)]),
    "hold right and tap left": (
        {},
        {1: [RIGHT], 21: [LEFT], 25: [LEFT_UP]},
        [(1, 1), (19, 1), (21, -1), (43, 1), (47, 1), (51, 1)],
    ),
    "the later direction wins": (
        {},
        {1: [RIGHT], 5: [LEFT]},
        [(1, 1), (5, -1), (23, -1), (27, -1), (31, -1)],
    ),
    "letting go of the earlier one changes nothing": (
        {},
        {1: [RIGHT], 5: [LEFT], 20: [RIGHT_UP]},
        [(1, 1), (5, -1), (23, -1), (27, -1), (31, -1)],
    ),
    "turning while shifting": (
        {},
        {1: [RIGHT], 10: [TURN], 21: [TURN, *tap("down")]},
        [(1, 1), (19, 1), (23, 1), (27, 1)],
    ),
    "a repeat rate of 0": ({"arr_ms": 0}, {1: [RIGHT]}, [(1, 1), (19, 3)]),
    "a tap back from the wall at a rate of 0": (
        {"arr_ms": 0},
        {1: [RIGHT], 30: tap("left")},
        [(1, 1), (19, 3), (30, -1), (48, 1)],
    ),
    "the system's own repeat": (
        {},
        {tick: [RIGHT] for tick in range(1, 60, 3)},
        [(1, 1), (19, 1), (23, 1), (27, 1)],
    ),
    "handling changed in mid-game": (
        {},
        {1: [("das_ms", 50), ("arr_ms", 8)], 2: [RIGHT]},
        [(2, 1), (8, 1), (9, 1), (10, 1)],
    ),
}


@pytest.mark.parametrize(("options", "script", "expected"), SHIFTS.values(), ids=SHIFTS)
def test_shifts(options, script, expected):
    play = Play(**options)
    for tick in range(1, 70):
        play.tick(*script.get(tick, ()))
    assert shifts(play) == expected


def test_a_direction_held_through_a_clear_is_charged_for_the_next_piece():
    play = Play("IT", "XXX....XXX").taps("drop").tick(RIGHT).wait(45)
    (appeared,) = play.ticks_of(Appeared)
    assert appeared == 1 + 30
    assert shifts(play) == [(appeared + 1 + 4 * n, 1) for n in range(4)]


def test_a_turn_and_a_hold_pressed_during_a_clear_go_to_the_next_piece():
    play = Play("ITL", "XXX....XXX").taps("drop swap clockwise drop").wait(30)
    assert (play.state.held, play.piece.kind, play.piece.turn) == ("T", "L", 1)


def test_gravity_takes_a_second_a_row_at_level_one():
    assert falls(Play().wait(250)) == [(120, 1), (240, 1)]


@pytest.mark.parametrize("pressed", [60, 119, 120])
def test_down_moves_one_row_and_restarts_gravity_even_on_its_tick(pressed):
    play = Play().wait(pressed - 1).taps("down").wait(125)
    assert falls(play) == [(pressed, 1), (pressed + 120, 1)]
    assert play.state.tally.score == 1


def test_held_down_repeats_and_never_acts_with_gravity():
    play = Play().wait(119).tick(DOWN).wait(20)
    assert falls(play) == [(120, 1), (132, 1), (136, 1), (140, 1)]
    assert falls(Play(soft_drop_ms=0).tick(DOWN).wait(3)) == [(1, 1), (2, 18)]


@pytest.mark.parametrize("level", [8, 12, 15])
def test_holding_down_is_never_slower_than_gravity(level):
    held, free = Play(level=level).tick(DOWN).wait(14), Play(level=level).wait(15)
    assert held.piece.y <= free.piece.y


def test_a_piece_locks_half_a_second_after_it_lands_even_with_down_held():
    assert Play().taps("sink").wait(70).ticks_of(Locked) == [61]
    assert Play().taps("sink").tick(DOWN).wait(70).ticks_of(Locked) == [61]


def test_the_lock_delay_is_reset_fifteen_times_and_no_more():
    play = Play().taps("sink")
    for move in range(17):
        play.wait(19).taps(("left", "right")[move % 2])
    assert play.wait(60).ticks_of(Locked) == [1 + 15 * 20 + 60]


def test_a_move_into_the_wall_resets_nothing_and_a_lower_row_renews_the_delay():
    assert Play().taps("left left left sink").wait(30).taps("left").wait(40).ticks_of(Locked) == [
        64
    ]
    play = Play("O", "....XX....").taps("sink").wait(50).taps("left left down").wait(70)
    assert play.ticks_of(Locked) == [54 + 60]


def test_a_lower_row_gives_all_fifteen_resets_back():
    play = Play("O", "....XX....").taps("sink " + "left right " * 8 + "left left down")
    assert play.wait(40).taps("left").wait(70).ticks_of(Locked) == [61 + 60]


def test_turning_for_ever_cannot_put_off_the_lock():
    play = Play("I", level=15)
    for _ in range(200):
        play.taps("clockwise").wait(3)
    assert play.ticks_of(Locked)


def test_the_system_s_repeat_of_a_key_gives_no_input():
    controls = WellControls(None)
    assert [controls.press("drop", None) for _ in range(3)] == [(("drop", 0),), (), ()]
    controls.release("drop", None)
    assert controls.press("drop", None) == (("drop", 0),)


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ([(0, 0)], ["clockwise"]),
        ([(1.2, 0.1), (2.3, 0), (3.1, 0.4)], ["right"] * 3),
        ([(-2.5, 0), (-0.9, 0)], ["left", "left", "right"]),
        ([(0.4, 3), (1.3, 7)], ["drop"]),
        ([(0, -5)], ["swap"]),
    ],
)
def test_the_pointer_sends_the_same_inputs_as_the_keys(path, expected):
    camera = new_builder("blockfall").frame(0, (1280, 720), Look()).view.camera
    controls, sent = WellControls(None), []
    steps = [("press", (0, 0)), *(("move", cell) for cell in path), ("release", path[-1])]
    for kind, (x, y) in steps:
        at = (600 + x * camera.scale, 300 + y * camera.scale)
        button = "none" if kind == "move" else "left"
        sent += controls.pointer(Pointer(kind, button, at, at, camera, 0.0), None)
    assert sent == [given for action in expected for given in tap(action)]
