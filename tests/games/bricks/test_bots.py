"""The expert's foresight against the real rules, and its play."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.games.bricks.bots import expert_catches
from gpu_puzzles.games.bricks.bots.expert import ExpertBot
from gpu_puzzles.games.bricks.bots.expert_catches import Catch, Span
from gpu_puzzles.games.bricks.bots.expert_foresight import forecast
from gpu_puzzles.games.bricks.bots.note import RouteNote
from gpu_puzzles.games.bricks.game import GAME
from gpu_puzzles.games.bricks.rules import logic
from gpu_puzzles.games.bricks.rules.physics import PADDLE, Ball
from gpu_puzzles.games.bricks.rules.state import Bounced
from gpu_puzzles.games.bricks.view import prediction
from gpu_puzzles.sim.clock import ticks
from tests.support import header

EMPTY = "..............\n"


def start(**setup):
    return GAME.start(header("bricks", **setup).setup)


def until_a_return(state):
    """The expert plays from here to its first return, or until the level or a life is over."""
    bot = ExpertBot(header("bricks").setup)
    while state.balls and not state.returns:
        plan = bot.plan(GAME.bots.observe(state))
        for delay in range(1, plan.ticks + 1):
            state, _ = logic.step(state, tuple(given for at, given in plan.steps if at == delay))
    return state


def test_a_bot_cannot_tell_where_the_capsules_are_or_what_comes_next():
    assert GAME.bots.observe(start(seed=1)) == GAME.bots.observe(start(seed=2))
    assert not GAME.bots.observe(start()).state.course.levels


@settings(max_examples=25)
@given(level=st.integers(1, 14), x=st.integers(0, 560))
def test_the_first_landing_is_foreseen_through_the_bricks(level, x):
    state = start(level=level)
    for tick in range(60):
        state, _ = logic.step(state, (("launch", 0),) if tick == 59 else (("target", x),))
    landing = forecast(GAME.bots.observe(state).state, ticks(60)).landings[0]
    contacts = []
    while not contacts:
        state, events = logic.step(state._replace(capsules=()), (("target", round(landing.x)),))
        contacts = [
            e.contact for e in events if isinstance(e, Bounced) and e.contact.what == PADDLE
        ]
        assert state.tick <= landing.tick + 1
    assert state.tick >= landing.tick and contacts[0].x == pytest.approx(landing.x, abs=4)


def test_the_tour_gives_up_one_ball_for_two_and_leaves_time_for_the_next():
    lone, first = Catch(30, Span(48, 60), 1), Catch(32, Span(400, 490), 1)
    tour = expert_catches.best_tour(start(), [lone, first, Catch(37, Span(500, 512), 1)])
    assert [catch.tick for catch in tour] == [32, 37]
    assert tour[0].span == (476, 490)


def test_after_missing_a_spare_ball_it_goes_for_the_other():
    slipping_past, far_off = Ball(0, 320, 29, 0, -190), Ball(1, 60, 240, 0, -190)
    state = start(board="11\n")._replace(balls=(slipping_past, far_off))
    assert [ball.serial for ball in until_a_return(state).balls] == [1]


def test_it_aims_a_stuck_ball_at_the_last_brick_while_another_flies():
    stuck, dawdling = Ball(0, 300, 45, rides=20), Ball(1, 20, 100, 0, 190)
    state = start(board="..........1...\n")._replace(balls=(stuck, dawdling))
    state = until_a_return(state)
    assert (state.grid.bricks, state.returns) == (0, 0)


@pytest.mark.parametrize(
    "board",
    [
        "1.............\n",
        EMPTY * 5 + ".............4\n",
        EMPTY * 3 + "......1.......\n.....XXX......\n",
        "..X2X.........\n..X.X.........\n..X.X.........\n",
    ],
    ids=["corner", "tough", "behind a wall", "up a shaft"],
)
def test_a_last_brick_takes_five_returns_at_most(board):
    pilot = Autopilot(header("bricks", board=board, player="expert"))
    pilot.play_until(ticks(90))
    state = pilot.run.state
    assert state.outcome == "won" and state.returns <= 5 and not state.balls_lost


def test_it_clears_a_level_sooner_than_the_casual_bot_and_calls_its_shots():
    cleared_at, called = {}, 0
    for player in ("expert", "casual"):
        pilot = Autopilot(header("bricks", player=player))
        run = pilot.run
        while not run.state.level_scores:
            pilot.step()
            note = run.replay.note_at(run.tick)[1]
            for tick, x, y in note.route or ():
                if tick == run.tick and run.state.balls:
                    (ball,) = (ball for ball in run.state.balls if ball.serial == note.ball)
                    assert (ball.x, ball.y) == pytest.approx((x, y), abs=8)
                    called += 1
        assert not run.state.balls_lost
        cleared_at[player] = run.tick
    assert called > 10 and cleared_at["expert"] < cleared_at["casual"]


def test_the_view_draws_only_the_corners_still_ahead():
    state, route = start()._replace(tick=10), ((5, 1, 1), (30, 100, 200))
    assert prediction._path(RouteNote(0, route), state) == [(280, 45), (100, 200)]
    assert prediction._path(RouteNote(7, route), state) == []
