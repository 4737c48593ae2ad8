import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.base.textfile import Source

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@given(
    st.sampled_from(["", "# é\n", "[Größe]\n", "# it’s – hard\n", "[½ × 2]\n"]),
    st.lists(st.text("0124?*.|,\t XRg+", min_size=1, max_size=12), min_size=1, max_size=8),
    st.sampled_from([*UNICODE, "cp1252"]),
)
def test_rows_of_symbols_are_read_in_every_encoding(first, rows, encoding):
    text = first + "\n".join(rows)
    assert Source("b", text.encode(encoding)).text() == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("?\t1\t1\t?\t?\t2\t?\t2\n", "ascii"),
        ("[Größe]\nX+\nBX\n+4", "utf-8"),
        ("# coding: cp1252\n[Café]\n11", "utf-8"),
        ("# é\n0|*\n0|0\n0|0\n", "cp1252"),
        ("rYgggY", "utf-16-le"),
        ("# 上級の盤面、三つ目の角から開ける\n*0", "utf-16-be"),
        ("*", "utf-8-sig"),
        ("", "utf-8"),
    ],
)
def test_what_a_ranking_made_for_prose_would_misread(text, encoding):
    assert Source("b", text.encode(encoding)).text() == text


@pytest.mark.parametrize("encoding", ["shift_jis", "gbk"])
def test_a_comment_in_another_code_page_does_not_stop_the_rows(encoding):
    source = Source("b", "# 「階段」です。\nRB....\n".encode(encoding))
    assert list(source.lines()) == [(2, "RB....")]


def test_binary_data_is_no_text():
    with pytest.raises(RefusalError, match="b: this is not a text file"):
        Source("b", bytes(range(256)) + bytes(8)).text()
