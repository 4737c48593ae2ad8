"""Cut lists and the trailer."""

import shutil
import sys
import wave
from textwrap import dedent

import numpy as np
import pytest

from gpu_puzzles import catalog, film
from gpu_puzzles.audio.synth import SAMPLE_RATE
from gpu_puzzles.base.resources import resource
from gpu_puzzles.film.cuts.assembly import cut_footage
from gpu_puzzles.film.cuts.cut_list import load_cut_list
from gpu_puzzles.film.cuts.parts import CARD_SECONDS
from gpu_puzzles.film.options import Options
from gpu_puzzles.film.reporter import Reporter
from tests.film.films import frames_of, sound_of
from tests.support import cli

SMALL = {"size": (160, 90), "quality": "low", "fps": 10}
FLAGS = ("--size", "160x90", "--quality", "low", "--fps", 10)
FIRST = '[[clip]]\nsource = "game.replay"\nstart = 3\nduration = 1\n'
SECOND = '[[clip]]\nsource = "2048"\nseed = 3\nbot = "casual"\nstart = 2\nduration = 1\n'


@pytest.fixture
def cut(tmp_path):
    """Writes a cut list beside a replay, in a folder that is not the current one."""
    (folder := tmp_path / "my cuts").mkdir()
    shutil.copy(catalog.bundled_path("bricks"), folder / "game.replay")

    def write(text, encoding="utf-8"):
        (folder / "cut.toml").write_text(dedent(text), encoding)
        return folder / "cut.toml"

    return write


def drawn(source, **options):
    return np.array(list(film.frames(source, **SMALL, **options)), int)


def write_tone(path, hertz, seconds):
    samples = 8000 * np.sin(2 * np.pi * hertz * np.arange(22050 * seconds) / 22050)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(samples.astype("<i2").tobytes())


def test_clips_are_the_frames_that_their_flags_give(cut):
    path = cut(FIRST + SECOND)
    first = drawn(path.with_name("game.replay"), start=3, duration=1)
    second = drawn("2048", seed=3, bot="casual", start=2, duration=1)
    assert np.array_equal(drawn(path), np.concatenate((first, second)))
    assert np.array_equal(drawn(path, start=1.5, duration=9), second[5:])


def test_a_fade_changes_only_the_start_of_its_clip_and_never_the_length(cut):
    hard, soft = drawn(cut(FIRST + SECOND)), drawn(cut(FIRST + SECOND + 'transition = "fade"'))
    assert [n for n in range(20) if (hard[n] != soft[n]).any()] == [10, 11, 12, 13, 14]
    steps = [np.abs(np.diff(one, axis=0)).mean(axis=(1, 2, 3)).max() for one in (hard, soft)]
    assert len(soft) == 20 and steps[1] < steps[0] / 2


def test_cards_last_two_seconds_and_words_are_drawn_in_any_script(cut, tmp_path):
    def with_words(title, caption):
        return f'title = "{title}"\nending = "Fin"\n{FIRST}caption = "{caption}"\n'

    path = cut(with_words("Пятница\\nłódź", "Twelve links " * 12), "utf-16")
    assert cli("record", path, *FLAGS, "-o", tmp_path / "a.mp4").status == 0
    assert len(frames_of(tmp_path / "a.mp4")) == 50
    one, other = drawn(path), drawn(cut(with_words("Суббота\\nłódź", "Two")))
    differing = {n for n in range(50) if (one[n] != other[n]).any()}
    assert differing == {*range(20), *range(23, 30)}


def test_music_is_a_tune_a_file_or_nothing(cut, tmp_path):
    def heard(music):
        path = cut(f'music = "{music}"\n{FIRST}{SECOND}')
        film.record(path, tmp_path / "a.wav", force=True)
        return sound_of(tmp_path / "a.wav")

    write_tone(cut("").with_name("my song.wav"), 3111, 3)
    song, nothing, tune = heard("my song.wav"), heard("None"), heard("mines")
    assert len(song) == len(nothing) == len(tune) == 2 * SAMPLE_RATE
    assert np.argmax(np.abs(np.fft.rfft(song))) / 2 == pytest.approx(3111, abs=1)
    film.record(cut(f'music = "none"\n{FIRST}{SECOND}'), tmp_path / "b.wav", no_music=True)
    assert np.array_equal(nothing, sound_of(tmp_path / "b.wav"))
    assert not np.array_equal(nothing, tune)


def test_music_or_a_game_that_ends_too_soon_is_named(cut, tmp_path):
    write_tone(cut("").with_name("short.wav"), 440, 1)
    path = cut('music = "short.wav"\n[[clip]]\nsource = "game.replay"\nstart = 40\nduration = 60')
    result = cli("record", path, "-o", tmp_path / "a.wav")
    assert result.status == 0 and "clip 1 lasts only" in result.err
    assert "short.wav ends" in result.err


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            FIRST + SECOND + "durration = 2",
            "line 11: clip 2: there is no setting 'durration'; did you mean duration?",
        ),
        (
            '[[clip]]\nsource = "colourpop"',
            "clip 1, source: there is no game or file 'colourpop'; did you mean colorpop?",
        ),
        ('[[clip]]\nsource = "gone.replay"', "gone.replay: cannot be read"),
        ('[[clip]]\nsource = "cut.toml"', "clip 1, source"),
        (SECOND + 'transition = "faded"', "did you mean fade?"),
        (SECOND + 'camera = "directer"', "did you mean director?"),
        (
            SECOND + 'mode = "clasic"',
            "clip 1: mode: this game has no mode 'clasic'; did you mean classic?",
        ),
        (
            SECOND + "set = { sise = 5 }",
            "clip 1: set: this game has no option 'sise'; did you mean size?",
        ),
        (SECOND + "set = { size = 500 }", "clip 1: size must be"),
        (SECOND + 'board = "gone.txt"', "gone.txt: cannot be read"),
        (SECOND.replace("casual", "casaul"), "did you mean casual?"),
        (FIRST + "seed = 2", "clip 1: seed does not apply to a replay"),
        (SECOND + FIRST.replace("= 3", "= 999"), "clip 2: start 999 is past the end"),
        (FIRST + "highlight = 99", "clip 1: there is no highlight 99"),
        (FIRST + 'title = "Late"', "title belongs above the first table"),
        ('music = "brick"\n' + FIRST, "did you mean bricks?"),
        ('music = "game.replay"\n' + FIRST, "game.replay: this is not a sound file"),
        ('title = "Empty"', "from 1 to 200 [[clip]] tables"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(cut, tmp_path, text, told):
    result = cli("record", cut(text), *FLAGS, "-o", tmp_path / "a.mp4")
    assert result.status == 1 and told in result.err and "cut.toml" in result.err
    assert result.err.count("gpu-puzzles: ") == 1 and not list(tmp_path.glob("*.mp4*"))


def test_a_cut_list_cannot_have_code_run(cut, tmp_path, monkeypatch):
    path = cut(SECOND.replace("casual", "planted:Bot"))
    path.with_name("planted.py").write_text("class Bot:\n    def plan(self, seen): ...")
    monkeypatch.chdir(path.parent)
    result = cli("record", path, "-o", tmp_path / "a.wav")
    assert result.status == 1 and "never names code" in result.err and "planted" not in sys.modules


def test_a_climax_lands_on_a_beat_of_the_films_tune(cut):
    path = cut('music = "mines"\n' + FIRST + FIRST.replace("start = 3", "highlight = 1"))
    part = cut_footage(str(path), Options(), Reporter()).clip.source._cuts[1].part
    beats = (1.0 + part.clip.climax - part.lead) * 76 / 60
    assert beats == pytest.approx(round(beats)) and part.lead
    assert part.game_time(part.clip.climax - part.lead) == pytest.approx(part.clip.highlight.climax)


def test_the_trailer_has_every_game_in_30_seconds_and_cuts_on_the_beat():
    trailer = load_cut_list(resource("assets/trailer.toml"), Options())
    *cuts, end = CARD_SECONDS + np.cumsum([entry.options.duration for entry in trailer.entries])
    beats = np.array(cuts) * catalog.presentation(trailer.music).tune.beats_per_minute / 60
    assert end + CARD_SECONDS == pytest.approx(30.0) and beats == pytest.approx(
        beats.round(), abs=0.001
    )
    assert trailer.title and trailer.ending and trailer.entries[0].fades_in
    sources = " ".join(entry.source for entry in trailer.entries)
    assert all(f"{name}.replay" in sources for name in catalog.PACKAGES)
    assert len(list(film.frames("trailer", **SMALL | {"fps": 1}))) == 30
