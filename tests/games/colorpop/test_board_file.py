import pytest

from tests.boards import read_board
from tests.games.colorpop.fields import LONG_CHAIN, LONG_CHAIN_LINKS, text_of
from tests.support import cli


def analyze(tmp_path, data, *flags):
    (path := tmp_path / "board.txt").write_bytes(data)
    return cli("analyze", "colorpop", path, "--json", *flags)


@pytest.mark.parametrize(
    "data",
    [
        b"B.....\nRB....\nRB....\nRRB...",
        b"# stairs\r\n......\r\nb.....  \r\n\r\nrb....\r\nrb....\r\nrrb...\r\n",
        b"B,.,.,.,.,.\nR;B;.;.;.;.\nR\tB\t.\t.\t.\t.\n  R R B . . .",
        "B.....\nRB....\nRB....\nRRB...".encode("utf-16"),
    ],
)
def test_a_file_is_read_as_people_save_it(tmp_path, data):
    assert analyze(tmp_path, data).json() == {"chain": 2, "score": 120, "pieces_left": 0}


def test_a_long_chain(tmp_path):
    result = analyze(tmp_path, text_of(LONG_CHAIN).encode(), "--mode", "tournament").json()
    assert result["chain"] == LONG_CHAIN_LINKS


@pytest.mark.parametrize(
    ("text", "mode", "cause"),
    [
        ("# nothing\n", "classic", "no board"),
        ("RGBY..\n\nRGXY..", "classic", "line 3, column 3: 'X' is not a cell"),
        ("RGBY..\nRGBY.", "classic", "line 2: a row has 6 cells, not 5"),
        ("......\n.G....\n# gap\nR.....", "classic", "line 2: the G in cell 2 floats"),
        ("O.....\n" * 13, "classic", "line 13: one row too many: the field has 12; --mode"),
        ("O.....\n" * 14, "tournament", "line 14: one row too many: the field has 13"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(tmp_path, text, mode, cause):
    result = analyze(tmp_path, text.encode(), "--mode", mode)
    assert result.status == 1 and not result.out
    assert "board.txt" in result.err and cause in result.err


@pytest.mark.parametrize(
    "link",
    [
        "https://www.puyop.com/s/o00800b009r0",
        "http://puyop.com/s/000o00800b009r0_",
        "https://ishikawapuyo.net/simu/pe.html?o00800b009r0",
        "https://ips.karou.jp/simu/ps.html?o00800b009r0",
    ],
)
def test_a_simulator_s_link_is_read(tmp_path, link):
    board = read_board("colorpop", link)
    assert (board.text, board.remarks) == ("B.....\nR.....\nRB....\nRRBB..", ())
    assert analyze(tmp_path, link.encode()).json() == {"chain": 2, "score": 120, "pieces_left": 0}
    assert analyze(tmp_path, link.encode(), "--mode", "tournament").json()["score"] == 360


def test_a_link_s_digits_end_at_the_bottom_right_and_its_moves_are_named():
    board = read_board("colorpop", "https://ishikawapuyo.net/simu/pn.html?6asK_g1g1__u03")
    assert board.text == ".....O\nRGBYPO" and "without its pairs and moves" in board.remarks[0]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("7", "'7' in this link"),
        ("9]", "']' in this link"),
        ("=1700", "long form"),
        ("_3uh8", "no field"),
        ("8000", "floats"),
        ("M00" * 13, "--mode tournament has 13"),
    ],
)
def test_a_link_that_is_no_field_is_refused(tmp_path, code, cause):
    result = analyze(tmp_path, f"https://www.puyop.com/s/{code}".encode())
    assert result.status == 1 and "line 1" in result.err and cause in result.err
