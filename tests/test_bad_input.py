"""Whatever a file holds, it either works or gets a refusal. FUZZ_EXAMPLES sets how long to try."""

import contextlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gpu_puzzles import bots, catalog
from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.pages.new_game import chosen_header
from gpu_puzzles.base.errors import NewerVersionError, RefusalError
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.replay import MOST_INPUTS, Header, Replay
from gpu_puzzles.sim.replay_file import LONGEST_LINE, format_replay, parse_replay
from gpu_puzzles.sim.run import Run
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.scores import Scores
from gpu_puzzles.storage.settings import Settings
from gpu_puzzles.storage.tables import Table
from tests.boards import read_board
from tests.support import bot_replay, cli, new_builder, wait

fuzzing = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 80)))

GOLDEN_HOME = Path(__file__).parent / "golden/home"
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
    ("2048", "blanks.csv", b",,,\n,2,4,2\n,8,,4\n,64,32,8\n"),
    ("2048", "saved.json", b'{"grid": {"cells": [[2, 0, null], [4, 2, 0], [8, 16, 4]]}}'),
    ("blockfall", "fumen", b"v115@HhD8FeC8CeH8AeE8JeAgH"),
    ("colorpop", "link", b"https://www.puyop.com/s/o00800b009r0_3u"),
    ("mines", "game-id", b"5x5:2,2,u8000008"),
]
GRIDS = [(name, clean.decode()) for name, file, clean in SAMPLES if file.endswith(".txt")]
every_grid = pytest.mark.parametrize(("name", "clean"), GRIDS, ids=[name for name, _ in GRIDS])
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
        builder = catalog.frame_builder(Replay(Header(game, setup)))
    except RefusalError as refusal:
        assert is_short(refusal)
        return
    wait(builder.run, 0.1)
    assert builder.frame(0.1, (320, 180), Look()).scene.boards[0].layers
    assert (
        parse_replay(Source.of_text(format_replay(builder.run.replay)), catalog.rules).header.setup
        == setup
    )


def as_spreadsheet(name, text):
    def cells(line):
        return line.split() if name == "2048" or line.startswith("[") else line

    rows = (["." if c in "._0" else f'"{c}"' for c in cells(line)] for line in text.splitlines())
    return "".join(",".join(row) + ",\n" for row in rows)


@every_grid
@pytest.mark.parametrize("title", ["My hard one", "Café du 3 mai, 2026\n;;\n# a\n三つの盤面\n"])
def test_a_title_above_a_board_is_named_and_left_out(name, clean, title):
    board = read_board(name, f"{title}\n{clean}")
    assert board.text == read_board(name, clean).text
    assert f"b.txt, line 1: '{title[:5]}" in board.remarks[0] and "title" in board.remarks[-1]


@every_grid
def test_a_mistyped_first_row_or_a_page_of_prose_is_no_title(name, clean):
    row, rest = clean.removeprefix("[Arch]\n").split("\n", 1)
    mistyped = f"Q{row[1:-1]}W\n{rest}", f"{' '.join(row)} unknown\n{rest}"
    for text in (*mistyped, "Dear Maud, what news?\n" * 4 + clean):
        with pytest.raises(RefusalError, match=r"line 1\b.* is not a"):
            read_board(name, text)


@every_grid
def test_a_spreadsheet_s_margins_are_dropped(name, clean):
    indented = "".join(f",{line}\n" for line in as_spreadsheet(name, clean).splitlines())
    assert read_board(name, indented).text == read_board(name, clean).text


def test_a_name_that_the_output_cannot_hold_is_escaped(tmp_path):
    (folder := tmp_path / "盤 面").mkdir()
    (path := folder / "é.txt").write_text("[盤]\n11\n", "utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "gpu_puzzles", "analyze", "bricks", path],
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert done.returncode == 0 and b"\\u76e4" in done.stdout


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


@pytest.mark.parametrize(
    ("old", "new", "cause", "newer"),
    [
        ("120 hash", f"120 hash {'0' * 16}\n120 hash", "tick 120 has two different hashes", False),
        ("0 note {", '0 note {"a":"' + "a" * LONGEST_LINE + '",', "line 3: .* 4 MB", False),
        ('"rules": 1', f'"rules": {10**999}', "is not a version", False),
        ("32 in ", "32 in " + "up " * MOST_INPUTS, "at most 1000 inputs", False),
        ('"rules": 1', '"rules": 0', "is not a version", False),
        ("32 in", "update GPU Puzzles", "is not a record", False),
        ('"rules": 1', '"rules": 99', "line 2: it needs version 99", True),
        ("replay 1", "replay 99", "line 1: replay format 99", True),
    ],
    ids=range(8),
)
def test_damage_to_a_replay_is_told_from_a_newer_version(old, new, cause, newer):
    with pytest.raises(RefusalError, match=cause) as caught:
        parse_replay(Source.of_text(replay_text("2048").replace(old, new, 1)), catalog.rules)
    assert is_short(caught.value) and isinstance(caught.value, NewerVersionError) == newer


def test_a_flood_of_inputs_never_makes_an_unreadable_replay():
    flood = (("undo", 0),) * (MOST_INPUTS + 1)
    run = new_builder("2048").run
    run.play(flood)
    saved = parse_replay(Source.of_text(format_replay(run.replay)), catalog.rules)
    assert saved.inputs == {1: flood[1:]}
    bot = mock.Mock(plan=lambda observation: bots.Plan([(1, given) for given in flood], 1))
    with pytest.raises(RefusalError, match="over 1000 inputs for one tick"):
        bots.play("2048", bot)


@pytest.mark.parametrize("note", [{"a": float("nan")}, {"a": {1}}, [1], {"a": "a" * (1 << 20)}])
def test_a_note_that_would_spoil_its_replay_is_refused_as_it_is_made(note):
    run = new_builder("2048").run
    with pytest.raises(RefusalError, match="a bot's note"):
        run.note(note)
    assert not run.replay.records


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Music-Volume = 10", "no setting 'Music-Volume'; did you mean music_volume?"),
        ("shake = 0x" + "f" * 5000, "line 1: 'shake = 0xfff"),
    ],
    ids=["misspelt", "endless"],
)
def test_a_setting_that_cannot_be_used_is_named(home, text, told):
    home.mkdir()
    (home / "settings.toml").write_text(text)
    troubles = []
    assert Settings(troubles.append)["music_volume"] == 70
    assert len(troubles) == 1 and told in troubles[0]


@pytest.mark.parametrize("part", ["header", "index"])
def test_damage_to_scores_that_only_a_write_would_meet_is_set_aside(home, part):
    shutil.copytree(GOLDEN_HOME, home)
    data = bytearray((home / "scores.sqlite").read_bytes())
    data[18 if part == "header" else data.rindex(b"a.replay")] = ord("z")
    (home / "scores.sqlite").write_bytes(data)
    troubles = []
    Scores(troubles.append).add(Table("2048", "classic"), Result(4), "new.replay")
    assert len(troubles) == 1 and "set aside" in troubles[0]
    assert [score.result.score for score in Scores(pytest.fail).listed()] == [4]


def test_a_change_beside_dotted_keys_keeps_the_other_settings(home):
    home.mkdir()
    (path := home / "settings.toml").write_text("# mine\noptions.mines.custom.width=5\nshake=20\n")
    Settings(pytest.fail).change(("options", "2048", "classic", "size"), 5)
    again = Settings(pytest.fail)
    assert again["shake"] == 20 and again.table("options", "mines", "custom") == {"width": 5}
    assert again.table("options", "2048", "classic") == {"size": 5} and "# mine" in path.read_text()


def test_a_setting_s_text_is_read_in_either_case(home):
    home.mkdir()
    (home / "settings.toml").write_text('quality = "Medium"\ninitials = "ada"')
    stored = Settings(pytest.fail)
    assert (stored["quality"], stored["initials"]) == ("medium", "ADA")


@pytest.mark.parametrize(
    "damage",
    [
        "DROP TABLE part_bests",
        "ALTER TABLE scores RENAME COLUMN played TO dated",
        "UPDATE scores SET score = 'many'",
        "UPDATE scores SET initials = CAST(x'ff' AS TEXT)",
    ],
)
def test_scores_that_are_sound_as_sqlite_but_not_as_scores_are_set_aside(home, damage):
    shutil.copytree(GOLDEN_HOME, home)
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite")) as db, db:
        db.execute(damage)
    damaged, result = (home / "scores.sqlite").read_bytes(), cli("scores")
    assert result.status == 0 and "set aside" in result.err
    assert [path.read_bytes() for path in home.glob("scores.sqlite.*")] == [damaged]
    assert Scores(pytest.fail).part_bests(Table("bricks", "campaign")) == {}


@pytest.mark.parametrize("damage", ["ticks = 'fast'", "assists = x'00'", "pace = ''"])
def test_scores_of_format_2_with_values_that_are_not_ours_are_set_aside(home, damage):
    home.mkdir()
    shutil.copy(GOLDEN_HOME.parent / "scores-2.sqlite", home / "scores.sqlite")
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite")) as db, db:
        db.execute(f"UPDATE scores SET {damage}")
    result = cli("scores")
    assert result.status == 0 and "set aside" in result.err


@fuzzing
@given(data=st.data())
def test_spoiled_settings_never_stop_a_game_and_are_never_lost(data):
    clean = (GOLDEN_HOME / "settings.toml").read_bytes()
    written = data.draw(spoiled(clean))
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, GPU_PUZZLES_HOME=home):
        Path(home, "settings.toml").write_bytes(written)
        stored = Settings(lambda trouble: None)
        for name in catalog.PACKAGES:
            assert chosen_header(stored, catalog.game(name)).setup.mode
            assert Keymap.stored(stored, name).bindings
        assert written in [path.read_bytes() for path in Path(home).glob("settings.toml*")]
