"""What all five games' board readers share: tables, comments, fences, links and `--board`."""

import random
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import RefusalError
from tests.boards import read_board
from tests.support import cli

# Each has an empty edge and an empty cell inside, and is in its game's clean form.
BOARDS = {
    "2048": "0 0 0 0\n0 2 4 2\n0 8 0 4\n0 64 32 8",
    "blockfall": ".T........\n.XX..XXXX.",
    "bricks": "[Level 1]\n....\n.1.B\n.2X+",
    "colorpop": ".R....\n.RG.O.",
    "mines": "....\n.*.*\n..*.",
}
FUMEN = "v115@HhD8FeC8CeH8AeE8JeAgH"
PUYOP = "https://www.puyop.com/s/o00800b009r0"
every_game = pytest.mark.parametrize("name", BOARDS)


def cells_of(name, empty=None):
    lines = BOARDS[name].removeprefix("[Level 1]\n").split("\n")
    rows = [line.split() if name == "2048" else list(line) for line in lines]
    return [[empty if empty is not None and c in "0." else c for c in row] for row in rows]


def joined(rows, between, before="", after=""):
    return [before + between.join(row) + after for row in rows]


def ruled(lines, rule):
    return [rule, *(part for line in lines for part in (line, rule))]


TABLES = {
    "commas": lambda rows: joined(rows, ","),
    "semicolons and quotes": lambda rows: joined(rows, '";"', '"', '"'),
    "tabs": lambda rows: joined(rows, "\t"),
    "pipes": lambda rows: joined(rows, " | ", " ", " "),
    "borders": lambda rows: joined(rows, " | ", "| ", " |"),
    "box": lambda rows: ruled(joined(rows, " | ", "| ", " |"), "+---+---+"),
    "drawn box": lambda rows: ruled(joined(rows, " │ ", "║ ", " ║"), "├───┼───┤"),
    "markdown": lambda rows: ruled(joined(rows, "|", "|", "|"), "|:--|--:|")[1:],
}


@every_game
@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("empty", ["", "."])
def test_a_table_keeps_its_empty_cells_and_edges(name, table, empty):
    board = read_board(name, "\n".join(TABLES[table](cells_of(name, empty))))
    assert board.text == BOARDS[name]
    # Where a board may have any size and no line is drawn around it, the edge could be a margin.
    is_open = table in ("commas", "semicolons and quotes", "tabs", "pipes")
    assert len(board.remarks) == (name in ("bricks", "mines") and is_open and not empty)


@every_game
def test_a_spreadsheet_s_error_is_no_comment(name):
    first, *rest = joined(cells_of(name), ",")
    with pytest.raises(RefusalError, match=r"line 1\b.* is not a"):
        read_board(name, "\n".join(["#N/A" + first[1:], *rest]))


@pytest.mark.parametrize("name", ["2048", "blockfall", "colorpop"])
def test_a_separator_after_every_row_is_no_column(name):
    assert (
        read_board(name, "\n".join(joined(cells_of(name, ""), ",", after=","))).text == BOARDS[name]
    )


@pytest.mark.parametrize(
    ("name", "text", "clean", "told"),
    [
        ("2048", ",,,\n,2,4,2\n,8,2,4\n,4,8,2", "0 0 0 0\n0 2 4 2\n0 8 2 4\n0 4 8 2", "as empty"),
        ("2048", ",2,4,2\n,8,2,4\n,4,8,2", "2 4 2\n8 2 4\n4 8 2", "for a margin"),
        ("2048", ",,\n,2,4\n,8,2\n,,\n,,", "0 0 0\n0 2 4\n0 8 2", "for a margin"),
        ("bricks", "1,,1,\n2,2,,", "[Level 1]\n1.1.\n22..", "as empty"),
        ("bricks", ",,\n,1,1", "[Level 1]\n11", "for a margin"),
        ("bricks", "1 1 1\n 1 1 1", "[Level 1]\n111\n111", "spaces are left out"),
        ("bricks", "|11  |\n|  11|", "[Level 1]\n11\n11", "spaces are left out"),
        ("mines", ",,\n,*,\n,,", "...\n.*.\n...", "as empty"),
        ("mines", ",,\n,1,?\n,?,?", "1?\n??", "for a margin"),
    ],
)
def test_blanks_that_could_mean_two_things_are_told_of(name, text, clean, told):
    board = read_board(name, text)
    assert board.text == clean and len(board.remarks) == 1 and told in board.remarks[0]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("bricks", "11,,1\n11,1,", "line 1: a cell is left blank"),
        ("bricks", "1,1\n,1,1", "line 2, column 3: this row has 3"),
        ("mines", "1,,?\n?,?,?", "line 1: a cell is left blank"),
        ("2048", "2,,4,8\n2,4,8\n2,4,8", "line 2: this row has 3"),
    ],
)
def test_blanks_never_slide_cells_together(name, text, cause):
    with pytest.raises(RefusalError, match=cause):
        read_board(name, text)


def test_spaces_between_two_walls_are_cells():
    well = read_board("blockfall", "|  T       |\n|####  ####|\n+----------+")
    assert well.text == "..T.......\nXXXX..XXXX"
    assert read_board("colorpop", "| R    |\n| RG O |").text == BOARDS["colorpop"]


@pytest.mark.parametrize("name", ["2048", "bricks", "colorpop", "mines"])
@pytest.mark.parametrize("between", [" ", ","])
def test_a_row_that_starts_with_a_hash_is_refused(name, between):
    *above, last = cells_of(name)
    with pytest.raises(RefusalError, match=rf"line {len(above) + 1}: .* shape of a row"):
        read_board(name, "\n".join(joined([*above, ["#", *last[1:]]], between)))


@pytest.mark.parametrize(
    ("name", "comment"),
    [("blockfall", "###..####"), ("bricks", "####"), ("colorpop", "#RRGGBB"), ("mines", "#**")],
)
def test_a_comment_that_is_nearly_a_row_is_named(name, comment):
    board = read_board(name, f"{BOARDS[name]}\n{comment}")
    assert board.text == BOARDS[name] and f"'{comment}' is left out" in board.remarks[0]


@every_game
@pytest.mark.parametrize("comment", ["# list tools", "#1", "#", "# see " + PUYOP, '"# a, b",,'])
def test_a_comment_is_passed_over_in_silence(name, comment):
    board = read_board(name, f"{comment}\n{BOARDS[name]}\n{comment}")
    assert (board.text, board.remarks) == (BOARDS[name], ())


def test_a_numbered_comment_beside_a_narrow_board_is_only_named():
    board = read_board("bricks", "#2\n31")
    assert board.text == "[Level 1]\n31" and "'#2' is left out" in board.remarks[0]


@every_game
def test_an_endless_line_is_refused_before_it_is_split(name):
    with pytest.raises(RefusalError, match="line 1: a row has at most 100,000 characters"):
        read_board(name, "|" * 100_001)


def test_a_flood_of_remarks_is_cut_short():
    remarks = read_board("bricks", "#111111\n" * 500 + "11").remarks
    assert len(remarks) == 11 and remarks[-1] == "b.txt: and 490 more remarks"


@every_game
@pytest.mark.parametrize("form", ["```\n{}\n```", "```text\n{}\n```\n", "~~~\n{}", "```{}```"])
def test_a_code_fence_is_taken_off(name, form):
    board = read_board(name, form.format(BOARDS[name]))
    assert (board.text, board.remarks) == (BOARDS[name], ())


@every_game
def test_a_message_around_a_fence_is_named_and_lines_keep_their_numbers(name):
    board = read_board(name, f"Help?\n```\n{BOARDS[name]}\n```\nWhat now?")
    assert board.text == BOARDS[name] and "line 1: what stands outside" in board.remarks[0]
    with pytest.raises(RefusalError, match=r"line 3\b"):
        read_board(name, f"Help?\n```\n%{BOARDS[name]}\n```")


@every_game
def test_a_link_above_the_rows_is_their_title(name):
    board = read_board(name, f"From {PUYOP}\n{BOARDS[name]}")
    assert board.text == BOARDS[name] and "title" in board.remarks[0]


@every_game
@pytest.mark.parametrize("between", ["\n", " / "])
def test_the_board_flag_takes_the_board_itself(name, between, tmp_path):
    text, path = BOARDS[name].replace("\n", between), tmp_path / "a.replay"
    made = cli("record", name, "--board", text, "--bot", "casual", "--duration", 0.1, "-o", path)
    assert made.status == 0, made.err
    assert catalog.load_replay(path).header.setup.board == BOARDS[name]


@pytest.mark.parametrize(
    ("name", "text", "key", "value"),
    [
        ("colorpop", PUYOP, "chain", 2),
        ("colorpop", PUYOP.removeprefix("https://www."), "chain", 2),
        ("blockfall", FUMEN, "placements", 35),
        ("blockfall", f"https://fumen.zui.jp/?{FUMEN}", "placements", 35),
        ("mines", "5x5:2,2,u8000008", "bbbv", 1),
        ("2048", "[2,0,0,2,4,2,0,0,8,16,4,2,64,32,8,4]", "leaves", 1660),
    ],
)
def test_a_link_is_given_in_a_file_s_place_and_never_fetched(name, text, key, value, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    flags = ["--set", "queue=J"] if name == "blockfall" else []
    assert cli("analyze", name, text, "--json", *flags).json()[key] == value


@pytest.mark.parametrize(
    "path", ["bord.txt", "rb/gy", "2048", "[old] board.txt", "saved/v115@HhD8", "www.txt", "9x9"]
)
def test_a_mistyped_path_is_no_such_file(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = cli("autoplay", "colorpop", "--board", path)
    assert result.status == 1 and "no such file" in result.err.lower()


def test_a_file_comes_before_a_string_of_the_same_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "[set]").write_text("[Mine]\n11", encoding="utf-8")
    assert cli("analyze", "bricks", "[set]", "--json").json()["levels"][0]["name"] == "Mine"


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("colorpop", FUMEN, "a fumen, which is a board for Blockfall"),
        ("blockfall", PUYOP, "a puyop link, which is a board for Color Pop"),
        ("bricks", "5x5:2,2,u8000008", "Simon Tatham's Mines"),
        ("2048", "https://ishikawapuyo.net/simu/pe.html?9", "an ishikawapuyo link"),
        ("mines", "9x9n10#123456789", "a random seed of Simon Tatham's Mines"),
        ("colorpop", "https://puyonexus.com/chainsim/chain/abcde", "a Puyo Nexus link"),
        ("blockfall", "https://example.com/short", "never fetched"),
    ],
)
def test_a_link_that_the_game_does_not_read_is_refused_by_its_name(name, text, named):
    result = cli("analyze", name, text)
    assert result.status == 1 and named in result.err and len(result.err.splitlines()) == 1


@pytest.mark.parametrize(
    ("file", "data", "named", "mend"),
    [
        ("a.avf", b"4\0\0\0\0\3", "Arbiter", "RAWVF"),
        ("a.MVF", b"\x11M5", "Clone", "RAWVF"),
        ("a.rmv", b"*rmv\0\1", "Viennasweeper", "RAWVF"),
        ("a.evf", b"\3\0\0", "Metasweeper", "RAWVF"),
        ("a.xlsx", b"PK\3\4", "Excel", "CSV"),
        ("a.txt", b"{\\rtf1 *00}", "RTF", "plain text"),
        ("a", b"\x89PNG\r\n", "picture", "rows"),
        ("a.replay", b"gpu-puzzles replay 1\n", "a replay", "watch"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_known_file_format_is_refused_by_its_name(tmp_path, file, data, named, mend):
    (path := tmp_path / file).write_bytes(data)
    result = cli("analyze", "mines", path)
    assert result.status == 1 and named in result.err and mend in result.err


NOISE = [*'\n\n\n,,;||\t "#.01248*?XRB[]-', " / ", "```"]


def clean_form(name, text):
    """None if it is refused."""
    try:
        clean = read_board(name, text).text
    except RefusalError as refusal:
        assert str(refusal).startswith("b.txt")
        return None
    assert read_board(name, clean).text == clean
    return clean


@every_game
@given(st.lists(st.sampled_from(NOISE), max_size=60))
def test_noise_is_read_or_is_refused_by_its_name(name, parts):
    clean_form(name, "".join(parts))


@every_game
def test_whatever_is_read_reads_the_same_from_its_clean_form(name):
    rng, board, read = random.Random(1), BOARDS[name], set()
    for _ in range(300):
        parts = list(board)
        for at in rng.sample(range(len(board)), rng.randint(1, 2)):
            parts[at] = rng.choice(("", parts[at])) + rng.choice(rng.choice((NOISE, board)))
        read.add(clean_form(name, "".join(parts)))
    assert len(read - {None, board}) >= 10
