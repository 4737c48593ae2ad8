"""Photos whose metadata or pixels are damaged."""

import io
import struct
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageOps

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.gfx import photos
from tests.support import cli

SIZE = (16, 16)
TEXT, SHORT = 2, 3  # EXIF's types
FORMATS = ("jpeg", "png", "webp")


def exif(*tags):
    """Each tag is a number, a type, a count and four bytes."""
    entries = b"".join(struct.pack(">HHI4s", *tag) for tag in tags)
    return b"Exif\0\0MM\0*" + struct.pack(">IH", 8, len(tags)) + entries + bytes(4)


def orientation(number):
    return ExifTags.Base.Orientation, SHORT, 1, struct.pack(">H", number)


MISTYPED = (ExifTags.Base.XResolution, TEXT, 3, b"72")


def encoded(form, metadata):
    corners = np.uint8([[(220, 0, 0), (0, 220, 0)], [(0, 0, 220), (220, 220, 220)]])
    data = io.BytesIO()
    Image.fromarray(corners.repeat(8, 0).repeat(8, 1)).save(data, form, exif=metadata)
    return data.getvalue()


def loaded(folder, data):
    (path := folder / "photo").write_bytes(data)
    return np.array(photos.load_photo(path, SIZE))


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("number", range(1, 9))
def test_a_photo_with_a_mistyped_tag_is_still_turned_upright(tmp_path, form, number):
    with Image.open(io.BytesIO(encoded(form, exif(orientation(number))))) as clean:
        expected = np.array(ImageOps.exif_transpose(clean))
    shown = loaded(tmp_path, encoded(form, exif(orientation(number), MISTYPED)))
    assert np.array_equal(shown, expected)


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize(
    "metadata",
    [
        b"Exif\0\0not a TIFF header",
        b"Exif\0\0MM\0*",
        exif(orientation(6))[:20],
        exif(orientation(9)),
    ],
    ids=["no header", "no tags", "cut short", "no such orientation"],
)
def test_a_photo_with_unreadable_metadata_is_shown_as_it_is_stored(tmp_path, form, metadata):
    expected = loaded(tmp_path, encoded(form, b""))
    assert np.array_equal(loaded(tmp_path, encoded(form, metadata)), expected)


def test_damaged_metadata_prints_no_warning(tmp_path):
    (path := tmp_path / "a.jpg").write_bytes(encoded("jpeg", exif(orientation(6))[:20]))
    script = "import sys, gpu_puzzles.gfx.photos as p; p.load_photo(sys.argv[1], (8, 8))"
    done = subprocess.run([sys.executable, "-c", script, path], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.filterwarnings("ignore")
@given(
    st.sampled_from(FORMATS),
    st.dictionaries(st.integers(0, 2000), st.integers(0, 12) | st.integers(0, 255), max_size=6),
)
def test_a_damaged_photo_is_shown_or_refused(tmp_path_factory, form, changes):
    data = bytearray(encoded(form, exif(orientation(6), MISTYPED)))
    for place, value in changes.items():
        data[place % len(data)] = value
    try:
        assert loaded(tmp_path_factory.mktemp("photo"), data).shape == (*SIZE, 3)
    except RefusalError as error:
        assert changes and str(error).isprintable()


def test_a_webp_whose_header_claims_a_vast_canvas_is_refused_before_it_is_decoded(tmp_path):
    file, frames = io.BytesIO(), [Image.new("RGB", SIZE, color) for color in ("red", "blue")]
    frames[0].save(file, "webp", save_all=True, append_images=frames[1:])
    data = bytearray(file.getvalue())
    data[29] = 1  # the top byte of the height
    with pytest.raises(RefusalError, match="a size that WebP cannot hold"):
        loaded(tmp_path, data)


@pytest.mark.parametrize(
    ("error", "cause"), [(MemoryError(), "not enough memory"), (IndexError("odd\n"), "read (odd)")]
)
def test_whatever_the_decoder_raises_the_photo_is_named_and_skipped(
    tmp_path, monkeypatch, caplog, error, cause
):
    def fail(*_):
        raise error

    (tmp_path / "a.jpg").write_bytes(encoded("jpeg", b""))
    monkeypatch.setattr(ImageOps, "fit", fail)
    assert photos.PhotoFolder(tmp_path).request(0, SIZE).result() is None
    assert "a.jpg: skipped" in caplog.text and cause in caplog.text


def test_a_recording_shows_a_photo_with_a_mistyped_tag(tmp_path):
    pictures = []
    for name, tags in (("clean", ()), ("mistyped", (MISTYPED,))):
        (folder := tmp_path / name).mkdir()
        (folder / "a.jpg").write_bytes(encoded("jpeg", exif(orientation(6), *tags)))
        game = ("blockfall", "--seed", 1, "--bot", "casual", "--start", 1, "--backgrounds", folder)
        path = tmp_path / f"{name}.png"
        assert cli("record", *game, "--size", "96x54", "--quality", "low", "-o", path).status == 0
        pictures.append(path.read_bytes())
    assert pictures[0] == pictures[1]
