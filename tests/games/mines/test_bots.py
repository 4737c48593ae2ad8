import random
from collections import defaultdict
from functools import cache
from itertools import combinations

import ms_toollib
import pytest

from gpu_puzzles.bots.autopilot import bot_setup, hint
from gpu_puzzles.games.mines.bots import endgame, expert, odds, patches
from gpu_puzzles.games.mines.bots.observation import Observation
from gpu_puzzles.games.mines.game import GAME
from gpu_puzzles.games.mines.rules import grid, logic
from gpu_puzzles.games.mines.rules.deduction import Knowledge
from gpu_puzzles.games.mines.rules.grid import COVERED, MINE
from tests.support import header


def position(seed, width, height, mines, clicks):
    """A random layout with some of its safe cells clicked."""
    dice, around = random.Random(seed), grid.neighbours(width, height)
    layout = grid.layout_of(dice.sample(range(width * height), mines), around)
    seen = bytearray([COVERED]) * len(layout)
    safe = [cell for cell, number in enumerate(layout) if number != MINE]
    grid.flood(dice.sample(safe, clicks), layout, seen, around)
    return Observation(width, height, mines, bytes(seen)), layout


def fitting(observation):
    around = grid.neighbours(observation.width, observation.height)
    covered = [cell for cell, shown in enumerate(observation.cells) if shown == COVERED]
    layouts = (grid.layout_of(mines, around) for mines in combinations(covered, observation.mines))
    return [
        layout
        for layout in layouts
        if all(
            shown in (COVERED, real) for shown, real in zip(observation.cells, layout, strict=True)
        )
    ]


def played(mode, seed, bot, **options):
    """Each state of a bot's game, with the bot's plan for it."""
    setup = header("mines", mode, seed, **options).setup
    state, player = GAME.start(setup), GAME.bots.makers[bot](bot_setup(setup))
    while state.outcome == "playing":
        plan = player.plan(GAME.bots.observe(state))
        yield state, plan
        state, _ = logic.step(state, (plan.steps[-1][1],))
        if GAME.background_step.is_due(state):
            state, _ = logic.step(state, GAME.background_step.work(state))
    yield state, None


@pytest.mark.parametrize("seed", range(25))
def test_chances_and_layouts_match_brute_force(seed):
    observation, _ = position(seed, 4, 4, 4, 1 + seed % 4)
    known, layouts = Knowledge.of(observation), fitting(observation)
    known.ponder()
    found = odds.work_out(known)
    assert found.layouts == len(layouts)
    for cell in (cell for cell, shown in enumerate(observation.cells) if shown == COVERED):
        assert found.of(cell) == sum(layout[cell] == MINE for layout in layouts) / len(layouts)
    listed = [grid.layout_of([*known.mines, *m], known.around) for m in endgame.layouts(known)]
    assert sorted(listed) == sorted(layouts)


@pytest.mark.parametrize("seed", range(25))
def test_chances_agree_with_ms_toollib(seed):
    observation, _ = position(seed, 30, 16, 99, 12)
    found = odds.work_out(Knowledge.of(observation))
    rows = [list(observation.cells[first : first + 30]) for first in range(0, 480, 30)]
    theirs, _ = ms_toollib.cal_probability_onboard(rows, 99)
    for cell in (cell for cell, shown in enumerate(observation.cells) if shown == COVERED):
        assert found.of(cell) == pytest.approx(theirs[cell // 30][cell % 30], abs=1e-7)


def test_past_its_budget_it_estimates_says_so_and_claims_no_false_certainty():
    _, layout = position(3, 41, 41, 400, 1)
    lattice = (c // 41 % 2 and c % 41 % 2 and layout[c] != MINE for c in range(len(layout)))
    cells = bytes(layout[cell] if shown else COVERED for cell, shown in enumerate(lattice))
    observation = Observation(41, 41, 400, cells)
    found = odds.work_out(Knowledge.of(observation))
    assert not found.exact and found.nodes < odds.NODE_BUDGET + 2 * patches.NODE_BUDGET
    chances = {cell: found.of(cell) for cell, shown in enumerate(cells) if shown == COVERED}
    assert all((layout[c] == MINE) == bool(p) for c, p in chances.items() if p in (0, 1))
    assert sum(chances.values()) == pytest.approx(400, rel=0.05)
    assert hint(GAME, header("mines").setup, observation).exact is False


@pytest.mark.parametrize("bot", GAME.bots.makers)
def test_a_bot_cannot_see_the_mines(bot):
    """Move the mines where no number tells, and it is shown the same and plans the same."""
    state, _ = list(played("expert", 2, bot))[30]
    unseen = [
        cell
        for cell, around in enumerate(state.around)
        if all(state.cells[other] >= COVERED for other in (cell, *around))
    ]
    mines = {cell for cell, number in enumerate(state.layout) if number == MINE}
    moved = (mines - set(unseen)) | set(unseen[: len(mines.intersection(unseen))])
    twin = state._replace(layout=grid.layout_of(moved, state.around), rng=state.rng.bits()[1])
    assert twin.layout != state.layout and GAME.bots.observe(twin) == GAME.bots.observe(state)
    setup = header("mines", "expert", 2).setup
    first, second = (
        GAME.bots.makers[bot](bot_setup(setup)).plan(GAME.bots.observe(s)) for s in (state, twin)
    )
    assert first == second
    assert bot_setup(setup).seed != setup.seed
    assert bot_setup(header("mines", board="*..\n...").setup).board is None


@pytest.mark.parametrize(("mode", "cell"), [("beginner", 2 * 9 + 2), ("expert", 3 * 30 + 3)])
def test_the_opening_click(mode, cell):
    assert next(played(mode, 1, "casual"))[1].steps[-1][1] == ("open", cell)


@pytest.mark.parametrize("seed", range(8))
def test_the_casual_bot_flags_only_mines_and_takes_the_least_risk(seed):
    *moves, (last, _) = played("expert", seed, "casual")
    for state, plan in moves:
        action, cell = plan.steps[-1][1]
        if action == "flag":
            assert state.layout[cell] == MINE
        elif action == "guess":
            known = Knowledge.of(GAME.bots.observe(state))
            found = odds.work_out(known)
            assert not known.safe
            assert 0 < found.of(cell) <= min(map(found.of, known.undecided)) + 1e-9
    assert last.outcome == "won" or action == "guess"
    assert last.guesses == sum(plan.steps[-1][1][0] == "guess" for _, plan in moves)


def test_a_bot_chords_where_that_saves_clicks():
    *moves, _ = played("intermediate", 1, "casual")
    clicks = [(state, plan.steps[-1][1]) for state, plan in moves]
    chords = [(state, click) for state, click in clicks if state.cells[click[1]] < COVERED]
    assert len(chords) > 5
    assert all(logic.step(state, (click,))[0].opened > state.opened + 1 for state, click in chords)


def test_no_guess_boards_are_cleared_without_a_guess():
    for seed in range(25):
        *_, (state, _) = played("expert", seed, "casual", no_guess=True)
        assert (state.outcome, state.guesses) == ("won", 0)


def test_a_hint_ignores_a_wrong_flag():
    setup = header("mines", board="*.\n..\n..\n..").setup
    state, _ = logic.step(GAME.start(setup), (("open", 7), ("flag", 1)))
    assert hint(GAME, setup, GAME.bots.observe(state)).chances == ((0, 0.5), (1, 0.5))


def wins_by_opening(cell, layouts):
    """In how many of these layouts it wins, with perfect play after it; 0 if it tells nothing."""
    by_number = defaultdict(list)
    for layout in layouts:
        if layout[cell] != MINE:
            by_number[layout[cell]].append(layout)
    return sum(wins(tuple(part)) for part in by_number.values() if len(part) < len(layouts))


@cache
def wins(layouts):
    return max(1, *(wins_by_opening(cell, layouts) for cell in range(len(layouts[0]))))


def test_the_endgame_search_wins_as_often_as_trying_everything():
    sights = [position(seed, 4, 3, 4, 2)[0] for seed in range(20)]
    stuck = [observation for observation in sights if not Knowledge.of(observation).safe]
    assert len(stuck) > 10
    for observation in stuck:
        assert endgame.best_guess(Knowledge.of(observation))[1] == wins(tuple(fitting(observation)))


@pytest.mark.parametrize("rows", ["?2?? ???? ???1 ????", "???? ??2? ??2? ????"])
def test_looking_ahead_finds_a_best_guess_that_risk_alone_misses(rows, monkeypatch):
    monkeypatch.setattr(endgame, "MOST_LAYOUTS", 0)
    cells = bytes(COVERED if shown == "?" else int(shown) for shown in rows.replace(" ", ""))
    observation, setup = Observation(4, 4, 3, cells), header("mines").setup
    layouts = tuple(fitting(observation))
    casual, looking = (
        GAME.bots.makers[bot](setup).plan(observation).note["cell"] for bot in ("casual", "expert")
    )
    assert wins_by_opening(casual, layouts) < wins_by_opening(looking, layouts) == wins(layouts)


def test_only_a_toss_that_no_number_can_settle_is_forced():
    def toss(board, first):
        state, _ = logic.step(GAME.start(header("mines", board=board).setup), (("open", first),))
        return expert.coin_toss(Knowledge.of(GAME.bots.observe(state)))

    assert toss("*.\n..\n..\n..", 7) == 0
    assert toss("*..\n...\n..*\n...\n...\n...", 17) is None
