from functools import partial

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.attract.schedule import Schedule
from gpu_puzzles.attract.show import DISSOLVE_SECONDS, HOLD_SECONDS, Show, recorded_show
from gpu_puzzles.attract.show_file import NO_FILE, Entry, load_show_file
from gpu_puzzles.attract.supply import LiveSupply
from gpu_puzzles.fx.color import WHITE
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.present.frame_builder import backdrop_frame
from gpu_puzzles.storage import library
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.scores import Scores
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui.show import signage
from tests.film.films import frames_of, sound_of
from tests.support import cli, offscreen

SIZE, LOOK = (160, 90), Look("low", hud=HudPart.CLEAN)
CAMPAIGN = Table("bricks", "campaign")


def playing(*rounds, scores=None):
    return Show(
        Schedule(["mines"], "casual", 1, file=NO_FILE._replace(rounds=rounds)), scores=scores
    )


def rounds_of(show, count):
    found = [show.at(0.0)]
    while len(found) < count:
        found.append(show.at(found[-1].end))
    return [one.round for one in found]


def test_the_show_is_the_same_for_one_seed_whichever_way_it_is_read():
    played, sought, other = (recorded_show(["mines"], "casual", seed) for seed in (5, 5, 6))
    heard = [sound for n in range(500) for sound in played.sounds(n / 10, (n + 1) / 10)]
    one, two, three = (
        offscreen(SIZE).render(show.frame(2.0, SIZE, LOOK)) for show in (played, sought, other)
    )
    assert np.array_equal(one, two) and not np.array_equal(one, three)
    assert heard == sought.sounds(0.0, 50.0) and heard[0].birth < 5 and heard[-1].birth > 40


def test_one_round_dissolves_into_the_next_and_no_frame_draws_both(monkeypatch):
    show, target = playing(Entry("mines"), Entry("colorpop", scores="all")), offscreen(SIZE)
    times = show.at(0.0).end + np.arange(-HOLD_SECONDS / 2, DISSOLVE_SECONDS + 0.1, HOLD_SECONDS)
    sought = target.render(show.frame(times[8], SIZE, LOOK))
    scenes, render = [], target.renderer._render
    monkeypatch.setattr(target.renderer, "_render", lambda *a: scenes.append(a) or render(*a))
    pictures = np.array([target.render(show.frame(time, SIZE, LOOK)) for time in times], float)
    blocks = pictures.reshape(-1, 9, 10, 16, 10, 3).mean(axis=(2, 4))  # detail moves in any case
    steps = np.abs(np.diff(blocks, axis=0)).mean(axis=(1, 2, 3))
    assert steps.max() < 0.25 * np.abs(blocks[0] - blocks[-1]).mean()
    assert pictures.mean(axis=(1, 2, 3)).min() > 0.9 * min(pictures[0].mean(), pictures[-1].mean())
    assert len(scenes) == len(times) and np.array_equal(sought, pictures[8])


@pytest.mark.parametrize("size", [(320, 180), (180, 320)])
@pytest.mark.parametrize("text", ["", "title = 'Nord'\nlink = 'https://example.org'"], ids=len)
def test_no_pixel_of_the_signs_stays_bright(tmp_path, size, text):
    (path := tmp_path / "booth.toml").write_text(text)
    brand, target = load_show_file(path).brand, offscreen(size)
    dark = backdrop_frame(catalog.presentation("mines"), size, LOOK, 0.0)
    dark = dark._replace(view=dark.view._replace(dimming=1.0))
    lit = [
        target.render(
            dark.under(
                signage.draw_signage(
                    dark.screen, brand, ("Enter",), WHITE, 7 * n, n // 3 % 2, False
                )
            )
        ).max(axis=2)
        > 150
        for n in range(24)
    ]
    assert min(one.sum() for one in lit) > 400 and not np.all(lit, axis=0).any()


def test_tables_take_turns_and_the_days_best_game_is_shown_with_its_initials():
    scores = Scores(print)
    scores.add(Table("2048", "classic"), Result(64), "gone.replay")
    library.folder().mkdir()
    (library.folder() / "0.replay").write_bytes(catalog.bundled_path("bricks").read_bytes())
    for number in range(9):
        scores.add(CAMPAIGN, Result(900 - number), f"{number}.replay")
    scores.sign("0.replay", "ADA")
    show = playing(Entry(scores="today"), Entry(replay="today"), scores=scores)
    table, best, other_table = rounds_of(show, 3)
    assert [line.place for line in table.table.lines] == [1, 2, 3, 4, 5, 6, 9]
    assert table.table.lines[-1].latest and other_table.spoken.endswith(
        "Today's best · 2048 · Classic · --- 64"
    )
    assert best.kicker == "Today's best · ADA · 900" and not best.demo.stands_in


def test_a_file_that_goes_missing_is_named_once_and_the_show_goes_on(tmp_path, caplog):
    (path := tmp_path / "final.replay").write_bytes(catalog.bundled_path("mines").read_bytes())
    show = playing(Entry(replay=path))
    assert show.at(0.0).round.kicker == "Replay"
    path.unlink()
    assert [one.kicker for one in rounds_of(show, 3)] == ["Replay", "", ""]
    assert len(caplog.messages) == 1 and "final.replay: cannot be read" in caplog.text


def test_the_walls_spotlight_goes_round_and_takes_the_music_with_it():
    show = Show(
        Schedule(["mines", "bricks"], "casual", 1, wall=True), partial(LiveSupply, worker=None)
    )
    times = (1, 21, 41)
    assert [show.at(time).round.demo.name for time in times] == ["mines", "bricks", "mines"]
    first, second, third = (show.music(time)[0] for time in times)
    assert first is third is not second


def test_the_wall_is_recorded_with_sound_and_every_game_moving(tmp_path):
    flags = ("--games", "bricks,mines", "--bot", "casual", "--seed", 1, "--quality", "low")
    timing = ("--start", 2, "--duration", 2, "--fps", 5, "--size", "320x120")
    result = cli("record", "attract", "--wall", *flags, *timing, "-o", tmp_path / "wall.mp4")
    assert result.status == 0, result.err
    frames = frames_of(tmp_path / "wall.mp4")
    assert len(frames) == 10 and np.abs(sound_of(tmp_path / "wall.mp4")).max() > 0.02
    left, right = np.hsplit(np.abs(frames[-1] - frames[0]).max(axis=2) > 60, 2)
    assert left.sum() > 30 and right.sum() > 30


def test_only_attract_mode_has_a_wall(tmp_path):
    result = cli("record", "mines", "--wall", "-o", tmp_path / "a.png")
    assert result.status == 2 and "--wall" in result.err
