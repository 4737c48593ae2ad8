"""Text in any script. scripts/system-packages has the fonts that these need on Debian."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from gpu_puzzles.base.resources import resource
from gpu_puzzles.gfx import font, labels
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.text import atlas, typefaces
from gpu_puzzles.gfx.text.direction import levels, visual_order
from gpu_puzzles.gfx.text.fields import SPREAD_PIXELS, field_of
from tests.support import new_builder, picture


def boxes(text, face="text"):
    return [glyph[:4] for _, glyph in font.lay_out(text, face).glyphs]


def square(left, top, side):
    corners = [(left, top), (left + side, top), (left + side, top + side), (left, top + side)]
    return [[corner, corners[(index + 1) % 4]] for index, corner in enumerate(corners)]


@pytest.mark.parametrize("text", ["łl", "Уровень", "Ελάδα", "さくらの迷宮", "שלום", "مرحلة"])
@pytest.mark.parametrize("face", ["text", "heavy"])
def test_each_letter_gets_a_glyph_of_its_own(text, face):
    made = set(boxes(text, face))
    assert len(made) == len(text) and not made & set(boxes("?" + font.MISSING, face))


@pytest.mark.parametrize("letter", "Жłßg")
def test_a_glyph_has_the_shape_that_freetype_draws(letter):
    ((_, glyph),) = font.lay_out(letter, "heavy").glyphs
    made = font.atlas().pixels[glyph.y :, glyph.x :][: glyph.height, : glyph.width] > 127
    path, scale = resource(f"assets/fonts/{typefaces.OURS['heavy']}"), 8
    image = Image.new("L", (scale * glyph.width, scale * glyph.height))
    pen, large = (-scale * glyph.left, -scale * glyph.top), scale * font.EM_PIXELS
    ImageDraw.Draw(image).text(pen, letter, 255, ImageFont.truetype(path, large), anchor="ls")
    drawn = np.asarray(image.reduce(scale)) > 127
    assert (made ^ drawn).sum() < 0.03 * drawn.sum()


def test_a_field_holds_distances_and_has_no_seam_where_strokes_overlap():
    field = field_of(square(0, 0, 40) + square(20, 0, 40))
    row = (field.pixels[SPREAD_PIXELS + 20] / 127.5 - 1.0) * SPREAD_PIXELS
    x = np.arange(len(row)) + 0.5 + field.left
    assert np.allclose(row, np.minimum(x, 60 - x).clip(-SPREAD_PIXELS, SPREAD_PIXELS), atol=0.05)


def test_accents_compose_and_arabic_letters_join():
    assert boxes("e\u0301") == boxes("é") != boxes("e")
    assert len({*boxes("ببب"), *boxes("ب")}) == 4


@pytest.mark.parametrize(
    ("text", "shown"),
    [("ab אב 12 גד cd", "ab דג 12 בא cd"), ("אב 3.5% ab!", "!ab 3.5% בא"), ("12 ab", "12 ab")],
)
def test_right_to_left_words_and_their_numbers_are_put_in_order(text, shown):
    assert "".join(text[index] for index in visual_order(levels(text))) == shown


def test_a_hebrew_word_starts_at_the_right():
    assert boxes("אב") == boxes("ב") + boxes("א")


def test_what_no_font_has_is_a_box():
    assert boxes("a\U000f8888\ud800") == boxes("a" + 2 * font.MISSING)


def test_japanese_wraps_without_spaces_and_no_line_starts_with_a_stop():
    text = "さくらの迷宮へ、ようこそ。ちょっと難しい。"
    lines = font.wrap(text, 1.0, 6.5)
    assert "".join(lines) == text and len(lines) > 2
    assert all(font.measure(line, 1.0) <= 6.5 and line[0] not in "、。ょっ" for line in lines)
    assert font.wrap("one two  three", 1.0, 4.5) == ["one two", "three"]


def test_damaged_font_files_are_passed_over(tmp_path, monkeypatch):
    whole = resource(f"assets/fonts/{typefaces.OURS['text']}").read_bytes()
    for name, data in {
        "a.ttf": b"",
        "b.ttc": b"ttcf" * 99,
        "c.otf": whole[:9],
        "d.OTF": whole,
    }.items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "folder.ttf").mkdir()
    monkeypatch.setattr(typefaces, "folders", lambda: [tmp_path, tmp_path / "absent"])
    (found,) = typefaces.installed.__wrapped__()
    assert found.has("Ж")


def test_the_atlas_grows_without_moving_a_glyph_until_it_is_full():
    kept, field = (
        atlas.GlyphAtlas(np.zeros((0, atlas.WIDTH), np.uint8)),
        field_of(square(0, 0, 600)),
    )
    placed = list(iter(lambda: kept.add(field, 1.0), None))
    assert len(placed) == 3 * 13 and len(kept.pixels) == atlas.MOST_ROWS
    for x, y, width, height, *_ in placed:
        assert np.array_equal(kept.pixels[y : y + height, x : x + width], field.pixels)


def test_a_level_s_name_reaches_the_screen_and_a_label_in_its_own_script():
    def shown(name):
        builder = new_builder("bricks", board=f"[{name}]\n111")
        return picture(builder, 0.8, (480, 270), Look("low")).tobytes()

    names = ("??", 2 * font.MISSING, "Ёж", "Юг", "迷宮", "星空")
    assert len({shown(name) for name in names}) == len(names)
    assert len({labels.field(name).tobytes() for name in names}) == len(names)


def test_the_program_s_own_words_do_not_load_harfbuzz():
    code = (
        "import sys; from gpu_puzzles.gfx import font; font.measure('Best 1,024 · ×2 ♥ ←', 1);"
        "sys.exit('uharfbuzz' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
