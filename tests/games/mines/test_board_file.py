import pytest

from tests.boards import read_board
from tests.support import cli

ROWS = "*0000\n00000\n000*0\n00000\n0000*\n"
FACTS = {"width": 5, "height": 5, "mines": 3, "bbbv": 4}
MBF = bytes([5, 5, 0, 3, 0, 0, 3, 2, 4, 4])
RAWVF = f"RawVF_Version: Rev5\nWidth: 5\nHeight: 5\nMines: 3\nBoard:\n{ROWS}Events:\n0.00 start\n"


@pytest.fixture
def analyze(tmp_path):
    def run(content, *flags, name="board.txt"):
        data = content if isinstance(content, bytes) else content.encode()
        (path := tmp_path / name).write_bytes(data)
        return cli("analyze", "mines", path, "--json", *flags)

    return run


@pytest.mark.parametrize(
    "content",
    [
        ROWS,
        RAWVF,
        RAWVF.upper().replace("\n", " \r\n"),
        "# mine\n\n" + ROWS.replace("0", "."),
        "\n".join(";".join(row) for row in ROWS.split()).encode("utf-16"),
    ],
)
def test_a_layout_reads_alike_however_it_is_saved(analyze, content):
    assert analyze(content).json() == FACTS


def test_an_mbf_file_is_read_and_played_as_it_is(analyze, tmp_path):
    assert analyze(MBF, name="board.MBF").json() == FACTS
    played = cli("autoplay", "mines", "--board", tmp_path / "board.MBF", "--json").json()
    assert played["games"][0]["bbbv"] == FACTS["bbbv"]


def test_a_position_gives_each_covered_cell_its_chance(analyze):
    found = analyze("1??\n???", "--set", "mines=2").json()
    assert found["exact"] is True
    assert found["probabilities"] == [[None, 1 / 3, 0.5], [1 / 3, 1 / 3, 0.5]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (MBF[:3], "cut off inside its header"),
        (MBF[:-1], "cut off after 2 of its 3 mines"),
        (MBF + b"\0", "goes on after"),
        (MBF[:-1] + b"\5", "mine 3 is at (4, 5), outside"),
        (MBF[:-2] + b"\0\0", "mine 3 is the second one"),
        (b"\xff" + MBF[1:], "255 × 5"),
        ("", "there is no board"),
        ("*00\n00", "line 2: this row has 2 cells"),
        ("*00\n0x0", "line 2, column 2: 'x' is not a cell"),
        ("*00\n0?0", "line 2: '?' does not belong"),
        ("000\n000", "neither a mine"),
        ("**\n**", "every cell is a mine"),
        ("*" * 201, "at most 200 × 200"),
        (RAWVF.replace("Mines: 3", "Mines: 4"), "line 4: mines is 4, but the rows give 3"),
        ("000\n04?", "line 2: no layout fits"),
        ("1?????\n?3????\n000???", "no layout of 10 mines fits"),
        ("1??\n???", "give the total with --set mines=N"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(analyze, content, cause):
    result = analyze(content, name="board.mbf" if isinstance(content, bytes) else "board.txt")
    assert (result.status, result.out) == (1, "")
    assert cause in result.err and len(result.err.splitlines()) <= 2


def test_an_impossible_density_is_a_wrong_call():
    result = cli("autoplay", "mines", "--set", "mines=73")
    assert result.status == 2 and "takes at most 72" in result.err


HEADER = "RawVF_Version: Rev3\nPlayer: 名前\nTime: 0:17\nWidth: 5\nHeight: 5\nMines: 3\n"


@pytest.mark.parametrize("board", ["Board:\n", ""])
@pytest.mark.parametrize("events", ["Events:\n", ""])
@pytest.mark.parametrize(
    "first", ["0.000 start\n", "-0.01 lc 3 3 (40 40)\n", "number0 1 1\n", "0,00 mv (1 1)\n", ""]
)
def test_rawvf_is_read_without_either_marker(analyze, board, events, first):
    text = (
        HEADER + board + ROWS + events + first + "0.050 lr (40 40)\nflag 2 5\nwon\n" * bool(first)
    )
    result = analyze(text.encode("gbk"))
    assert (result.json(), result.err) == (FACTS, "")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (ROWS[6:], "height is 5, but the rows give 4"),
        ("x" + ROWS[1:], "height is 5, but the rows give 4"),
        ("*x" + ROWS[2:], "line 7, column 2"),
        ("#" + ROWS[1:], "line 7: this line has the shape of a row"),
        (ROWS.replace("000*0", "#00*0"), "line 9: this line has the shape of a row"),
        (ROWS.replace("000*0", "00x*0"), "line 9, column 3: 'x' is not a cell"),
    ],
)
def test_rawvf_never_loses_a_row(analyze, rows, cause):
    assert cause in analyze(HEADER + rows + "0.000 start\n").err


def test_a_key_that_only_folds_to_one_of_ours_is_another_key(analyze):
    assert analyze(RAWVF.replace("Mines: 3", "Mİnes: 4")).json() == FACTS


def test_a_mine_file_is_a_position_with_its_total(analyze):
    written = "5x5x3\n001HH\n001HH\n112HH\nFHHHH\nHHHHH\n"
    result = analyze(written, name="a.mine")
    plain = analyze("001??\n001??\n112??\n?????\n?????", "--set", "mines=3").json()
    assert result.json() == plain and plain["probabilities"][3][0] == pytest.approx(1 / 11)
    assert "line 5: a flag may be wrong" in result.err
    assert "has mines=3" in analyze(written, "--set", "mines=4").err
    assert "line 1: width is 6" in analyze(written.replace("5x5", "6x5")).err
    assert "mines is 30, but 16" in analyze(written.replace("x3", "x30")).err


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("5x5:2,2,u8000008", "*....\n.....\n.....\n.....\n....*"),
        ("4x7n12:u1234567", "...*\n..*.\n..**\n.*..\n.*.*\n.**.\n.***"),
        # The mask of 1234567 is a test vector of Simon Tatham's.
        ("4x7:0,0,m07fa650", "...*\n..*.\n..**\n.*..\n.*.*\n.**.\n.***"),
        (
            "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#4x7%3A0%2C0%2Cm07fa650",
            "...*\n..*.\n..**\n.*..\n.*.*\n.**.\n.***",
        ),
    ],
)
def test_a_game_id_of_simon_tatham_s_is_a_layout(text, rows):
    assert read_board("mines", text).text == rows


@pytest.mark.parametrize("text", ["5x5:2,2,u800000", "5x5:0,0,u8000008", "5x5:9,9,u8000008"])
def test_a_damaged_game_id_is_refused(analyze, text):
    assert "damaged or cut off" in analyze(text).err
