from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from py_fumen_py import Field, Flags, Mino, Operation, Page, Rotation, encode

from gpu_puzzles.base.errors import RefusalError
from tests.boards import read_board
from tests.support import cli

WELL = "XXXX......\nXXX...XXXX\nXXXX.XXXXX"
FUMEN = "v115@HhD8FeC8CeH8AeE8JeAgH"


def page(rows=WELL, garbage=None, comment="", **more):
    return Page(Field(rows.replace(".", "_"), garbage), comment=comment, **more)


@pytest.mark.parametrize(
    "text",
    [
        WELL.replace("X", "#"),
        WELL.replace("XXX...X", "###...X"),
        WELL.replace(".", "_"),
        "\n".join(",".join(row) for row in WELL.replace("X", "#").split()).replace(".", ""),
        FUMEN,
        FUMEN.replace("v", "m", 1),
        f"https://fumen.zui.jp/?{FUMEN}#english.js",
        f"<https://harddrop.com/fumen/?{quote(FUMEN)}>",
        f"[my well](https://knewjade.github.io/fumen-for-mobile/#?d={FUMEN}&mode=list)",
        f"```\n{FUMEN}\n```",
    ],
)
def test_a_well_as_players_pass_it_round(tmp_path, text):
    board = read_board("blockfall", text)
    assert (board.text, board.remarks) == (WELL, ())
    (path := tmp_path / "well.txt").write_text(text, encoding="utf-8")
    assert (
        cli("analyze", "blockfall", path, "--set", "queue=J", "--json").json()["placements"] == 35
    )


@given(
    st.lists(st.text("...XIJLOSTZ", min_size=9, max_size=9).map(".".__add__), max_size=19),
    st.sampled_from(["?", "?\n", ""]),
)
def test_a_fumen_gives_its_field_cell_for_cell(rows, wrap):
    well = "\n".join(["T.........", *rows])
    assert read_board("blockfall", encode([page(well)]).replace("?", wrap)).text == well


@pytest.mark.parametrize("title", ["My hard one", f"Drawn by hand from the fumen {FUMEN}"])
def test_rows_of_hashes_may_have_a_title(title):
    board = read_board("blockfall", f"{title}\n##........\n###.######")
    assert board.text == "XX........\nXXX.XXXXXX" and "title" in board.remarks[0]


def test_an_empty_fumen_is_an_empty_well():
    assert read_board("blockfall", "v115@vhAAgH").text == ".........."


@pytest.mark.parametrize(
    ("pages", "left_out"),
    [
        ([page(), page("I.........")], "its later pages"),
        ([page(operation=Operation(Mino.O, Rotation.SPAWN, 7, 5))], "its piece"),
        ([page(garbage="XXXX_XXXXX", flags=Flags(lock=False, rise=True))], "its garbage row"),
        ([page(comment="#Q=[](T)IO")], "its queue"),
    ],
)
def test_what_else_a_fumen_holds_is_named(pages, left_out):
    board = read_board("blockfall", encode(pages))
    assert board.text == WELL and left_out in board.remarks[0]


def test_a_fumen_that_lost_a_letter_or_its_end_is_refused():
    for place in range(len("v115@"), len(FUMEN)):
        for damaged in FUMEN[:place], FUMEN[:place] + FUMEN[place + 1 :]:
            with pytest.raises(RefusalError, match="damaged or cut off"):
                read_board("blockfall", damaged)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("v110@7eEfDXaA3mXaA", "a fumen of version 110"),
        (encode([page("X.........\n" * 21)]), "one row too many"),
    ],
    ids=["old", "tall"],
)
def test_a_fumen_that_cannot_be_played_says_why(text, cause):
    with pytest.raises(RefusalError, match=cause):
        read_board("blockfall", text)


def test_a_well_of_comments_alone_is_not_silently_empty():
    assert "# starts a comment" in read_board("blockfall", "# ####..####\n").remarks[0]
