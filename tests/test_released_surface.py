"""What a program written against a release may rely on. These lists only ever grow."""

import inspect
import shutil
from operator import attrgetter
from pathlib import Path

import pytest

from gpu_puzzles import bots, catalog
from gpu_puzzles.cli import program
from gpu_puzzles.film.shipped import references
from tests.support import cli

GOLDEN = Path(__file__).parent / "golden"

_DRAWING = "--size --quality --reduced-motion --mute --backgrounds"
_WINDOW = f"{_DRAWING} --windowed --monitor --announce"
_GAME = "--mode --seed --set --board"
FLAGS = {
    "": f"--version {_WINDOW}",
    "play": f"{_GAME} {_WINDOW}",
    "attract": f"--games --wall --kiosk --screensaver --seed --bot {_WINDOW}",
    "watch": _WINDOW,
    "record": "-o --output --start --duration --fps --speed --no-hud --fade --highlight "
    f"--motion-blur --check-flashes --force --games --bot {_GAME} {_DRAWING}",
    "scores": "--json",
    "verify": "--json",
    "analyze": "--mode --seed --set --bot --json",
    "autoplay": f"--count --max-moves --jobs --bot --json {_GAME}",
    "bench": f"--games --frames --json {_DRAWING}",
    "doctor": "--json",
}
# Each game's modes, `--set` keys and own figures.
GAMES = {
    "2048": ("classic", "size four_chance swipe_min depth", "best_tile"),
    "colorpop": ("classic tournament", "colors", "best_chain"),
    "bricks": (
        "campaign rush",
        "level paddle_width spin_gain speed_step ramp_every",
        "levels_cleared balls_lost",
    ),
    "blockfall": (
        "stages marathon sprint",
        "stage level top_speed queue das_ms arr_ms soft_drop_ms hold ghost previews",
        "lines stage big_lines seconds",
    ),
    "mines": (
        "beginner intermediate expert custom",
        "width height mines no_guess question_marks",
        "bbbv guesses",
    ),
}
# What a bot sees, and its inputs: a held action's press and release, and both ends of a range.
_HELD = "left=1 left right=1 right"
BOTS = {
    "2048": ("size cells", "left up right down"),
    "colorpop": (
        "field pair.x pair.y pair.cells pair.colors queue",
        f"{_HELD} down=1 down clockwise anticlockwise drop",
    ),
    "bricks": (
        "paddle.x paddle.half_width balls capsules grid.columns grid.center grid.cells",
        f"{_HELD} target target=560 launch",
    ),
    "blockfall": (
        "grid piece.kind piece.cells held can_hold previews",
        f"{_HELD} down=1 down clockwise anticlockwise swap drop",
    ),
    "mines": ("width height mines cells", "flag open=80 chord=80"),
}


def missing(names, found):
    return set(names.split()) - set(found)


class Scripted:
    """Gives these inputs once, and keeps all that it sees."""

    def __init__(self, inputs=""):
        words = (word.partition("=") for word in inputs.split())
        self.steps = [(1, (action, int(number or 0))) for action, _, number in words]
        self.seen = []

    def plan(self, observation):
        self.seen.append(observation)
        steps, self.steps = self.steps, []
        return bots.Plan(steps=steps, ticks=6, note={"any": ["json", 1]})


@pytest.mark.parametrize("name", FLAGS)
def test_a_command_keeps_its_flags(name):
    command = program.commands[name] if name else program
    assert not missing(FLAGS[name], (flag for option in command.params for flag in option.opts))


@pytest.mark.parametrize("name", GAMES)
def test_a_game_keeps_its_modes_options_and_autoplay_keys(name):
    modes, options, figures = GAMES[name]
    game = catalog.game(name)
    assert game.modes[0] == modes.split()[0] and not missing(modes, game.modes)
    assert not missing(options, (option.key for option in game.options))
    report = cli("autoplay", name, "--seed", 1, "--count", 2, "--max-moves", 2, "--json").json()
    summary = report["summary"]
    assert report["bot"] == "casual"
    assert not missing(f"seed score outcome moves ms_per_move ms_p99 {figures}", report["games"][0])
    assert not missing("games shares means ms_per_move ms_p99 ms_per_tick", summary)
    assert not missing("won lost", summary["shares"])
    assert not missing(f"score moves {figures}", summary["means"])
    assert not missing("value low high", summary["means"]["score"])


@pytest.mark.parametrize(
    ("name", "board", "flags", "keys"),
    [
        ("2048", "2 2 0\n0 0 0\n0 0 4", "", "values best leaves"),
        ("colorpop", "RRRR..", "", "chain score pieces_left"),
        ("bricks", "1111", "", "levels"),
        ("blockfall", "XXX....XXX", "--set queue=I", "queue placements"),
        ("mines", "*..\n...", "", "width height mines bbbv"),
        ("mines", "1?\n??", "--set mines=1", "width height mines exact probabilities"),
    ],
)
def test_analyze_keeps_its_keys(tmp_path, name, board, flags, keys):
    (path := tmp_path / "board.txt").write_text(board)
    report = cli("analyze", name, path, *flags.split(), "--json").json()
    assert not missing(keys, report)
    assert not any(missing("name bricks hits", level) for level in report.get("levels", ()))


@pytest.mark.parametrize(
    ("arguments", "keys", "rows", "row_keys"),
    [
        (
            ["verify", GOLDEN / "2048-classic.replay"],
            "game mode seed ticks score outcome hash assisted",
            None,
            "",
        ),
        (
            ["scores"],
            "scores",
            "scores",
            "game mode variant rank initials score assisted played replay",
        ),
        (
            ["bench", "--games", "2048", "--quality", "low", "--frames", 1, "--size", "64x64"],
            "renderer size copy_ms results",
            "results",
            "game quality frame_ms frame_p99_ms copies python_ms python_p99_ms draw_calls "
            "particles",
        ),
        (["doctor"], "ok checks", "checks", "name status detail"),
    ],
    ids=["verify", "scores", "bench", "doctor"],
)
def test_a_report_keeps_its_keys(home, arguments, keys, rows, row_keys, monkeypatch):
    shutil.copytree(GOLDEN / "home", home)
    monkeypatch.setattr(references, "REFERENCES", references.REFERENCES[:1])  # the rest are slow
    report = cli(*arguments, "--json").json()
    assert not missing(keys, report)
    assert not missing(row_keys, report[rows][0] if rows else ())


def test_the_bots_module_keeps_its_names_and_arguments():
    assert not missing("TICK_RATE Bot Plan RefusalError play", bots.__all__)
    assert bots.TICK_RATE == 120 and callable(bots.Bot.plan)
    assert bots.Plan((), 1)[:3] == ((), 1, None)
    parameters = inspect.signature(bots.play).parameters
    assert list(parameters)[:2] == ["game", "bot"]
    defaults = {"seed": 0, "mode": None, "options": None, "max_seconds": 3600, "save": None}
    assert {name: parameters[name].default for name in defaults} == defaults
    with pytest.raises(bots.RefusalError):
        bots.play("chess", Scripted())


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_keeps_what_it_sees_and_may_do(name, tmp_path):
    fields, inputs = BOTS[name]
    bot, path = Scripted(inputs), tmp_path / "own.replay"
    result = bots.play(name, bot, seed=1, max_seconds=1, save=path)
    assert not missing(f"seed score outcome moves {GAMES[name][2]}", result)
    assert None not in attrgetter(*fields.split())(bot.seen[0])
    assert cli("verify", path, "--json").json()["score"] == result["score"]


def test_the_values_that_a_bot_sees_keep_their_meaning():
    def first(name, inputs="", **setup):
        bots.play(name, bot := Scripted(inputs), seed=1, max_seconds=0.5, **setup)
        return bot.seen[0], bot.seen[-1]

    start, _ = first("2048")
    assert len(start.cells) == start.size**2 and {0} < set(start.cells) <= {0, 1, 2}
    start, dropped = first("colorpop", "drop")
    assert len(dropped.field) == 6
    assert sorted(color for column in dropped.field for color in column) == sorted(
        start.pair.colors
    )
    _, dropped = first("blockfall", "drop", mode="sprint", options={"queue": "O"})
    assert [x for x in range(10) if dropped.grid >> 65 + x & 1] == [4, 5]
    assert [y for y in range(20) if dropped.grid >> 65 + 13 * y + 4 & 1] == [0, 1]
    start, flagged = first("mines", "flag=3")
    assert set(start.cells) == {10} and flagged.cells[3] == 11
    start, launched = first("bricks", "launch")
    ball = launched.balls[0]
    assert start.balls[0].rides is not None and ball.rides is None
    assert 0 < ball.x < 560 and 0 < ball.y < 480 and abs(ball.vx) < ball.vy


def test_a_bricks_bot_sees_where_capsules_are():
    class Follower:
        capsules = ()

        def plan(self, observation):
            self.capsules = self.capsules or observation.capsules
            x = min(max(round(observation.balls[0].x) + 9, 0), 560) if observation.balls else 280
            return bots.Plan([(1, ("launch", 0)), (1, ("target", x))], 4)

    bots.play("bricks", bot := Follower(), seed=1, options={"level": 11}, max_seconds=40)
    assert 0 < bot.capsules[0].x < 560 and 0 < bot.capsules[0].y < 480
