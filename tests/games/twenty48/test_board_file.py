import json

import pytest

from gpu_puzzles.base.errors import RefusalError
from tests.boards import read_board
from tests.support import cli

ROWS = [[2, 0, 0, 2], [4, 2, 0, 0], [8, 16, 4, 2], [64, 32, 8, 4]]
CLEAN = "2 0 0 2\n4 2 0 0\n8 16 4 2\n64 32 8 4"
RULE = "+----+----+----+----+\n"


def each_row(form):
    return "".join(form.format(*(tile or "" for tile in row)) for row in ROWS)


def saved_game(place=lambda x, y: {"x": x, "y": y}):
    def tile(x, y):
        return {"position": place(x, y), "value": ROWS[y][x]} if ROWS[y][x] else None

    cells = [[tile(x, y) for y in range(4)] for x in range(4)]
    return json.dumps({"grid": {"size": 4, "cells": cells}, "score": 500, "over": False})


FORMS = {
    "boxed": RULE + each_row("| {:2} | {:2} | {:2} | {:2} |\n" + RULE),
    "bracket rows": "\n".join(map(str, ROWS)),
    "a bracket a cell": each_row("[{:2}][{:2}][{:2}][{:2}]\n"),
    "code fence": f"```\n{CLEAN}\n```\n",
    "double underscore": "2  __ __ 2\n4  2  __ __\n8  16 4  2\n64 32 8  4\n",
    "dashes": CLEAN.replace("0", "-"),
    "flat": "[2,0,0,2,4,2,0,0,8,16,4,2,64,32,8,4]\n",
    "flat and bare": CLEAN.replace("\n", " "),
    "nested": str(ROWS),
    "indented": json.dumps(ROWS, indent=2),
    "nulls": str(ROWS).replace("0", "null"),
    "numpy": "[[ 2.  0.  0.  2.]\n [ 4.  2.  0.  0.]\n [ 8. 16.  4.  2.]\n [64. 32.  8.  4.]]",
    "python": f"# stuck\nboard = np.array({ROWS}, dtype=np.int64)",
    "braces": str(ROWS).replace("[", "{").replace("]", "}") + ";",
    "object": json.dumps({"score": 500, "board": ROWS}, indent=1),
    "flat in an object": json.dumps({"Tiles": [tile for row in ROWS for tile in row]}),
    "saved by the original": saved_game(),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_board_is_read_as_programs_print_it(form):
    board = read_board("2048", FORMS[form])
    assert (board.text, board.remarks) == (CLEAN, ())


@pytest.mark.parametrize(
    "text",
    [
        ",,,\n,2,4,2\n,8,16,4\n,64,32,8\n",
        "\t\t\t\n\t2\t4\t2\n\t8\t16\t4\n\t64\t32\t8\n",
        "|  |    |    |   |\n|  |  2 |  4 | 2 |\n|  |  8 | 16 | 4 |\n|  | 64 | 32 | 8 |\n",
    ],
)
def test_a_blank_edge_belongs_to_the_board(tmp_path, text):
    assert read_board("2048", text).options == {"size": 4}
    (path := tmp_path / "board.csv").write_text(text, encoding="utf-8")
    assert cli("analyze", "2048", path, "--json").json()["best"] == "left"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[2,0,0,2,4,2,0,0,8,16]", "not 10, and a whole board a square number"),
        ("[2,0,0]\n[4,2]\n[2,2,2]", "line 2: this row has 2 cells"),
        ("[2,0,0]\n[4,2,0]\n[2,2,2]\n2 2 2", "line 1: '.2' is not a tile"),
        ("[[1,0,0],[3,2,0],[2,2,2]]", "'1' is not a tile"),
        ('{"board":\n[[2,0,0],}', "line 2, column 10: this JSON is damaged"),
        ('{"score": 4}', "needs its tiles under one key"),
        (json.dumps({"board": ROWS, "grid": ROWS}), "needs its tiles under one key"),
        ('{"board": [["2 2", 2], [2, 2, 2], [2, 2, 2]]}', "is not a tile"),
        ('{"board": [[2, 2, 2], [], [2, 2, 2], [2, 2, 2]]}', "not a list of rows"),
        ('{"board": []}', "not a list of rows"),
        (saved_game(lambda x, y: {"x": y, "y": x}), "not as 2048 saves them"),
    ],
    ids=range(11),
)
def test_a_list_that_is_no_board_is_refused(text, cause):
    with pytest.raises(RefusalError, match=cause):
        read_board("2048", text)
