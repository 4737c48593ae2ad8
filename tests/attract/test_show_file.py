"""The show file: what it may say, how it is refused, and how its sign is drawn."""

from datetime import time

import numpy as np
import pytest
import zxingcpp
from PIL import Image

from gpu_puzzles import catalog
from gpu_puzzles.attract.quiet_hours import read_quiet_hours
from gpu_puzzles.attract.schedule import Schedule
from gpu_puzzles.attract.show import Show
from gpu_puzzles.attract.show_file import Entry, load_show_file
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import QUAD, Canvas, screen_for
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.ui.show import signage
from gpu_puzzles.ui.show.brand import LONGEST_LINK_BYTES
from tests.support import cli, offscreen

LOW = Look("low", hud=HudPart.CLEAN)


@pytest.fixture
def written(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "booth.toml").write_text(text, encoding=encoding)
        return tmp_path / "booth.toml"

    return write


def test_every_key_is_read_and_paths_count_from_the_file(written, tmp_path):
    Image.new("RGB", (30, 20), "red").save(tmp_path / "logo.png")
    (tmp_path / "final.replay").write_bytes(catalog.bundled_path("mines").read_bytes())
    text = """
        Title = "Café Nord"
        logo = "logo.png"
        round_seconds = "15"
        visitor_minutes = 2.5
        quiet_hours = "10pm – 7:30am"
        rotate = -90
        round = [{game = "ColorPop", mode = "Versus"}, {scores = "today"}, {wall = true},
            {replay = "final.replay"}, {}]"""
    file = load_show_file(written(text, "utf-16"))
    assert (file.brand.title, file.brand.logo.bitmap.size) == ("Café Nord", (30, 20))
    assert file[1:5] == (15.0, 2.5, (time(22), time(7, 30)), 3)
    assert file.rounds == (
        Entry("colorpop", "versus"), Entry(scores="today"), Entry(wall=True),
        Entry(replay=tmp_path / "final.replay"), Entry(),
    )  # fmt: skip


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('titel = "A"', "line 1: there is no setting 'titel'; did you mean title?"),
        ("[[round]]\n[[round]]\ngame = 'brick'", "line 3: round 2, game must be"),
        ("[[round]]\ngame = 'colorpop'\nmode = 'verus'", "did you mean versus?"),
        ("[[round]]\ngame = 'mines'\nwall = true", "game and wall each need a [[round]]"),
        ("[[round]]\nreplay = 'gone.replay'", "gone.replay: cannot be read"),
        ("[[round]]\nwall = true\nrotate = 90", "rotate belongs above the first table"),
        ("rotate = 45", "rotate must be 0, 90, 180, 270 or -90"),
        ("quiet_hours = '10-7'", 'not two times of day, such as "22:00-07:00"'),
        ("quiet_hours = '22:00-25:00'", "not two times of day"),
        (f"message = '{'long ' * 300}'", "message must be text of up to 1000 characters"),
        (f"link = '{'x' * 201}'", "use a shorter link"),
        ("logo = 'booth.toml'", "booth.toml: it is not a JPEG, PNG or WebP picture"),
        ('logo = "art\\new.png"', "write a path's \\ as /"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_before_any_window_opens(written, text, told):
    result = cli("attract", "--show", written(text))
    assert result.status == 1 and told in result.err


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_large_logo_is_made_small_and_a_huge_or_broken_one_is_named(written, tmp_path):
    path, logo = written("logo = 'logo.png'"), tmp_path / "logo.png"
    Image.new("L", (3000, 1500), 200).save(logo)
    assert load_show_file(path).brand.logo.bitmap.size == (768, 384)
    logo.write_bytes(logo.read_bytes()[:900])
    with pytest.raises(RefusalError, match=r"logo\.png: it cannot be read"):
        load_show_file(path)
    Image.new("1", (11_000, 10_000)).save(logo, compress_level=1)
    with pytest.raises(RefusalError, match="larger than the limit of 100 megapixels"):
        load_show_file(path)


@pytest.mark.parametrize("size", [(1280, 720), (720, 720), (720, 1280)])
def test_any_title_and_all_of_a_long_message_stay_on_the_sign(written, size, monkeypatch):
    title, message = (
        "ようこそ、カフェ・ノルドへ" * 5,
        "Win a {coffee} <b>now</b>! " * 20 + "x" * 150,
    )
    brand = load_show_file(written(f"title = '{title}'\nmessage = '{message}'")).brand
    screen, drawn, text = screen_for(*size), [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda c, *a, **k: drawn.append(a[0]) or text(c, *a, **k))
    sign, pages = signage.arrange(screen, brand, False).sign.inset(-12), []
    while len(pages) < 2 or "x" not in pages[-2][-1] or "x" in pages[-1][-1]:
        drawn.clear()
        moment = (len(pages) + 0.5) * signage.PAGE_SECONDS
        canvas = signage.draw_signage(screen, brand, (), (1, 1, 1), moment, False, False)
        _, *glyphs = QUAD.iter_unpack(b"".join(canvas.quads))
        assert all(sign.contains(x, y) for x, y, *_ in glyphs)
        pages.append(drawn.copy())
    heading = [line for line in pages[0] if not line.isascii()]
    body = [line for page in pages[:-1] for line in page[len(heading) :]]
    assert "".join(heading) == title and "".join(body).replace(" ", "") == message.replace(" ", "")
    missing = font.lay_out(font.MISSING, "heavy").glyphs[0][1]
    assert missing not in [glyph for _, glyph in font.lay_out(title, "heavy").glyphs]


@pytest.mark.parametrize(
    "link",
    ["https://example.org/café", "https://example.org/".ljust(LONGEST_LINK_BYTES, "q")],
    ids=len,
)
def test_the_code_is_scanned_from_a_720p_frame(written, link):
    file = load_show_file(written(f"link = '{link}'\ntitle = 'Nord'\n[[round]]\nscores = 'all'"))
    show, size = Show(Schedule(["mines"], "casual", 1, file=file)), (1280, 720)
    picture = offscreen(size).render(show.frame(3.0, size, LOW, ("Enter",)))
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [link]


def test_a_turned_show_is_the_upright_one_turned_clockwise_logo_and_all(written, tmp_path):
    logo = Image.new("RGB", (40, 40), (255, 0, 0))
    logo.paste((0, 255, 0), (0, 20, 40, 40))
    logo.save(tmp_path / "logo.png")
    file = load_show_file(written("logo = 'logo.png'\n[[round]]\nscores = 'all'"))
    schedule, pictures = Schedule(["mines"], "casual", 1, file=file), []
    for turns, size in ((0, (90, 160)), (1, (160, 90)), (2, (90, 160)), (3, (160, 90))):
        frame = Show(schedule, turns=turns).frame(2.0, size, LOW)
        pictures.append(np.rot90(offscreen(size).render(frame), turns))
    assert all(np.array_equal(pictures[0], other) for other in pictures[1:])
    red, green = (np.argwhere((pictures[0] == c).all(2)) for c in ((255, 0, 0), (0, 255, 0)))
    assert 140 < red[:, 0].max() < green[:, 0].min()


@pytest.mark.parametrize(
    ("hours", "quiet"),
    [("22:00-07:00", [0, 6, 22, 23]), ("06:00 to 12.00", [6, 7]), ("21:00-24:00", [21, 22, 23])],
)
def test_quiet_hours_hold_across_midnight(hours, quiet):
    cover = read_quiet_hours(hours).cover
    assert [hour for hour in (0, 6, 7, 12, 21, 22, 23) if cover(time(hour))] == quiet
