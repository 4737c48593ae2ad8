"""Whatever a file holds, it either works or gets a refusal. FUZZ_EXAMPLES sets how long to try."""

import json
import os
import tempfile
from functools import cache
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gpu_puzzles import catalog
from gpu_puzzles.app.keymap import Keymap
from gpu_puzzles.app.setups import chosen_header
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.errors import RefusalError
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.sim.replay_file import format_replay, parse_replay
from gpu_puzzles.sim.run import Run
from gpu_puzzles.sim.textfile import Source
from gpu_puzzles.stage import Stage
from gpu_puzzles.storage.settings import Settings
from tests.support import bot_replay, wait

fuzzing = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 80)))

LBREAKOUT_ROWS = "ab*.E#dx......\n" * 18
SAMPLES = [
    ("2048", "board.txt", b"2 _ _ 2\n4 2 _ _\n8 16 4 2\n64 32 8 4\n"),
    ("bricks", "levels.txt", b"[Arch]\n..2B2..\n.21+12.\nX1...1X\n[Two]\n44\n"),
    ("bricks", "set", f"Level:\nme\nOne\nBricks:\n{LBREAKOUT_ROWS}Bonus:\n".encode()),
    ("colorpop", "field.txt", b"G.....\nRG..O.\nRRGGYB\nRBBYYP\n"),
    ("blockfall", "well.txt", b"T........I\nTTXX.JJJLI\nTOOX.ZZSSI\n"),
    ("mines", "layout.txt", b"*0000\n00*00\n00000\n0000*\n00000\n"),
    (
        "mines",
        "game.rawvf",
        b"Width: 5\nHeight: 5\nMines: 1\nBoard:\n" + b"00000\n" * 4 + b"0000*\nEvents:\n",
    ),
    ("mines", "layout.mbf", bytes([6, 5, 0, 2, 1, 1, 4, 3])),
]
ABSURD = st.sampled_from(
    [-1, 0, 10**9, 10**30, 1e308, -0.5, "", "x" * 999, None, True, [], {}, "\ud800"]
)


@st.composite
def spoiled(draw, clean):
    """A few cuts, copies and splices, which get far deeper into a reader than noise does."""
    data = clean
    odd = st.sampled_from(
        [b"\n", b" ", b"\0", b"\xff", b"-", b"9" * 30, "²٣ß".encode(), b"[", b":"]
    )
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        end = draw(st.integers(start, min(len(data), start + 12)))
        repeated = st.integers(0, 40).map(data[start:end].__mul__)
        data = data[:start] + draw(odd | st.binary(max_size=3) | repeated) + data[end:]
    return data


def is_short(refusal):
    return len(str(refusal).splitlines()) <= 2 and len(str(refusal)) < 400


@pytest.mark.parametrize(
    ("name", "file", "clean"), SAMPLES, ids=[f"{s[0]}-{s[1]}" for s in SAMPLES]
)
@fuzzing
@given(data=st.data())
def test_a_spoiled_board_plays_and_replays_or_is_refused(name, file, clean, data):
    game = catalog.game(name)
    game.start(game.setup(board=Source(file, clean)))
    try:
        setup = game.setup(board=Source(file, data.draw(spoiled(clean))))
        stage = Stage(Replay(Header(game, setup)))
    except RefusalError as refusal:
        assert is_short(refusal)
        return
    wait(stage.run, 0.1)
    assert stage.frame(0.1, (320, 180), Look()).layers
    assert (
        parse_replay(Source.of_text(format_replay(stage.run.replay)), catalog.rules).header.setup
        == setup
    )


@cache
def replay_text(name):
    return format_replay(bot_replay(name, 2))


def plays_or_is_refused(data):
    try:
        replay = parse_replay(Source("game.replay", data), catalog.rules)
        run = Run(replay)
        run.seek(replay.length)
    except RefusalError as refusal:
        return is_short(refusal)
    return run.tick == replay.length


@pytest.mark.parametrize("name", catalog.PACKAGES)
@fuzzing
@given(data=st.data())
def test_a_spoiled_replay_plays_or_is_refused(name, data):
    assert plays_or_is_refused(data.draw(spoiled(replay_text(name).encode())))


@pytest.mark.parametrize("name", catalog.PACKAGES)
@fuzzing
@given(data=st.data())
def test_an_absurd_value_in_a_well_formed_replay_plays_or_is_refused(name, data):
    magic, header, records = replay_text(name).split("\n", 2)
    facts = json.loads(header)
    holder = data.draw(st.sampled_from([facts, facts["options"]]))
    holder[data.draw(st.sampled_from(sorted(holder)))] = data.draw(ABSURD)
    assert plays_or_is_refused(f"{magic}\n{json.dumps(facts)}\n{records}".encode())


@fuzzing
@given(data=st.data())
def test_spoiled_settings_never_stop_a_game_and_are_never_lost(data):
    clean = (Path(__file__).parent / "golden/home/settings.toml").read_bytes()
    written = data.draw(spoiled(clean))
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, GPU_PUZZLES_HOME=home):
        Path(home, "settings.toml").write_bytes(written)
        stored = Settings(lambda trouble: None)
        for name in catalog.PACKAGES:
            assert chosen_header(stored, catalog.game(name)).setup.mode
            assert Keymap.stored(stored, name).bindings
        assert written in [path.read_bytes() for path in Path(home).glob("settings.toml*")]
