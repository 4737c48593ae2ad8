"""Whatever a person's bot sends, `play` saves a replay that opens, or refuses and saves nothing."""

import tempfile
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import reduce
from itertools import cycle
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpu_puzzles import bots, catalog
from gpu_puzzles.bots import Plan, RefusalError
from gpu_puzzles.sim import replay_file
from gpu_puzzles.sim.notes import DEEPEST_NOTE
from gpu_puzzles.sim.replay import Record
from tests.support import bot_replay, cli

Action = Enum("Action", {"AIM": "target"}, type=str)


class Sends:
    def __init__(self, *plans):
        self.plans = cycle(plans)

    def plan(self, observation):
        return next(self.plans)


def saved(path, name, *plans, **more):
    result = bots.play(name, Sends(*plans), save=path, **{"max_seconds": 0.2} | more)
    verified = cli("verify", path, "--json").json()
    assert verified["seed"] == result["seed"]
    return catalog.load_replay(path)


def nested(depth):
    return {"a": reduce(lambda inner, _: [inner], range(depth - 1), 0)}


@pytest.mark.parametrize("whole", [float, np.int64, np.uint16, np.float32, Fraction, Decimal])
def test_whatever_is_a_whole_number_is_one(tmp_path, whole):
    plan = Plan([(whole(2), ("target", whole(280)))], whole(30))
    replay = saved(tmp_path / "a", "bricks", plan, seed=whole(7), options={"level": whole(2)})
    assert replay.inputs == {2: (("target", 280),)}
    assert (replay.header.setup.seed, replay.header.setup.options["level"]) == (7, 2)


def test_truth_enums_lists_and_generators_are_taken_as_what_they_equal(tmp_path):
    steps = [True, ["left", True]], (2, (np.str_("left"), np.False_)), (3, (Action.AIM, 9))
    options = {"spin_gain": np.float32(0.5)}
    replay = saved(tmp_path / "a", "bricks", Plan(iter(steps), 30), seed=True, options=options)
    assert replay.inputs == {1: (("left", 1),), 2: (("left", 0),), 3: (("target", 9),)}
    assert replay.header.setup.options["spin_gain"] == 0.5


def test_a_note_may_hold_numpy_values_and_be_deep(tmp_path):
    note = {"n": np.int64(3), "row": np.arange(2)}
    replay = saved(tmp_path / "a", "2048", Plan([], 12, note), Plan([], 12, nested(DEEPEST_NOTE)))
    assert replay.records[0].value == '{"n":3,"row":[0,1]}'


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        (None, "it is None, not a Plan"),
        (([], 5), "not a Plan"),
        (Plan(None, 5), "its steps must be a list, not None"),
        (Plan([], 2.5), "its ticks must be a whole number, not 2.5"),
        (Plan([], float("nan")), "its ticks must be a whole number"),
        (Plan([(1, ("left", 1)), (1.5, ("left", 0))], 5), r"steps\[1\] is \(1.5, .* the delay"),
        (Plan([(6, ("left", 1))], 5), "from 1 to 5"),
        (Plan([("1", ("left", 1))], 5), "the delay must be"),
        (Plan([(1, ("target", 280.5))], 5), r"280.5.*target takes a whole number from 0 to 560"),
        (Plan([(1, ("target", 10**5000))], 5), "target takes"),
        (Plan([(1, ("target", np.arange(3)))], 5), "target takes"),
        (Plan([(1, ("launch", 1))], 5), "launch takes only 0"),
        (Plan([(1, (["left"], 1))], 5), "no such action; it has: left, right"),
        (Plan([(1, "left")], 5), r"steps\[0\] .* a step is \(delay, \(action, integer\)\)"),
        (Plan([], 5, nested(DEEPEST_NOTE + 1)), "deep"),
    ],
    ids=range(15),
)
def test_a_wrong_plan_is_refused_by_its_tick_and_step(tmp_path, plan, cause):
    with pytest.raises(RefusalError, match=f"plan at tick 7: .*{cause}"):
        bots.play("bricks", Sends(Plan([], 7), plan), max_seconds=1, save=tmp_path / "a")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "wrong",
    [{"seed": 1.5}, {"seed": None}, {"max_seconds": float("nan")}, {"bot": None}, {"board": [2]}],
    ids=str,
)
def test_a_wrong_argument_is_refused_by_its_name(wrong):
    with pytest.raises(RefusalError, match=next(iter(wrong))):
        bots.play(**{"game": "2048", "bot": Sends(Plan([], 1)), "max_seconds": 1} | wrong)


def test_no_limit_on_time_plays_to_the_end():
    bot = Sends(Plan([(1, ("resign", 0))], 1))
    assert bots.play("2048", bot, max_seconds=float("inf"))["outcome"] == "lost"


def test_too_many_notes_are_refused_as_they_pass_the_limit(tmp_path):
    bot = Sends(Plan([], 1, {"a": "a" * 1_000_000}))
    with pytest.raises(RefusalError, match="by tick 67 the replay passes the limit of 64 MB"):
        bots.play("2048", bot, max_seconds=1, save=tmp_path / "a")
    assert not list(tmp_path.iterdir())


def test_no_replay_is_formatted_that_is_too_large_to_read(monkeypatch):
    replay = bot_replay("2048", 1)
    monkeypatch.setattr(replay_file, "MAX_REPLAY_BYTES", len(replay_file.format_replay(replay)))
    assert replay_file.format_replay(replay)
    replay.append(Record(replay.length, "assist", "a"))
    with pytest.raises(RefusalError, match="passes the limit"):
        replay_file.format_replay(replay)


def test_a_bot_starts_from_a_file_a_string_or_a_link(tmp_path):
    clean, wait = "2 0 0\n0 4 0\n0 0 8", Plan([], 30)
    (path := tmp_path / "board.txt").write_text(clean, encoding="utf-8")
    for index, board in enumerate([path, str(path), clean, "[2,0,0,0,4,0,0,0,8]"]):
        assert saved(tmp_path / str(index), "2048", wait, board=board).header.setup.board == clean
    with pytest.warns(UserWarning, match="without its pairs and moves"):
        result = bots.play(
            "colorpop", Sends(wait), board="puyop.com/s/o00800b009r0_3u", max_seconds=3
        )
    assert result["best_chain"] == 2
    with pytest.raises(RefusalError, match=r"(?i)no such file"):
        bots.play("2048", Sends(wait), board=str(tmp_path / "bord.txt"))


def spelled(numbers):
    """In the types that bots have them in, and now and then as something else."""
    kinds = st.sampled_from([int, float, np.int64, np.float64, lambda n: n == 1 or n])
    whole = st.builds(lambda kind, number: kind(number), kinds, numbers)
    other = st.sampled_from([None, "1", 0.5, float("inf"), -1, [1]])
    return st.integers(0, 60).flatmap(lambda pick: other if pick == 60 else whole)


NOTES = st.none() | st.dictionaries(
    st.text(max_size=4) | st.integers(),
    st.recursive(st.text(st.characters()) | st.floats() | st.booleans(), st.lists, max_leaves=4),
    max_size=2,
)


@pytest.mark.parametrize("name", catalog.PACKAGES)
@given(data=st.data())
def test_what_is_saved_can_be_read(name, data):
    inputs = st.one_of(
        st.tuples(st.just(action), spelled(st.integers(values[0], min(values[-1], 100))))
        for action, values in catalog.game(name).actions.items()
    )
    steps = st.lists(st.tuples(spelled(st.integers(1, 20)), inputs), max_size=4)
    plan = st.builds(Plan, steps, spelled(st.integers(20, 40)), NOTES)
    bot = Sends(*data.draw(st.lists(plan, min_size=1, max_size=3)))
    seed = data.draw(spelled(st.integers(0, 9)))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.replay")
        try:
            result = bots.play(name, bot, seed=seed, max_seconds=1.1, save=path)
        except RefusalError:
            assert not list(Path(folder).iterdir())
            return
        verified = cli("verify", path, "--json").json()
    assert (verified["seed"], verified["score"]) == (seed, result["score"])
