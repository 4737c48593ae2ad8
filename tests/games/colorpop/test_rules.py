from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpu_puzzles.games.colorpop.rules import events as ev
from gpu_puzzles.games.colorpop.rules import logic
from gpu_puzzles.games.colorpop.rules.board_file import as_rows
from gpu_puzzles.games.colorpop.rules.field import BLUE, EMPTY, RED, capacity, find_link, resolve
from gpu_puzzles.games.colorpop.rules.pair import (
    DOWN,
    LEFT,
    MOST_LIFTS,
    RIGHT,
    UP,
    Pair,
    fits,
    shifted,
    turned,
)
from tests.games.colorpop.fields import LONG_CHAIN, field_of, fields, of_heights, quiet_fields

ACTIONS = [(key, value) for key in logic.HELD for value in (1, 0)]
ACTIONS += [(key, 0) for key in logic.TURNS]
keys = st.lists(st.sampled_from(ACTIONS), max_size=3).map(tuple)
keys_and_drops = st.lists(st.sampled_from([*ACTIONS, ("drop", 0)]), max_size=3).map(tuple)


def game(rows=None, tournament=False, **changes):
    field = EMPTY if rows is None else field_of(rows)
    return logic.new_game(tournament, 4, 1, field)._replace(**changes)


def until(state, kind, inputs=()):
    """Plays up to the first event of this kind. Returns the state and every (tick, event)."""
    log = []
    for tick in range(1, 5000):
        state, events = logic.step(state, inputs if tick == 1 else ())
        log += [(tick, event) for event in events]
        if any(isinstance(event, kind) for event in events):
            return state, log
    raise AssertionError(f"no {kind.__name__}")


@pytest.mark.parametrize(
    ("rows", "links", "classic", "tournament"),
    [
        ("GGG... RRR...", 0, 0, 0),
        ("G.G... RGRG..", 0, 0, 0),
        ("..YY.. ..YY..", 1, 40, 40),
        (".PPPPP", 1, 50, 50 * 2),
        ("GGGG.. YYYY..", 1, 80, 80 * 3),
        ("GGGGG. GGGGGG", 1, 110, 110 * 10),
        ("RRGGBB RRGGBB", 1, 120, 120 * 6),
        ("OO.... GGGGOO", 1, 40, 40),
        ("B..... RB.... RB.... RRB...", 2, 40 + 80, 40 + 40 * 8),
    ],
)
def test_both_scorings(rows, links, classic, tournament):
    assert resolve(field_of(rows), False)[1:] == (links, classic)
    assert resolve(field_of(rows), True)[1:] == (links, tournament)


@pytest.mark.parametrize(("link", "bonus"), [(2, 8), (3, 16), (4, 32), (5, 64), (6, 96), (19, 512)])
def test_the_chain_bonus(link, bonus):
    assert find_link(field_of("RRRR.."), link, True).points == 40 * bonus


@pytest.mark.parametrize(("size", "bonus"), list(enumerate([2, 3, 4, 5, 6, 7, 10, 10], 5)))
def test_the_group_bonus(size, bonus):
    column = bytes([RED] * size)
    assert find_link((column, *EMPTY[1:]), 1, True).points == 10 * size * bonus


@pytest.mark.parametrize(("count", "bonus"), [(2, 3), (3, 6), (4, 12), (5, 24)])
def test_the_colour_bonus(count, bonus):
    columns = tuple(bytes([color] * 4) for color in range(1, count + 1))
    assert find_link(columns + EMPTY[count:], 1, True).points == 40 * count * bonus


@pytest.mark.parametrize("colors", [3, 4, 5])
def test_both_halves_are_dealt_from_the_colours_asked_for(colors):
    dealt = [logic.new_game(False, colors, seed, EMPTY).pair.colors for seed in range(60)]
    assert [set(half) for half in zip(*dealt, strict=True)] == [set(range(1, colors + 1))] * 2


def test_only_greys_beside_a_group_vanish():
    assert as_rows(resolve(field_of("O..... O...O. GGGGOO"), False).field) == ["O...OO"]


def test_the_hidden_row_joins_no_group_until_it_falls():
    tower = "R..... " * 4 + "G..... B..... " * 4
    assert resolve(field_of(tower + "Y....."), True).links == 0
    assert resolve(field_of(tower + "YYYY.."), True).links == 2


def test_a_link_shows_for_460_ms_and_the_search_follows_180_ms_later():
    start = game("B..... RB.... RB.... RRB...")
    state, log = until(start, ev.Spawned)
    assert [(tick, type(event)) for tick, event in log] == [
        (1, ev.Popping), (56, ev.Popped), (78, ev.Popping), (133, ev.Popped),
        (155, ev.ChainEnded), (155, ev.Spawned),
    ]  # fmt: skip
    assert (state.score, state.best_chain, state.placed) == (120, 2, 0)


@pytest.mark.parametrize(("tournament", "score"), [(False, 40), (True, 2140)])
def test_emptying_the_field_pays_only_in_tournament(tournament, score):
    state, log = until(game("RRRR..", tournament), ev.ChainEnded)
    assert state.score == score and log[-2][1].emptied


@given(fields(), st.booleans())
def test_playing_a_chain_out_gives_what_resolving_it_gives(field, tournament):
    field = tuple(column[: capacity(tournament)] for column in field)
    chain, state = resolve(field, tournament), logic.new_game(tournament, 4, 1, field)
    while not (state.pair or state.lost):
        state, _ = logic.step(state, ())
    bonus = 2100 * (tournament and chain.links > 0 and chain.field == EMPTY)
    assert (state.field, state.best_chain, state.score - bonus) == chain


def test_where_a_pair_appears():
    assert game().pair.cells == ((2, 11), (3, 11))
    assert game(tournament=True).pair.cells == ((2, 11), (2, 12))


@pytest.mark.parametrize(
    ("tournament", "column", "lost"),
    [(False, 2, True), (False, 3, True), (True, 2, True), (True, 3, False)],
)
def test_the_game_is_lost_when_a_pair_has_no_room(tournament, column, lost):
    field = of_heights(*(12 * (x == column) for x in range(6)))
    assert logic.new_game(tournament, 4, 1, field).lost == lost


@pytest.mark.parametrize(
    ("heights", "before", "turn", "tournament", "after"),
    [
        ((0, 0, 0, 0, 0, 0), (5, 3, UP), 1, False, (4, 3, RIGHT)),
        ((0, 0, 0, 0, 0, 0), (0, 3, UP), -1, False, (1, 3, LEFT)),
        ((0, 0, 0, 0, 0, 0), (0, 3, UP), -1, True, (1, 3, LEFT)),
        ((0, 0, 0, 0, 0, 0), (2, 0, RIGHT), 1, False, (2, 1, DOWN)),
        ((0, 0, 3, 0, 0, 0), (2, 3, RIGHT), 1, False, (1, 3, DOWN)),
        ((0, 3, 3, 0, 0, 0), (2, 3, RIGHT), 1, False, (3, 3, DOWN)),
        ((0, 3, 3, 3, 0, 0), (2, 3, RIGHT), 1, False, (0, 3, DOWN)),
        ((0, 4, 3, 3, 0, 0), (2, 3, RIGHT), 1, False, (4, 3, DOWN)),
        ((0, 4, 3, 3, 3, 0), (2, 3, RIGHT), 1, False, (2, 4, DOWN)),
        ((0, 0, 3, 0, 0, 0), (2, 3, RIGHT), 1, True, (2, 4, DOWN)),
        ((0, 4, 0, 4, 0, 0), (2, 3, UP), 1, False, (2, 4, RIGHT)),
        ((0, 4, 0, 4, 0, 0), (2, 3, UP), 1, True, (2, 3, UP)),
        ((0, 0, 9, 0, 9, 0), (3, 3, UP), 1, False, (3, 3, UP)),
    ],
)
def test_kicks(heights, before, turn, tournament, after):
    assert turned(of_heights(*heights), Pair(*before, (1, 2)), turn, tournament)[:3] == after


@pytest.mark.parametrize("tournament", [False, True])
def test_in_a_shaft_the_second_press_swaps(tournament):
    pair = Pair(2, 3, UP, (RED, BLUE))
    state = game(tournament=tournament, field=of_heights(0, 9, 0, 9, 0, 0), pair=pair)
    state, events = logic.step(state, (("clockwise", 0),))
    assert state.pair.colors == (RED, BLUE) and events == [ev.Blocked(0)]
    state, _ = logic.step(state, (("clockwise", 0), ("drop", 0)))
    assert state.field[2] == bytes((BLUE, RED))


def test_a_pair_that_has_left_its_shaft_needs_two_presses_again():
    wedged = Pair(2, 3, UP, (RED, BLUE), wedged=True)
    assert shifted(EMPTY, wedged, 0, -1).wedged and not shifted(EMPTY, wedged, 1, 0).wedged


def test_an_unsupported_half_falls_before_the_search():
    start = game("...G.. ...B.. RR.B..", pair=Pair(2, 11, RIGHT, (RED, BLUE)))
    state, log = until(start, ev.Spawned, (("drop", 0),))
    assert as_rows(state.field) == ["...B..", "...G..", "...B..", "RRRB.."]
    assert [tick for tick, _ in log] == [1, 1 + logic.FALL_TICKS]


@pytest.mark.parametrize(("tournament", "height"), [(False, 12), (True, 13)])
def test_what_lands_above_the_field_is_lost(tournament, height):
    start = game(
        tournament=tournament, field=of_heights(12, 0, 0, 0, 0, 0), pair=Pair(0, 12, UP, (1, 2))
    )
    assert len(logic.step(start, (("drop", 0),))[0].field[0]) == height


@pytest.mark.parametrize(
    ("changes", "level", "row_ticks"),
    [
        ({}, 0, 86),
        ({"score": 1199, "placed": 99}, 3, 77),
        ({"score": 9000}, 30, 23),
        ({"score": 9000, "placed": 32, "tournament": True}, 2, 80),
    ],
)
def test_levels_and_the_pace(changes, level, row_ticks):
    state, _ = until(game(**changes), ev.Shifted)
    assert (state.level, until(state, ev.Shifted)[1][0][0]) == (level, row_ticks)


def test_a_held_key_moves_at_once_and_then_repeats_to_the_wall():
    state, moved = game(), []
    for tick in range(60):
        state, events = logic.step(state, (("left", 1),) if tick == 0 else ())
        moved += [tick] * len(events)
    assert moved == [0, 19] and state.pair.x == 0


def test_down_drops_a_row_then_repeats_and_waits_again_for_the_next_pair():
    state, log = until(game(), ev.Spawned, (("down", 1),))
    lowered = [tick for tick, event in log if isinstance(event, ev.Shifted)]
    assert lowered == [1, *range(17, 63, 5)]
    assert until(state, ev.Shifted)[1][0][0] == logic.SOFT_DROP_DELAY_TICKS + 1


@given(
    quiet_fields(),
    st.booleans(),
    st.lists(st.tuples(keys_and_drops, st.integers(0, 30)), min_size=25, max_size=40),
)
def test_no_piece_floats_overlaps_or_goes_missing(field, tournament, presses):
    field = tuple(column[:9] for column in field)
    state = logic.new_game(tournament, 3, 7, field)
    cells = {(x, y): c for x, column in enumerate(field) for y, c in enumerate(column)}
    for inputs in (tick for first, pause in presses for tick in (first, *[()] * pause)):
        state, events = logic.step(state, inputs)
        for event in events:
            if isinstance(event, ev.Landed):
                assert not cells.keys() & event.pair.cells
                cells |= dict(zip(event.pair.cells, event.pair.colors, strict=True))
            elif isinstance(event, ev.Popped):
                assert all(
                    len({cells[cell] for cell in g}) == 1 < 4 <= len(g) for g in event.link.groups
                )
                assert max(Counter(event.link.cells).values()) == 1
                cells = {cell: c for cell, c in cells.items() if cell not in event.link.cells}
            while loose := sorted((x, y) for x, y in cells if y and (x, y - 1) not in cells):
                x, y = loose[0]
                cells[x, y - 1] = cells.pop((x, y))
            cells = {(x, y): c for (x, y), c in cells.items() if y < capacity(tournament)}
        if events:
            assert cells == {
                (x, y): c for x, col in enumerate(state.field) for y, c in enumerate(col)
            }
            assert state.pair is None or fits(state.field, state.pair)
            assert state.pair is None or not find_link(state.field, 1, tournament)


@given(st.lists(keys_and_drops, min_size=1, max_size=12))
def test_input_during_a_chain_changes_nothing_on_the_field(pattern):
    calm = busy = game(LONG_CHAIN, tournament=True)
    for tick in range(250):
        calm, expected = logic.step(calm, ())
        busy, events = logic.step(busy, pattern[tick % len(pattern)])
        assert events == expected
        assert busy._replace(keys=calm.keys) == calm


@given(quiet_fields(), st.booleans(), st.lists(keys, min_size=1, max_size=12), st.integers(1, 30))
def test_no_mashing_stalls_a_pair(field, tournament, pattern, gap):
    state = logic.new_game(tournament, 4, 1, tuple(column[:11] for column in field))
    state = state._replace(score=9000, placed=400, wait=1)
    for tick in range((12 + MOST_LIFTS) * state.row_ticks):
        state, events = logic.step(state, () if tick % gap else pattern[tick // gap % len(pattern)])
        if any(isinstance(event, ev.Landed) for event in events):
            return
    pytest.fail("the pair never locked")


@pytest.mark.parametrize("tournament", [False, True])
def test_a_pair_cannot_be_juggled_on_the_floor_for_ever(tournament):
    state, lifts = game(tournament=tournament, pair=Pair(2, 0, RIGHT, (1, 2))), 0
    while state.field == EMPTY and lifts < 50:
        low = state.pair.y == 0
        state, _ = logic.step(state, (("clockwise", 0),) * low)
        if low and state.field == EMPTY and state.pair.y:
            state, lifts = logic.step(state, (("anticlockwise", 0),))[0], lifts + 1
    assert lifts == MOST_LIFTS


def test_a_round_that_is_ended_finishes_its_chain_first():
    state, _ = until(game("B..... RB.... RB.... RRB..."), ev.Lost, (("resign", 0),))
    assert state.best_chain == 2
