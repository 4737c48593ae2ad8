import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gpu_puzzles.bots.autopilot import Autopilot, hint
from gpu_puzzles.games.colorpop.bots import expert_board, expert_judge, expert_search, steering
from gpu_puzzles.games.colorpop.bots.observation import observe
from gpu_puzzles.games.colorpop.game import GAME
from gpu_puzzles.games.colorpop.rules import events as ev
from gpu_puzzles.games.colorpop.rules import logic
from gpu_puzzles.games.colorpop.rules.field import (
    GREY,
    capacity,
    changed_cells,
    group_at,
    landed,
    resolve,
)
from tests.games.colorpop.fields import field_of, fields, quiet_fields, text_of
from tests.support import header

colors = st.integers(1, 5)


def play(bot, mode, pairs, **setup):
    pilot = Autopilot(header("colorpop", mode, player=bot, **setup))
    while pilot.playing and pilot.run.state.placed < pairs:
        pilot.step()
    return pilot.run.state


@settings(max_examples=400)
@given(fields())
def test_the_fast_board_resolves_as_the_rules_do(field):
    chain = resolve(field, tournament=True)
    assert expert_board.resolve(expert_board.pack(field)) == (
        expert_board.pack(chain.field),
        chain.links,
    )


@settings(max_examples=200)
@given(quiet_fields(), st.booleans(), st.integers(0, 5), st.integers(0, 1), colors, colors)
def test_the_fast_board_lands_a_pair_as_the_rules_do(field, tournament, x, step, first, second):
    field = tuple(column[: capacity(tournament)] for column in field)
    landing = ((x, first), (min(x + step, 5), second))
    chain = resolve(landed(field, landing, tournament), tournament)
    assert resolve(landed(field, landing, tournament), tournament, before=field) == chain
    fast = expert_search.land(
        expert_board.pack(field), *landing[0], *landing[1], capacity(tournament)
    )
    assert fast == (expert_board.pack(chain.field), chain.links)


@given(quiet_fields())
def test_the_fast_board_counts_heights_and_small_groups(field):
    bits = expert_board.pack(field)
    sizes = [len(group_at(field, x, y)) for x, y in changed_cells(field) if field[x][y] != GREY]
    assert expert_board.heights(bits) == tuple(map(len, field))
    assert expert_board.small_groups(bits) == (sizes.count(2) / 2, sizes.count(3) / 3)


@settings(max_examples=40)
@given(st.lists(st.integers(0, 12), min_size=6, max_size=6), st.booleans(), st.integers(1, 23))
def test_every_route_ends_where_it_says_at_the_fastest_pace(heights, tournament, wait):
    field = tuple(bytes([GREY] * height) for height in heights)
    start = logic.new_game(tournament, 5, 3, field)._replace(score=9000, placed=400, wait=wait)
    assume(not start.lost)
    for landing, keys in steering.routes(observe(start), tournament).items():
        plan = steering.steer(observe(start), landing, keys, 0, False)
        state, locked = start, []
        for tick in range(1, plan.ticks + 1):
            state, events = logic.step(state, tuple(i for at, i in plan.steps if at == tick))
            locked += [event.pair.landing for event in events if isinstance(event, ev.Landed)]
        assert locked == [landing]


@pytest.mark.parametrize("tournament", [False, True])
def test_all_22_landings_are_in_reach_on_an_empty_field(tournament):
    state = logic.new_game(tournament, 4, 1)
    state = state._replace(pair=state.pair._replace(colors=(1, 2)))
    assert len(steering.routes(observe(state), tournament)) == 22


def test_a_pair_about_to_lock_over_full_columns_still_gets_a_hint():
    setup = header("colorpop", board=text_of("OO.... " * 12)).setup
    state = GAME.start(setup)
    state = state._replace(pair=state.pair._replace(x=0, y=12), wait=1)
    assert [x for x, _ in hint(GAME, setup, observe(state)).landing] == [0, 1]


def test_the_expert_sees_a_chain_in_waiting():
    bits = expert_board.pack(field_of(".B.... .R.... .RB... .RBB.."))
    assert expert_judge.potential(bits, expert_judge.Weights())[1] == 2


@pytest.mark.parametrize("mode", ["classic", "tournament"])
@pytest.mark.parametrize(("bot", "pairs", "chain"), [("casual", 30, 4), ("expert", 45, 10)])
def test_the_bots_build_chains(bot, pairs, chain, mode):
    state = play(bot, mode, pairs)
    assert state.best_chain >= chain and not state.lost


@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_the_bots_play_on_until_they_lose_a_hopeless_field(bot):
    assert play(bot, "classic", 50, board=text_of("OO..OO " + "OOOOOO " * 11), colors=5).lost
