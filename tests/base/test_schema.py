import tomllib
from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Meta, Struct

from gpu_puzzles.base import schema, toml_text
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.base.textfile import Source


class Song(Struct):
    source: str
    seconds: Annotated[float, Meta(gt=0, le=600)] = 6.0
    start: float | Literal["best"] | None = None
    ending: Literal["cut", "fade"] = "cut"
    loud: bool = False
    extras: dict[str, int | str] = {}

    def __post_init__(self):
        if self.loud and self.ending == "fade":
            raise RefusalError("a loud song cannot fade")


class Album(Struct):
    title: str = ""
    song: list[Song] = []


def load(text):
    return schema.load(Source("album.toml", text.encode()), Album)


def refusals(text):
    with pytest.raises(RefusalError) as refusal:
        load(text)
    return [line.removeprefix("album.toml, ") for line in str(refusal.value).splitlines()]


def test_a_file_is_read_as_people_write_it_and_their_text_stays_text():
    text = """Title = " Café #1 [live] "
        [[Song]]
        source = 2048
        SECONDS = "2.5"
        start = "Best"
        ending = "FADE"
        extras = {Size = 5, queue = "IO"}
    """
    song = Song("2048", 2.5, "best", "fade", extras={"Size": 5, "queue": "IO"})
    assert load(text) == Album(" Café #1 [live] ", [song])
    assert load("[song]\nsource = 'a'\nstart = 3") == Album(song=[Song("a", start=3.0)])


def test_every_problem_is_named_with_its_line_its_place_and_the_nearest_word():
    text = """titel = "x"
        [[song]]
        source = "a"
        ending = "fad"
        seconds = 0
        [[song]]
        sorce = "b"
        title = "late"
        start = nan
        [[song]]
        source = "c"
        loud = "yes"
        ending = "fade"
        qqq = 1
    """
    assert refusals(text) == [
        "line 1: there is no setting 'titel'; did you mean title?",
        "line 4: song 1, ending must be cut or fade, not 'fad'; did you mean fade?",
        "line 5: song 1, seconds must be a number above 0 to 600, not '0'",
        "line 6: song 2: source is missing",
        "line 7: song 2: there is no setting 'sorce'; did you mean source?",
        "line 8: song 2: title belongs above the first table",
        "line 9: song 2, start must be a number or best, not 'nan'",
        "line 10: song 3: a loud song cannot fade",
        "line 14: song 3: there is no setting 'qqq'; choose from: "
        "source, seconds, start, ending, loud, extras",
    ]


@pytest.mark.parametrize("value", ["true", "1.10", "[1]", "2026-01-01"])
def test_what_would_not_be_the_same_text_is_refused_as_text(value):
    assert refusals(f"title = {value}")[0].startswith("line 1: title must be text")


@pytest.mark.parametrize(
    ("text", "line", "told"),
    [
        ("a = 1\nb = True\n", 2, "small letters"),
        ("\na = “x”\n", 2, "straight quotes"),
        ("a = word\n", 1, "put text in quotes"),
        ("a = 0,5\n", 1, "decimal point"),
        ("; mine\na = 1\n", 1, "start a comment with #"),
        ("a\xa0= 1\n", 1, "special space"),
        ('a = "x\nb = 1\n', 1, "is not TOML"),
        ("a: 1\n", 1, "key = value"),
        ("z = 1\na = [1,\nb = 2\n", 2, "'a = [1,' is not TOML"),
        ("a = 1\n\na = 2\n", 3, "repeats an earlier key"),
        ("[a]\nx = 1\n[a]\ny = 1\nz = 1\n", 3, "repeats an earlier table"),
        ("a = {x = 1}\nb = 2\n[a.y]\nc = 1\n\n", 3, "written out earlier"),
        ("a = '''\n[\n'''\nb = \"]#\" # [\nc =\n", 5, "'c =' is not TOML"),
    ],
)
def test_a_syntax_error_names_its_own_line(text, line, told):
    (refusal,) = refusals(text)
    assert refusal.startswith(f"line {line}: ") and told in refusal


@pytest.mark.parametrize("header", ["[b", "b]", "[b c]"])
def test_the_keys_under_a_broken_header_are_not_given_to_the_table_above(header):
    values, faults = toml_text.read(f"[a]\nx = 1\n{header}\ny = 2\n[c]\nz = 3\n")
    assert values == {"a": {"x": 1}, "c": {"z": 3}} and [fault.line for fault in faults] == [3]


PIECES = ["a", "b", ".", " = ", "1", "[", "]", "{", "}", ",", '"', "'", '"""', "#", "\n", "\\"]
LINES = ["\n[a]\n", "\n[[a]]\n", "\n[a.b]\n", "\n[[a.b]]\n", "\na = 1\n", "\na.b = []\n"]


@given(st.lists(st.sampled_from(PIECES + LINES), max_size=20).map("".join))
def test_any_text_is_read_as_toml_says_or_has_a_line_named(text):
    values, faults = toml_text.read(text)
    assert "".join(one.text for one in toml_text.statements(text)) == text
    assert all(1 <= fault.line <= text.count("\n") + 1 for fault in faults)
    try:
        assert (values, faults) == (tomllib.loads(text), [])
    except tomllib.TOMLDecodeError:
        assert faults or toml_text.parse(text) == values
