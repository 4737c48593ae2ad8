"""Moments, the time map, and the frames of an edit."""

from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.director.editing import Brief, edit_highlight, edit_stretch
from gpu_puzzles.director.indexer import ReplayIndexer
from gpu_puzzles.director.moments import highlights
from gpu_puzzles.director.shots import Move
from gpu_puzzles.director.time_map import Ramp, TimeMap
from gpu_puzzles.film.clips.clip import ClipRequest, indexed, of_replay
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.sim.replay_file import format_replay
from tests.support import bot_replay, cli, new_builder, offscreen, wait

SIZE, LOW = (160, 90), Look("low", hud=HudPart.CLEAN)
bundled = cache(catalog.bundled_replay)


def clip_of(name, **request):
    return of_replay(bundled(name), ClipRequest(**request), lambda *_: None)


def frame_of(clip, seconds, look):
    return clip.source.frame(clip.source_time(seconds), SIZE, look)


def test_the_time_map_is_smooth_and_has_an_inverse():
    time_map = TimeMap(
        10.0, 1.0, (Ramp(1.0, 1.0, 0.05), Ramp(2.0, 0.05, 0.05), Ramp(1.0, 0.05, 1.0))
    )
    film = np.linspace(-1.0, 6.0, 701)
    game = np.array([time_map.game_time(time) for time in film])
    rates = np.diff(game) / np.diff(film)
    assert [time_map.film_time(time) for time in game] == pytest.approx(film)
    assert (rates.min(), rates.max(), game[100]) == pytest.approx((0.05, 1.0, 10.0))
    assert np.abs(np.diff(np.log(rates))).max() < 0.04


def test_a_chain_is_one_moment_and_its_highlight_opens_before_the_drop():
    clip = clip_of("colorpop", highlight=True, directed=True)
    moment, run = clip.highlight, clip.source.builder.run
    links = [feat.label for feat in moment.feats[:-1]]
    assert len(links) >= 8 and links == [f"{n + 1} chain" for n in range(len(links))]
    run.seek(round(clip.start * 120))
    assert not run.state.links and clip.start < moment.start
    assert clip.duration == 12.0 and clip.source_time(12.0) > moment.peak + 1.0


def test_a_highlight_s_still_has_more_to_see_than_its_start_or_its_end():
    still = clip_of("colorpop", highlight=True, duration=0.0, directed=True)
    moment, builder = still.highlight, still.source.builder
    start, shown, end = (
        sum(burst.particles for burst in builder.board(time, Look()).bursts)
        for time in (moment.start, still.start, moment.end + 1.0)
    )
    assert shown > 3 * max(start, end)


@pytest.mark.parametrize("seconds", [0.5, 2.0, 4.0, 12.0, 30.0])
def test_a_highlight_has_the_length_asked_for_and_its_climax_in_it(seconds):
    clip = clip_of("blockfall", highlight=True, duration=seconds, directed=True)
    assert clip.duration == pytest.approx(seconds)
    assert 0.0 <= clip.film_time(clip.highlight.peak) <= seconds


@pytest.mark.parametrize("name", ["colorpop", "blockfall"])
def test_a_climax_lands_where_it_is_asked_to(name):
    builder, moments = indexed(bundled(name), bundled(name).length, lambda *_: None)
    brief = Brief(0.0, 60.0, 5.0, establish=False, climax_at=1.75)
    edit = edit_highlight(builder, moments, highlights(moments)[0], brief)
    assert (edit.climax, edit.duration) == pytest.approx((1.75, 5.0), abs=0.002)


def test_time_ramps_only_when_asked_and_never_with_reduced_motion():
    def played(**request):
        clip = clip_of("colorpop", start=1.0, duration=55.0, directed=True, **request)
        assert clip.duration == pytest.approx(55.0)
        return clip.source_time(55.0) - clip.source_time(0.0)

    assert played() == played(slow_motion=True, steady=True) == 55.0
    assert played(slow_motion=True) < 54.0


def test_reduced_motion_is_the_play_view():
    clip = clip_of("blockfall", highlight=True, duration=4.0, directed=True, steady=True)
    calm = Look(reduced_motion=True)
    play = clip.source.builder.frame(clip.source_time(1.0), SIZE, calm)
    assert frame_of(clip, 1.0, calm).view == play.view and not clip.time_map.ramps


def test_the_low_tier_pans_and_zooms_over_the_play_view_s_picture():
    clip = clip_of("blockfall", highlight=True, duration=6.0, directed=True)
    play = clip.source.builder.frame(clip.start, SIZE, Look("low", shake=0.0)).view
    views = [frame_of(clip, seconds, LOW).view for seconds in np.arange(0.0, 6.0, 0.5)]
    assert {(v.rest, v.is_play_view, v.camera.back) for v in views} == {
        (play.rest, True, play.camera.back)
    }
    assert len({view.camera.focal for view in views}) > 3


def test_a_directed_frame_is_the_same_sought_or_played():
    played, sought = (clip_of("bricks", highlight=True, duration=4.0, directed=True) for _ in "ab")
    for seconds in np.arange(0.0, 2.6, 0.1):
        frame_of(played, seconds, LOW)
    offscreen(SIZE).render(frame_of(sought, 3.9, LOW))
    assert played.source.edit.shot_at(2.6).move_at(2.6) == Move.ORBIT
    assert frame_of(played, 2.6, Look()).view == frame_of(sought, 2.6, Look()).view
    assert np.array_equal(
        *(offscreen(SIZE).render(frame_of(c, 2.6, LOW)) for c in (played, sought))
    )


def test_balls_and_capsules_glide_between_ticks():
    builder = catalog.frame_builder(bundled("bricks"))
    while not (builder.run.state.capsules and builder.run.history[-1].capsules):
        builder.run.seek(builder.run.tick + 1)
    tick = builder.run.tick

    def heights(part):
        halos = builder.board((tick + part) / 120, Look()).halos
        return [one.position[1] for key, one in halos.items() if key[0] in ("ball", "capsule")]

    steps = np.diff([heights(part) for part in (0.25, 0.5, 0.75, 1.0)], axis=0)
    assert np.abs(steps).min() > 0.0 and steps[0] == pytest.approx(steps[-1], rel=0.01)


def test_a_growing_replay_gives_the_moments_of_the_whole():
    whole = bundled("mines")
    builder = catalog.frame_builder(growing := Replay(whole.header))
    indexer = ReplayIndexer(builder)
    for record in whole.records:
        growing.append(record)
        indexer.work(60.0)
    assert indexer.moments == indexed(whole, whole.length, lambda *_: None)[1] != []


def test_highlights_lists_what_record_films(tmp_path):
    path = catalog.bundled_path("blockfall")
    listed = cli("highlights", path, "--json").json()["highlights"]
    assert all(list(one) == ["start", "climax", "end", "label"] for one in listed)
    spans = sorted((one["start"], one["climax"], one["end"]) for one in listed)
    assert len(spans) > 2 and np.all(np.diff(np.ravel(spans)) >= 0.0)
    second = clip_of("blockfall", highlight=True, nth=2).highlight
    assert (listed[1]["label"], listed[1]["climax"]) == (second.label, round(second.climax, 3))
    assert listed[0]["label"] in cli("highlights", path).out
    with pytest.raises(WrongCallError, match="there is no highlight 500"):
        clip_of("blockfall", highlight=True, nth=500)

    wait(run := new_builder("2048").run, 1.0)
    (dull := tmp_path / "dull.replay").write_text(format_replay(run.replay))
    assert cli("highlights", dull, "--json").json() == {"highlights": []}
    assert cli("highlights", tmp_path / "none.replay").status == 1


def test_each_side_of_a_match_has_its_own_moments():
    replay = bot_replay("blockfall", 25, mode="versus", opponent="casual")
    moments = indexed(replay, replay.length, lambda *_: None)[1]
    assert {moment.side for moment in moments} >= {0, 1} and highlights(moments)
    assert all(len({feat.side for feat in moment.feats}) == 1 for moment in moments)


@pytest.mark.parametrize("name", ["colorpop", "bricks", "mines"])
def test_any_brief_gives_whole_shots_of_the_length_asked_for(name):
    replay, dice = bundled(name), Random(1)
    builder, moments = indexed(replay, replay.length, lambda *_: None)
    length, staging = replay.length / 120, builder.staging(SIZE)
    for _ in range(120):
        start = dice.choice((0.0, dice.uniform(0.0, length), length))
        seconds = dice.choice((None, 0.01, dice.uniform(0.1, 8.0), dice.uniform(8.0, 90.0)))
        speed = dice.choice((1.0, 1.0, 1 / 64, 0.3, 3.0, 64.0))
        brief = Brief(start, length, seconds, speed, dice.random() < 0.7, dice.random() < 0.5)
        if (best := highlights(moments, start)) and seconds and dice.random() < 0.6:
            brief = brief._replace(climax_at=dice.choice((None, None, dice.uniform(0.0, seconds))))
            edit = edit_highlight(builder, moments, dice.choice(best), brief)
        else:
            edit = edit_stretch(builder, moments, brief)
        first, last = edit.time_map.game_time(0.0), edit.time_map.game_time(edit.duration)
        assert start - 1e-3 <= first <= last <= length + 1e-3, brief
        assert edit.duration == pytest.approx(seconds) or last == pytest.approx(length), brief
        for shot in edit.shots:
            assert shot.end - shot.start >= min(1.5, edit.duration), brief
            assert all(a.time < b.time for a, b in pairwise(shot.keys)), brief
            assert shot.vantage(shot.start, builder, staging).distance > 0.0
