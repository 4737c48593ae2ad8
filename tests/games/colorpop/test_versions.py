"""What version 2 of the rules changes, and version 1 must go on doing."""

from pathlib import Path

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.colorpop.bots import steering
from gpu_puzzles.games.colorpop.bots.observation import observe
from gpu_puzzles.games.colorpop.rules import events as ev
from gpu_puzzles.games.colorpop.rules.pair import DOWN, MOST_LIFTS, UP
from gpu_puzzles.games.colorpop.view import board
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.sim.run import Run
from tests.games.colorpop.fields import text_of
from tests.support import cli, new_builder, replayed

REPLAYS = Path(__file__).parent / "replays"
BETWEEN_TWO_12S = ".O.O.. " + ".OOO.. " * 11
WALL_OF_13 = "....O. ...OO. " + "..OOO. " * 11
TAPS = [((key, 0),) for key in ("clockwise", "anticlockwise")]
TAPS += [((key, 1), (key, 0)) for key in ("left", "right", "down")]


def started(rows=None, rules=2, **options):
    game, given = catalog.rules("colorpop", rules), rows and Source.of_text(text_of(rows))
    return Run(Replay(Header(game, game.setup("tournament", 3, options, given))))


def played(run, script, ticks):
    return [(t, event) for t in range(1, ticks + 1) for event in run.play(script.get(t, ()))]


def columns_in_reach(run):
    """By any presses at all."""
    states, seen = [run.state], {run.state.pair}
    for state in states:
        for inputs in TAPS:
            after, _ = run.game.step(state._replace(wait=99), inputs)
            if after.pair and after.dealt == 1 and after.pair not in seen:
                seen.add(after.pair)
                states.append(after)
    return {x + 1 for pair in seen for x, _ in pair.cells}


@pytest.mark.parametrize("path", sorted(REPLAYS.iterdir()), ids=lambda path: path.stem)
def test_a_replay_of_version_1_verifies(path):
    assert cli("verify", path).status == 0


@pytest.mark.parametrize(("rules", "placed"), [(1, 2), (2, 1)])
def test_a_drop_that_comes_just_after_a_lock(rules, placed):
    assert replayed(REPLAYS / "late-hard-drop.replay", rules)[0].state.placed == placed


@pytest.mark.parametrize(("late", "placed"), [(11, 1), (12, 2)])
def test_the_drop_guard_lasts_a_tenth_of_a_second(late, placed):
    run = started()
    while not run.state.placed:
        run.play((("down", 1),))
    played(run, {late: (("drop", 0),)}, late)
    assert run.state.placed == placed


@pytest.mark.parametrize(
    ("rows", "rules", "columns"),
    [
        (BETWEEN_TWO_12S, 1, {3}),
        (BETWEEN_TWO_12S, 2, {1, 2, 3, 4, 5, 6}),
        (WALL_OF_13, 1, {1, 2, 3, 4, 5, 6}),
        (WALL_OF_13, 2, {1, 2, 3, 4}),
    ],
    ids=["12s-1", "12s-2", "13-1", "13-2"],
)
def test_the_columns_that_people_and_bots_reach_from_the_top_rows(rows, rules, columns):
    run = started(rows, rules)
    assert columns_in_reach(run) == columns
    start, routes = run.state, steering.routes(observe(run.state), True)
    found = {x + 1 for landing in routes for x, _ in landing}
    assert found == columns if rules == 2 else found <= columns
    for landing, keys in routes.items():
        state, plan = start, steering.steer(observe(start), landing, keys, 0, False)
        for tick in range(1, plan.ticks + 1):
            state, events = run.game.step(state, tuple(i for at, i in plan.steps if at == tick))
        assert [e.pair.landing for e in events if isinstance(e, ev.Landed)] == [landing]


@pytest.mark.parametrize(("rules", "crossed"), [(1, True), (2, False)])
def test_the_replay_that_climbs_a_wall_of_13(rules, crossed):
    run, _ = replayed(REPLAYS / "crosses-13-high-wall.replay", rules)
    assert bool(run.state.field[5]) == crossed


def test_a_quick_turn_lifts_the_pivot_and_still_swaps_when_the_lifts_are_spent():
    run = started(BETWEEN_TWO_12S)
    run.state = run.state._replace(pair=run.state.pair._replace(colors=(1, 2)))
    assert run.play(TAPS[0] * 2)[-1].turn == 2
    assert run.state.pair[:3] == (2, 12, DOWN)
    run = started(".O.O.. " * 12)
    run.state = run.state._replace(pair=run.state.pair._replace(y=5, colors=(1, 2)))
    for swaps in range(1, 3 * MOST_LIFTS):
        run.play(TAPS[0] * 2)
        assert run.state.pair.landing[0][1] == 1 + swaps % 2
    assert run.state.pair[:3] == (2, 5, UP) and run.state.pair.lifts == MOST_LIFTS


@pytest.mark.parametrize(
    ("options", "first", "expected"),
    [
        ({}, (), [(1, 1), (20, 1), (25, 1)]),
        ({"das_ms": 50, "arr_ms": 16}, (), [(1, 1), (7, 1), (9, 1)]),
        ({"arr_ms": 0}, (), [(1, 1), (20, 2)]),
        ({}, (("das_ms", 100), ("arr_ms", 0)), [(1, 1), (13, 2)]),
    ],
)
def test_the_repeat_can_be_set_even_in_mid_game(options, first, expected):
    log = played(started(**options), {1: (*first, ("right", 1))}, 40)
    assert [(tick, event.dx) for tick, event in log] == expected


def test_a_charged_direction_repeats_at_once():
    log = played(started(), {1: (("right", 1), ("charge", 60))}, 10)
    assert [tick for tick, _ in log] == [1, 2, 7]


def test_an_instant_soft_drop_lands_the_pair_but_leaves_it_to_lock_and_the_next_alone():
    log = played(started(soft_drop_ms=0), {1: (("down", 1),)}, 110)
    assert [(t, e.pair.y) for t, e in log if isinstance(e, ev.Shifted)] == [
        (1, 10),
        (2, 0),
        (104, 2),
    ]
    assert [t for t, e in log if isinstance(e, ev.Landed)] == [87]


@pytest.mark.parametrize("ghost", [True, False])
def test_the_ghost_can_be_switched_off(ghost):
    layers = new_builder("colorpop", ghost=ghost).board(0, Look()).layers
    assert bool(layers[board.GHOST].sprites) == ghost
