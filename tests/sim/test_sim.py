import math
import time

import pytest

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.base.worker import Worker
from gpu_puzzles.bots.autopilot import hint, perform_round
from gpu_puzzles.sim.clock import Clock
from gpu_puzzles.sim.replay_file import format_replay, parse_replay
from gpu_puzzles.sim.rng import Rng
from gpu_puzzles.sim.run import DesyncError, Run
from gpu_puzzles.sim.trig import cos_degrees, sin_degrees
from tests.support import bot_replay, header, wait


def test_the_generator_is_splitmix64():
    first, rng = Rng(1234567).bits()
    assert (first, rng.bits()[0]) == (6457827717110365317, 3203168211198807973)


def test_our_trigonometry_matches_the_c_library():
    for degrees in range(-720, 720, 7):
        assert sin_degrees(degrees) == pytest.approx(math.sin(math.radians(degrees)), abs=1e-14)
        assert cos_degrees(degrees) == pytest.approx(math.cos(math.radians(degrees)), abs=1e-14)


def test_a_stall_causes_no_burst_and_only_lasting_slowness_counts():
    clock = Clock()
    clock.advance(8 * 3600)
    assert clock.tick == 6 and not clock.in_slow_motion
    for _ in range(100):
        clock.advance(0.1)
    assert clock.in_slow_motion


def test_one_stall_of_seconds_is_forgiven_but_not_one_after_another():
    clock, marked = Clock(), []
    for rest_seconds in (120, 1, 1):
        for elapsed in [0.25] * 24:
            clock.advance(elapsed)
        marked.append(clock.in_slow_motion)
        for _ in range(60 * rest_seconds):
            clock.advance(1 / 60)
    assert marked == [False, False, True]


@pytest.fixture(scope="module")
def text():
    return format_replay(bot_replay("2048", 3))


def parsed(data):
    return parse_replay(Source("game.replay", data), catalog.rules)


def test_a_replay_cut_anywhere_plays_to_its_last_whole_record(text):
    for end in range(text.index("}\n") + 2, len(text) - 1, 7):
        for padding in (b"", b"\0" * 9):
            replay = parsed(text[:end].encode() + padding)
            assert format_replay(replay) == text[: text.rindex("\n", 0, end) + 1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_replay_is_read_as_windows_saves_it(text, encoding):
    assert format_replay(parsed(text.replace("\n", "\r\n").encode(encoding))) == text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("replay 1", "replay 9", "line 1: replay format 9"),
        ('"rules": 1', '"rules": 7', "line 2: it needs version 7"),
        ('"size": 4', '"size": 4000', "line 2: size must be a whole number from 3 to 8"),
        ('"seed": 1', '"seed": "1"', "line 2: the header's 'seed'"),
        ("32 in ", "32 in fly ", "line 4: 'fly' is not an input"),
        ("32 in ", "999999999 in ", "24 hours"),
        ("32 in ", "9999 in ", "hash of tick 9960 is missing"),
    ],
)
def test_a_damaged_replay_names_its_line_and_cause(text, old, new, message):
    with pytest.raises(RefusalError, match=message):
        parsed(text.replace(old, new, 1).encode())


def test_tampering_is_found_at_the_next_checkpoint(text):
    replay = parsed(text.replace("160 in ", "160 in undo undo ").encode())
    with pytest.raises(DesyncError, match="tick 240"):
        Run(replay).seek(replay.length)


def test_a_branch_leaves_the_original_alone_and_forgets_its_future():
    original = bot_replay("2048", 9)
    before, run = format_replay(original), Run(original)
    run.seek(original.length)
    run.seek(300)
    run.branch()
    run.play((("undo", 0),))
    wait(run, 6)
    state = run.state
    run.seek(0)
    run.seek(run.replay.length)
    assert run.state == state and state.undos == 1
    assert format_replay(original) == before


def finish(worker, job):
    results, deadline = [], time.monotonic() + 60
    while (job.results or not job.done) and time.monotonic() < deadline:
        job.want(2)
        worker.poll()
        results += [job.results.popleft() for _ in range(len(job.results))]
        time.sleep(0.002)
    return results


def test_the_worker_plays_the_same_round_as_the_inline_loop_and_survives_its_own_death():
    worker, round_ = Worker(), (header("2048", player="casual"), 400)
    try:
        doomed = worker.stream(perform_round, *round_)
        worker.process.kill()
        assert finish(worker, doomed) == [] and doomed.failure
        assert finish(worker, worker.stream(perform_round, *round_)) == list(perform_round(*round_))
        failing = worker.call(int, "not a number")
        assert finish(worker, failing) == [] and "not a number" in failing.failure
        game, setup = round_[0].game, round_[0].setup
        observation = game.bots.observe(game.start(setup))
        (answer,) = finish(worker, worker.call(hint, game, setup, observation))
        assert answer.as_json() == hint(game, setup, observation).as_json()
    finally:
        worker.close()
