import pytest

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
