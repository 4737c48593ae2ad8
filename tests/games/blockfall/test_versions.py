"""What version 2 of the rules changes, and version 1 must go on doing."""

from pathlib import Path

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.bots.autopilot import Autopilot, hint
from gpu_puzzles.fx.cues import Callout
from gpu_puzzles.games.blockfall.bots import steering
from gpu_puzzles.games.blockfall.bots.observation import observe
from gpu_puzzles.games.blockfall.rules import grid
from gpu_puzzles.games.blockfall.rules.pieces import HALF_TURN, KINDS, Piece
from gpu_puzzles.games.blockfall.rules.state import Locked, Moved
from gpu_puzzles.games.blockfall.rules.well import Well
from gpu_puzzles.sim.replay import Header
from tests.games.blockfall.wells import Play
from tests.support import cli, replayed

REPLAYS = Path(__file__).parent / "replays"


@pytest.mark.parametrize("path", sorted(REPLAYS.iterdir()), ids=lambda path: path.stem)
def test_a_replay_of_version_1_verifies(path):
    assert cli("verify", path).status == 0


@pytest.mark.parametrize(("rules", "locks"), [(1, [False, True]), (2, [False])])
def test_a_drop_that_comes_just_after_a_lock(rules, locks):
    _, log = replayed(REPLAYS / "late-hard-drop.replay", rules)
    assert [event.hard for _, event in log if isinstance(event, Locked)] == locks


@pytest.mark.parametrize(("late", "pieces"), [(1, 1), (11, 1), (12, 2)])
def test_the_drop_guard_lasts_a_tenth_of_a_second(late, pieces):
    play = Play().taps("sink").wait(60)
    assert play.ticks_of(Locked) == [play.state.tick]
    assert play.wait(late - 1).taps("drop").state.tally.pieces == pieces


def test_one_hard_drop_may_follow_another_at_once():
    assert Play().taps("drop drop drop").state.tally.pieces == 3


@pytest.mark.parametrize(("rules", "floored"), [(1, 6), (2, 6 + 18)])
def test_a_down_that_is_still_held_and_the_next_piece(rules, floored):
    _, log = replayed(REPLAYS / "held-soft-drop.replay", rules, until=30)
    assert [t for t, e in log if isinstance(e, Moved) and e.landed and t > 2] == [floored]


def test_a_fresh_down_is_not_guarded():
    play = Play("OI", soft_drop_ms=0).tick(("down", 1)).taps("drop").tick(("down", 0), ("down", 1))
    assert grid.is_resting(play.wait(1).state.well.grid, play.piece)


@pytest.mark.parametrize(("rules", "waits"), [(1, set(range(1, 44))), (2, {43})])
def test_how_long_a_piece_hangs_off_a_ledge(rules, waits):
    def wait_after(rest):
        play = Play("O", "....XXXXXX " * 6, level=5, rules=rules).taps("sink").wait(rest)
        slid = play.tick(*[("left", 1), ("left", 0)] * 2).state.tick
        fell = next(t for t, e in play.wait(50).log if t >= slid and isinstance(e, Moved) and e.dy)
        return fell - slid + 1

    assert {wait_after(rest) for rest in range(50)} == waits


@pytest.mark.parametrize(("rules", "fell"), [(1, 597), (2, 597 + 42)])
def test_the_ledge_of_the_replay(rules, fell):
    _, log = replayed(REPLAYS / "ledge-gravity.replay", rules, until=650)
    assert next(t for t, e in log if t >= 597 and isinstance(e, Moved) and e.dy) == fell


@pytest.mark.parametrize(("held", "repeats_at"), [(0, 19), (10, 9), (120, 2)])
def test_a_charge_takes_the_time_held_off_the_delay(held, repeats_at):
    play = Play().tick(("right", 1), ("charge", held)).wait(20)
    assert play.ticks_of(Moved)[:2] == [1, repeats_at]


@pytest.mark.parametrize(("rules", "bonus"), [(1, 0), (2, 800)])
def test_emptying_the_well_with_a_single(rules, bonus):
    run, _ = replayed(REPLAYS / "all-clear.replay", rules)
    assert run.summary.score == 2 * 19 + 100 + bonus
    builder = catalog.frame_builder(run.replay)
    builder.run.seek(run.tick)
    last = builder.presented.cues.of(Callout)[-1]
    assert last.text == "ALL CLEAR" and ("+800" in last.detail) == bool(bonus)


@pytest.mark.parametrize(
    ("queue", "board", "keys", "mode", "bonuses"),
    [
        ("O", "XXXX..XXXX " * 2, "drop", "marathon", [1200]),
        ("J", "XXXX..XXXX XXXX.XXXXX XXXX.XXXXX", "clockwise drop", "sprint", [1800]),
        ("I", "XXXXX.XXXX " * 4, "clockwise drop", "sprint", [2000]),
        ("II", "XXXXX.XXXX " * 8, "clockwise drop " * 2, "sprint", [0, 3200]),
        ("O", "XXXX..XXXX " * 3, "drop", "marathon", [0]),
        ("O", "XXXX..XXXX XXXX..XXXX .XXXXXXXXX", "drop", "stages", [1200]),
    ],
)
def test_the_bonus_by_lines_and_level(queue, board, keys, mode, bonuses):
    play = Play(queue, board, mode, level=3).taps(keys).wait(25)
    assert [event.award.bonus for event in play.events(Locked)] == [3 * n for n in bonuses]


@pytest.mark.parametrize("kind", KINDS)
def test_in_open_air_a_half_turn_is_two_quarters(kind):
    for start in ("", "clockwise "):
        half = Play(kind).taps(start + "half_turn").piece
        assert half.cells == Play(kind).taps(start + "clockwise clockwise").piece.cells


def test_a_half_turn_kicks_off_the_floor_and_the_wall_or_fails():
    assert grid.turned(grid.EMPTY, Piece("T", 3, -1), HALF_TURN)[:4] == ("T", 3, 0, 2)
    assert grid.turned(grid.EMPTY, Piece("T", -1, 5, 1), HALF_TURN)[:4] == ("T", 0, 5, 3)
    walled_in = Well.of(["XXX...XXXX", "XXXX.XXXXX", "XXXXXXXXX."]).grid
    assert grid.turned(walled_in, Piece("T", 3, -1), HALF_TURN) == Piece("T", 3, -1)


def test_the_fifth_kick_of_a_half_turn_counts_as_a_first_for_spins():
    well = Well.of(["XXXXX.XXXX", "XXX....XXX", "XXXX.XXXXX", "XXXXXXXXX."]).grid
    assert grid.turned(well, Piece("T", 3, 0), HALF_TURN) == Piece("T", 4, 0, 2, 1)


def test_a_half_turn_pressed_during_a_clear_goes_to_the_next_piece():
    assert Play("IT", "XXX....XXX").taps("drop half_turn").wait(30).piece.turn == 2


@pytest.mark.parametrize("rules", [1, 2])
def test_bots_and_hints_use_the_half_turn_only_where_there_is_one(rules):
    play = Play("T", "XXXX.XXXXX", hold=False, rules=rules)
    found = steering.routes(observe(play.state))
    assert any(key == "half_turn" for r in found for _, key in r.presses) == (rules == 2)
    setup = play.game.setup("marathon", 1)
    assert ("half_turn" in hint(play.game, setup, observe(play.state)).keys) == (rules == 2)
    pilot = Autopilot(Header(play.game, setup, "casual"))
    pilot.play_until(2400)
    assert pilot.run.state.tally.lines >= 10


def test_a_half_turn_in_a_replay_of_version_1_is_refused(tmp_path):
    text = (REPLAYS / "all-clear.replay").read_text().replace("in drop", "in half_turn")
    (path := tmp_path / "odd.replay").write_text(text)
    assert "'half_turn' is not an input" in cli("verify", path).err


def test_analyze_counts_apart_what_only_a_half_turn_reaches(tmp_path):
    (path := tmp_path / "board.txt").write_text("XXX..XXXXX\nXXX....XXX\nXXXXX..XXX")
    found = cli("analyze", "blockfall", path, "--set", "queue=T", "--json").json()
    assert (found["placements"], found["with_half_turns"]) == (35, 36)
