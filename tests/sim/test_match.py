"""What holds for a match of any game."""

import pytest

from gpu_puzzles import bots, catalog
from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.sim.versus.garbage import Attacked, Garbage, Released
from gpu_puzzles.sim.versus.match import READY_TICKS, RESULT_TICKS, Phase, RoundEnded
from tests.matches import Duel
from tests.support import cli, header

GAMES = [name for name in catalog.PACKAGES if catalog.game(name).match]
every_game = pytest.mark.parametrize("name", GAMES)


def lose_a_round(duel, *sides):
    duel.until(lambda: duel.match.phase == Phase.PLAY)
    return duel.until(lambda: duel.match.phase == Phase.RESULT, *sides)


def test_an_attack_cancels_the_oldest_garbage_and_only_the_rest_crosses():
    events = []
    assert Garbage(ready=3, held=4).attacking(5, events)[1:] == (0, 2, 5)
    assert Garbage(ready=1).attacking(4, events, held=True)[1:] == (0, 0, 4)
    assert Garbage(ready=1).attacking(0, events).ready == 1
    assert [event.crossing for event in events] == [0, 3]
    held = Garbage(ready=2).hearing(Attacked(4, 1, held=True))
    assert held.landing(30, [])[1] == 2 and held.hearing(Released()).landing(30, [])[1] == 5


@every_game
def test_both_sides_get_the_same_pieces_whatever_garbage_lands(name):
    duel, dealt = Duel(name).threaten(1, ready=3), ([], [])
    for move in range(1, 5):
        for side in (0, 1):
            duel.drop(side).wait(100)
            assert duel.run.game.board.summary(duel.board(side)).moves == move
            dealt[side].append(duel.board(side).queue)
    assert dealt[0] == dealt[1] and not duel.board(1).garbage.ready
    assert duel.board(0).rng == duel.board(1).rng


@every_game
@pytest.mark.parametrize(("rounds", "losers", "outcome"), [(2, "101", "won"), (1, "0", "lost")])
def test_the_wins_that_take_the_match(name, rounds, losers, outcome):
    duel = Duel(name, **({} if rounds == 2 else {"rounds": rounds}))
    queues = set()
    for loser in losers:
        assert duel.run.summary.outcome == "playing"
        queues.add(duel.until(lambda: duel.match.phase == Phase.PLAY).board().queue)
        lose_a_round(duel, int(loser))
    figures, ended = duel.run.game.bots.figures(duel.match), duel.match
    assert duel.run.summary.outcome == outcome and len(queues) == len(losers)
    assert (figures["rounds_won"], figures["rounds_lost"]) == (losers.count("1"), losers.count("0"))
    assert duel.wait(RESULT_TICKS + 1).match is ended


@every_game
def test_losing_on_one_tick_is_a_draw_and_another_round_follows(name):
    duel = lose_a_round(Duel(name, rounds=1), 0, 1)
    before = duel.run.summary
    assert duel.events(RoundEnded) == [RoundEnded(None)] and before.outcome == "playing"
    assert [side.wins for side in duel.match.sides] == [0, 0]
    assert duel.wait(RESULT_TICKS + READY_TICKS - 1).match.phase == Phase.READY
    assert (duel.tick().match.phase, duel.match.round) == (Phase.PLAY, 2)
    assert before.moves and duel.run.summary == before


@every_game
def test_each_side_keeps_its_own_handling_and_held_keys_into_the_next_round(name):
    duel = Duel(name, das_ms=70, p2_das_ms=300).tick(second=[("arr_ms", 0), ("right", 1)])
    lose_a_round(duel, 0).tick([("left", 1)], [("right", 0)])
    duel.until(lambda: duel.match.phase == Phase.PLAY)
    first, second = duel.board(0), duel.board(1)
    assert (first.handling.das_ms, second.handling.das_ms, second.handling.arr_ms) == (70, 300, 0)
    assert first.handling.arr_ms and (first.keys.sideways.held, second.keys.sideways.held) == (
        (-1,),
        (),
    )


@every_game
def test_a_bot_of_ones_own_sees_both_boards_and_no_secret_and_steers_only_its_own(name):
    class Spy:
        def __init__(self, action):
            self.action = action

        def plan(self, seen):
            self.seen = seen
            return bots.Plan([(30, (self.action, 0))], 30)

    spy, setup = Spy("drop"), {"mode": "versus", "options": {"opponent": "easy", "rounds": 1}}
    result = bots.play(name, spy, **setup)
    assert (result["outcome"], result["rounds_lost"]) == ("lost", 1)
    assert spy.seen.waiting == 0 and spy.seen.opponent[0] != spy.seen[0]
    assert "Rng" not in repr(spy.seen)
    with pytest.raises(bots.RefusalError, match="no such action"):
        bots.play(name, Spy("p2_drop"), **setup)


@every_game
def test_autoplay_and_verify_speak_for_the_first_player(name, tmp_path):
    flags = ("--bot", "easy", "--opponent", "hard", "--seed", 3, "--set", "rounds=1")
    (game,) = cli("autoplay", name, *flags, "--json").json()["games"]
    assert (game["outcome"], game["rounds_won"], game["rounds_lost"]) == ("lost", 0, 1)
    path = tmp_path / "match.replay"
    assert not cli("record", name, *flags, "--start", 0, "--duration", 600, "-o", path).status
    verified = cli("verify", path, "--json").json()
    assert (verified["mode"], verified["outcome"]) == ("versus", "lost")
    assert verified["score"] == game["score"] and "sent" in game


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("autoplay blockfall --opponent human", "only bots play here"),
        ("record colorpop --opponent human -o x.replay", "only bots play here"),
        ("autoplay blockfall --opponent easy --mode sprint", "--opponent is for --mode versus"),
        ("autoplay mines --opponent easy", "has no mode"),
        ("autoplay blockfall --bot easy", "has no bot"),
        ("autoplay blockfall --mode versus --set rounds=0", "rounds"),
        ("autoplay blockfall --set rounds=3", "no option"),
    ],
)
def test_a_wrong_call_is_refused(arguments, message):
    result = cli(*arguments.split())
    assert result.status == 2 and message in result.err


def test_a_board_on_which_every_round_would_be_a_draw_is_refused():
    with pytest.raises(WrongCallError, match="no room"):
        Duel("colorpop", "..O... " * 12)


@pytest.mark.parametrize(
    ("before", "side", "after"),
    [
        ("expert hard", 0, "human hard"),
        ("expert hard", 1, "expert human"),
        ("human hard", 1, "hard human"),
        ("MyBot hard", 1, "hard human"),
        ("human human", 1, "human human"),
    ],
)
def test_who_plays_after_a_side_is_taken_over(before, side, after):
    match = header("blockfall", "versus")
    taken = match.played_by(*before.split()).taken_over(side)
    assert taken.players == tuple(after.split())
