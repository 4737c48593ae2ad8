import math
from pathlib import Path

import pytest

from gpu_puzzles.base.textfile import Source, read_source
from gpu_puzzles.bots.autopilot import Autopilot
from gpu_puzzles.games.bricks.bots import casual
from gpu_puzzles.games.bricks.rules import board_file, damage, endless, logic, physics
from gpu_puzzles.games.bricks.rules import state as events
from gpu_puzzles.games.bricks.rules.physics import PADDLE, Ball
from gpu_puzzles.games.bricks.rules.state import Capsule, Power
from gpu_puzzles.sim.clock import ticks
from tests.support import bot_replay, cli, header, only_on_linux

LBREAKOUT_SETS = Path("/usr/share/games/lbreakouthd/levels")


def start(board=None, **setup):
    made = header("bricks", board=board, **setup)
    return made.game.start(made.setup)


def run(state, count, inputs=()):
    """The last state, and every event with its tick."""
    seen = []
    for tick in range(1, count + 1):
        state, happened = logic.step(state, inputs if tick == 1 else ())
        seen += [(tick, event) for event in happened]
    return state, seen


def test_forty_bricks_take_eighty_eight_hits():
    state = start("11111111\n11111111\n22222222\n33333333\n44444444")
    assert (state.grid.bricks, state.grid.hits) == (40, 88)
    hits = 0
    while state.grid.bricks:
        cell = next(cell for cell, kind in enumerate(state.grid.cells) if kind)
        state, hits = damage.strike(state, cell, False, []), hits + 1
    assert hits == 88


def test_the_speed_ramp_tops_out_and_starts_afresh_with_each_life():
    state = start(mode="rush")
    speeds = [state._replace(broken=n).speed for n in (0, 2, 3, 17, 18, 99)]
    assert speeds == [190, 190, 260, 540, 590, 590]
    state, _ = run(state._replace(broken=18, balls=(Ball(0, 20, 10, 0, -1),)), 200)
    assert (state.speed, state.lives, state.balls_lost) == (190, 2, 1)
    assert state.balls[0].rides == 0


def test_a_blast_spreads_as_a_wave_and_spares_walls():
    state = damage.strike(start(".4....\n44X...\n4BB4.1"), 13, False, [])
    state, seen = run(state, 60)
    broke = {event.cell: tick for tick, event in seen if isinstance(event, events.Broke)}
    assert broke == {7: 10, 1: 19, 12: 19, 14: 19, 6: 21, 15: 38}
    assert state.grid.cells[8] and state.grid.bricks == 1


@pytest.mark.parametrize("order", [(1, 4), (4, 1)])
def test_the_earlier_of_two_fuses_wins(order):
    state = start("4B.\n4B.")
    for cell in order:
        state = damage.strike(state, cell, False, [])
    assert dict(state.fuses) == {0: 19, 3: 19}


def test_a_burning_fuse_may_clear_the_level_after_the_last_ball_has_gone():
    state, _ = run(damage.strike(start("B4"), 0, False, [])._replace(balls=()), 30)
    assert (state.grid.bricks, state.lives) == (0, 3)


def test_bricks_pay_more_through_a_combo_which_a_return_ends():
    state, gains = start("2" + "1" * 13 + "\n" + "1" * 14), []
    for cell in (0, *range(23)):
        before, state = state, damage.strike(state, cell, False, [])
        gains.append(state.score - before.score)
    assert gains == [10, *range(50, 251, 10), 250, 250]
    assert run(state._replace(balls=(Ball(0, 280, 50, 0, -1),)), 9)[0].combo == 0


def test_each_level_pays_for_the_lives_left_and_keeps_its_own_score():
    state = start("[a]\n1\n[b]\n1")
    for lives in (3, 1):
        state, _ = run(state._replace(balls=(Ball(0, 280, 450, 0, 1),), lives=lives), ticks(3))
    assert state.level_scores == ((0, 50 + 1000 + 750), (1, 50 + 1000 + 250))
    assert (state.score, state.outcome) == (3100, "won")


def test_serves_take_the_next_angle_each_time():
    state, angles = start(), []
    for _ in range(3):
        served, _ = run(state, 1, (("launch", 0),))
        angles.append(math.degrees(math.atan2(served.balls[0].vx, served.balls[0].vy)))
        state = served._replace(balls=state.balls)
    assert angles == pytest.approx(logic.LAUNCH_DEGREES[:3])


def test_rush_levels_vary_and_always_have_something_to_break():
    for seed in range(20):
        levels = [endless.level(seed, index) for index in range(20)]
        assert all(level.grid.bricks >= 20 for level in levels)
        assert len({level.name.split()[0] for level in levels}) >= 3


def test_multiball_heads_down_up_to_a_maximum_and_replays_alike():
    state = start("+" * 10)
    for cell in range(9):
        state = damage.strike(state, cell, False, [])
    assert len(state.balls) == damage.MOST_BALLS and all(b.vy < 0 for b in state.balls[1:])
    assert len({(ball.vx, ball.vy) for ball in state.balls[1:]}) == len(damage.SPLIT_DEGREES)
    one, other = (bot_replay("bricks", 6, board="++++++++\n" * 4) for _ in range(2))
    assert one.hashes == other.hashes


def caught(power):
    state, seen = run(start("4\n4\n4")._replace(capsules=(Capsule(280, 60, power),)), 60)
    assert any(isinstance(event, events.Caught) for _, event in seen)
    return state


def test_capsules():
    assert caught(Power.WIDE).paddle.half_width == 72
    assert caught(Power.SLOW).speed < 130
    assert caught(Power.LIFE).lives == 4
    stuck, _ = run(caught(Power.STICKY)._replace(balls=(Ball(0, 300, 60, 0, -1),)), 60)
    assert stuck.balls[0].rides == 20
    assert run(stuck, 1, (("launch", 0),))[0].balls[0].vx > 0
    pierced, _ = run(caught(Power.PIERCING)._replace(balls=(Ball(0, 280, 400, 0, 1),)), 45)
    assert pierced.grid.bricks == 0
    assert run(caught(Power.WIDE), ticks(15))[0].paddle.half_width == 48


def test_some_bricks_drop_capsules_and_only_the_paddle_catches_them():
    state = start("11111111111111\n" * 18)
    for cell in range(251):
        state = damage.strike(state, cell, False, [])
    assert 8 <= len(state.capsules) <= 30
    missed, _ = run(start()._replace(capsules=(Capsule(346, 60, Power.LIFE),)), 120)
    assert (missed.lives, missed.capsules) == (3, ())


def test_lives_have_a_limit_and_powers_end_with_a_life():
    state = caught(Power.WIDE)._replace(lives=6, capsules=(Capsule(280, 60, Power.LIFE),))
    state, _ = run(state, 60)
    assert (state.lives, state.score) == (6, 200)
    assert not run(state._replace(balls=()), 1)[0].has(Power.WIDE)


def test_a_looping_ball_is_nudged_and_then_recalled():
    state = start("X.X.1\nXXX..")._replace(balls=(Ball(0, 240, 470, 0, 1),))
    state, _ = run(state, ticks(5990 / 190))
    assert state.balls[0].vx == 0
    state, _ = run(state, 20)
    assert state.balls[0].vx != 0
    assert run(state, ticks(6000 / 190))[0].balls[0].rides == 0


def test_the_paddle_has_one_speed_cap_and_the_later_key_wins():
    assert run(start(), 1, (("target", 560),))[0].paddle.velocity == pytest.approx(1800)
    state, _ = run(start(), 5, (("left", 1), ("right", 1)))
    assert state.paddle.velocity > 0
    assert run(state, 5, (("right", 0),))[0].paddle.velocity < 0


def test_skipping_marks_the_score_and_the_last_level_wins():
    state, _ = run(start("[a]\n1\n[empty]\nX\n[b]\n1"), 1, (("skip", 0),))
    assert (state.level, state.skipped, state.outcome) == (2, True, "playing")
    assert run(state, 1, (("skip", 0),))[0].outcome == "won"


def test_the_last_life_ends_the_game():
    state = start()._replace(lives=1, balls=(Ball(0, 20, 10, 0, -1),))
    assert run(state, 60)[0].outcome == "lost"


def test_the_bot_clears_every_campaign_level():
    pilot = Autopilot(header("bricks", player="casual"))
    pilot.play_until(ticks(3600))
    names = [level.name for level in board_file.campaign()]
    assert len(names) >= 12 and list(pilot.run.game.part_scores(pilot.run.state)) == names


def test_with_one_ball_the_bot_misses_nothing_and_predicts_well():
    errors = []
    for seed in range(6):
        pilot = Autopilot(
            header("bricks", seed=seed, board="44444444444444\n" * 5, player="casual")
        )
        run_ = pilot.run
        for _ in range(ticks(24)):
            returns = run_.state.returns
            pilot.step()
            if run_.state.returns > returns:
                errors.append(
                    abs(casual.landing(run_.history[30].balls[0]).x - run_.state.balls[0].x)
                )
        assert run_.state.balls_lost == 0
    assert len(errors) > 25 and sum(errors) / len(errors) < 1.5 and max(errors) < 5


def test_the_drawn_path_ends_where_the_ball_lands():
    ball, grid = (
        Ball(0, 100, 200, *physics.heading(55, 400)),
        start(".\n1").grid._replace(cells=b"\0"),
    )
    landing = casual.predicted_path(ball)[-1]
    contacts = []
    while not any(contact.what == PADDLE for contact in contacts):
        ball, contacts = physics.fly(ball, 400, grid, physics.Paddle(280, 300), 0)
    assert (contacts[-1].x, contacts[-1].y) == pytest.approx(landing, abs=6)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[One]\n111\n1Q1", "line 3, column 2: 'Q' is not a brick"),
        ("111\n\n11", "line 3, column 3: this row has 2"),
        ("1" * 15, "line 1, column 15"),
        ("1\n" * 19, "line 19, column 1"),
        ("[One]\n[Two]\n1", "line 1, column 1: the level 'One' has no rows"),
        ("XX", "no brick to break"),
        ("Level:\nme\nShort\nBricks:\nddd\nBonus:", "line 4, column 1"),
    ],
)
def test_a_bad_level_file_names_its_line_and_column(tmp_path, text, message):
    (path := tmp_path / "levels.txt").write_text(text)
    result = cli("analyze", "bricks", path)
    assert result.status == 1 and message in result.err


def test_an_lbreakout_set_is_mapped_and_says_so_once(tmp_path):
    rows = "abcvxyz*!E#@dKoverlong\r\n" + "..............\r\n" * 17
    text = f"Version: 1.00\r\nLevel:\r\nme\r\nCafé\r\nBricks:\r\n{rows}Bonus:\r\n{rows}"
    (path := tmp_path / "set").write_bytes(text.encode("latin-1"))
    result = cli("analyze", "bricks", path, "--json")
    assert result.json()["levels"] == [{"name": "Café", "bricks": 11, "hits": 20}]
    assert len(result.err.splitlines()) == 1 and "regenerating" in result.err


@pytest.mark.skipif(not LBREAKOUT_SETS.is_dir(), reason="needs Debian's lbreakouthd-data")
@only_on_linux("it reads a Debian package, which has a file name that Windows forbids")
def test_all_of_debians_sets_load_and_a_sample_plays_with_no_ball_stuck():
    levels = []
    for path in sorted(LBREAKOUT_SETS.iterdir()):
        levels += board_file.parse(Source.of_text(board_file.read(read_source(path), "").text))
    assert len(levels) == 3420
    for level in [level for level in levels if level.grid.bricks][::170]:
        pilot = Autopilot(
            header("bricks", board=board_file.write((level,)), player="casual", ramp_every=2)
        )
        while pilot.playing and pilot.run.tick < ticks(25):
            pilot.step()
            state = pilot.run.state
            assert all(physics.deepest(state.grid, b.x, b.y) is None for b in state.balls), (
                level.name
            )
        assert state.score > 0 or state.returns > 0
