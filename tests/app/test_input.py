import pytest

from gpu_puzzles.app.input.pads import PadEvent
from gpu_puzzles.app.input.wheel import Wheel
from gpu_puzzles.app.screens.base import Mouse


def notches(scrolls, gap=0.01):
    wheel = Wheel()
    return [wheel.turn(scroll, index * gap) for index, scroll in enumerate(scrolls)]


def test_fractions_add_up_to_notches():
    assert sum(notches([1 / 30] * 30)) == 1
    assert sum(notches([-1 / 8] * 24)) == -3
    assert notches([1, 1, -1, 4]) == [1, 1, -1, 1]
    assert notches([0.1, 0.1, 0.1], gap=0.5) == [1, 1, 1]
    assert not any(notches([0.02, -0.03, 0.04]))


def test_a_notch_in_thirty_fractions_turns_the_menu_once(rig):
    rig.perform("home")
    rig.frame(rig.size)
    for notch in notches([-1 / 30] * 30):
        rig.mouse(Mouse("scroll", "none", (1, 1), (1, 1), 0.0, -1 / 30, notch))
    assert rig.run().said.startswith("Menu · Color Pop")


@pytest.mark.parametrize("lost", ["focused", "visible"])
def test_pads_steer_only_a_window_that_has_the_keyboard(rig, lost):
    run = rig.play("2048").session.run
    setattr(rig, lost, False)
    rig.tap("pad:dpleft", "pad:dpup").pad(PadEvent(1, "dpdown", 1.0))
    assert not run.replay.inputs
    setattr(rig, lost, True)
    rig.pad(PadEvent(1, "dpdown", 0.0))
    assert not rig.run().screen.session.run.replay.inputs
    assert rig.tap("pad:dpleft").screen.session.run.replay.inputs


def ticks_of(rig, events, frame_seconds=0.05):
    run = rig.play("blockfall").session.run
    for seconds, handle, key in events:
        rig.input_seconds = seconds
        handle(key)
    rig.update(frame_seconds)
    return {tick: [*inputs] for tick, inputs in run.replay.inputs.items()}


def test_the_inputs_of_one_frame_keep_their_own_ticks(rig):
    events = [(0.001, rig.key_down, "LEFT"), (0.02, rig.key_up, "LEFT")]
    assert ticks_of(rig, [*events, (0.045, rig.key_down, "RIGHT")]) == {
        1: [("left", 1)],
        3: [("left", 0)],
        6: [("right", 1)],
    }


def test_no_input_waits_for_a_later_frame_or_passes_another(rig):
    events = [(0.3, rig.key_down, "LEFT"), (0.0, rig.key_up, "LEFT")]
    assert ticks_of(rig, events, 0.02) == {2: [("left", 1), ("left", 0)]}
