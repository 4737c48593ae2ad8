"""The designed screens: their layouts, contrast, ways of being worked, lessons and previews."""

from itertools import combinations, pairwise

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.app.previews.staged import scripted
from gpu_puzzles.app.screens.menu import MenuScreen
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.fx.color import luminance
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import LEFT, PLAIN, Canvas, screen_for
from gpu_puzzles.gfx.frame import Inset
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.tables import Table
from tests.app.rig import Rig
from tests.app.test_records import A_MINE, lose_2048, sweep
from tests.support import offscreen

SIZES = [(640, 360), (840, 360), (480, 360), (360, 360), (360, 640)]


def fill_table(rig):
    for n in range(16):
        result = Result(1_200_000 - 9000 * n, n > 9, "hint, undo" * (n > 9), "lost")
        rig.scores.add(Table("2048", "classic"), result, f"{n}.replay")


def enter(rig, name, *labels):
    rig.perform("home")
    return rig.focus(catalog.game(name).title, "RIGHT").choose(*labels)


def tour(rig):
    """Goes to each screen, and names it."""
    fill_table(rig)
    sweep(rig, 2)
    yield "initials"
    assert "Same seed again" in rig.tap("RETURN", "DOWN").said, "it is not deaf a second time"
    yield "win"
    sweep(rig, 3).tap("RETURN")
    yield "slower win"
    sweep(rig, 1, last=A_MINE)
    yield "loss"
    for name in catalog.PACKAGES:
        for labels in ((), ("New game",), ("How to play",)):
            enter(rig, name, *labels)
            yield f"{name} {labels}"
    enter(rig, "2048", "High scores").tap("UP")
    yield "scores"
    rig.choose("Progress")
    yield "progress"
    enter(rig, "bricks", "High scores")
    yield "no scores"
    rig.tap("ESCAPE").tool("Replays")
    yield "replays"
    rig.tap("RETURN")
    yield "replay"


@pytest.fixture
def lines(monkeypatch):
    """Takes the text out of every canvas, and notes each line's box, words and colour."""
    found, draw = [], Canvas.text

    def text(canvas, words, x, y, size, color=(1, 1, 1), align=LEFT, finish=PLAIN, **named):
        width = draw(Canvas(canvas.screen), words, x, y, size, color, align=align, **named)
        natural = font.lay_out(words, named.get("face", "text"), named.get("tracking", 0.0)).width
        if words.strip() and not finish.bolder:
            height = font.CAP_HEIGHT * min(size, width / natural)
            found.append((Rect(x - align * width, y - height / 2, width, height), words, color))
        return width

    monkeypatch.setattr(Canvas, "text", text)
    return found


def over_white(frame):
    """The luminance of each pixel, with a white scene under the overlay."""
    renderer = offscreen(frame.view.size)
    renderer.target.clear(color=(255, 255, 255, 255))
    canvases = tuple(layer for layer in frame.overlay if isinstance(layer, Canvas))
    renderer.renderer.draw_overlay(canvases, frame.view, renderer.target)
    coded = renderer.read()[::-1, :, :3] / 255
    light = np.where(coded <= 0.04045, coded / 12.92, ((coded + 0.055) / 1.055) ** 2.4)
    return light @ (0.2126, 0.7152, 0.0722)


@pytest.mark.parametrize("size", SIZES)
def test_every_screen_fits_and_its_words_keep_apart_and_legible_over_white(size, lines):
    screen, faults = screen_for(*size), []
    with Rig(reduced_motion=True) as rig:
        for name in tour(rig):
            lines.clear()
            frame = rig.screen.frame(size)
            ground, scale = over_white(frame), size[0] / screen.width
            assert len(lines) > 8, name
            for box, words in [*frame.hotspots, *((box, words) for box, words, _ in lines)]:
                if not (screen.contains(box.x, box.y) and screen.contains(box.right, box.bottom)):
                    faults.append((name, "off the screen", words))
            for (one, words, _), (other, more, _) in combinations(lines, 2):
                if one.inset(0.5).overlaps(other):
                    faults.append((name, "overlap", words, more))
            for box, words, color in lines:
                x, y, right, bottom = (round(scale * n) for n in (*box[:2], box.right, box.bottom))
                under, ink = ground[y : bottom + 1, x : right + 1] + 0.05, luminance(color) + 0.05
                if (ratio := np.maximum(under / ink, ink / under).min()) < 4.5:
                    faults.append((name, f"contrast {ratio:.1f}", words))
                if box.height < font.CAP_HEIGHT * 9.5:
                    faults.append((name, "too small", words))
            if rig.screen.pages and frame.scene.boards:
                covered = [words for box, words, _ in lines if box.overlaps(frame.view.focus)]
                assert not (covered or frame.view.dimming), name
                assert max(frame.view.focus[2:]) > 300, name
    assert not faults, "\n".join(map(str, faults))


def test_the_arrows_of_a_pad_reach_every_row_of_every_page():
    with Rig(reduced_motion=True) as rig:
        for name in tour(rig):
            if not rig.screen.pages:
                continue
            page, reached = rig.run(0.6).screen.pages.page, set()
            waiting = [page.focus]
            while waiting:
                reached.add(start := waiting.pop())
                for key in ("pad:dpup", "pad:dpdown", "pad:dpleft", "pad:dpright"):
                    page.focus, row = start, page.rows[start]
                    if key in ("pad:dpup", "pad:dpdown") or not row.adjust:
                        rig.key_down(key)
                        rig.key_up(key)
                    waiting += {page.focus} - reached
            assert reached == {n for n, row in enumerate(page.rows) if not row.heading}, name
            page.focus = 0


def test_the_pointer_alone_picks_a_mode_and_a_table_and_scrolls_to_the_last_score(rig):
    fill_table(rig)
    enter(rig, "2048", "High scores").run(1)
    assert "Daily game" in rig.click("tab 1 row 0").said
    last = f"accept row {len(rig.click('left row 0').screen.pages.page.rows) - 1}"
    assert last not in {name for _, name in rig.screen.frame(rig.size).hotspots}
    assert rig.click("scroll down").hotspot(last) and not rig.click("back").screen.pages
    enter(rig, "blockfall", "New game").run(1).click("mode sprint").click("accept row 0")
    assert rig.screen.session.run.replay.header.setup.mode == "sprint"


def test_a_result_compares_with_the_best_before_it_and_only_a_feat_is_celebrated(rig):
    def confetti():
        counts = []
        for _ in range(2):
            overlay = rig.run(2.5).screen.frame(rig.size).overlay
            counts.append(sum(len(layer.quads) for layer in overlay))
        return counts[0] - counts[1] > 50

    assert sweep(rig, 3) and confetti()
    assert sweep(rig, 1, last=A_MINE) and not confetti()
    comparisons = [sweep(rig, n).screen.pages.page.report.comparison for n in (2, 4, 2)]
    assert comparisons == [
        "0:01.00 faster than your best of 0:03.00",
        "0:02.00 slower than your best of 0:02.00",
        "Level with your best of 0:02.00",
    ]
    assert lose_2048(rig) and confetti(), "a new best is one, though the game was lost"


def events_of(name, vignette):
    replay, game = scripted(name, vignette, vignette.script), catalog.game(name)
    state, found = game.start(replay.header.setup), []
    for tick in range(1, replay.length + 1):
        state, events = game.step(state, replay.inputs.get(tick, ()))
        found += events
    return state, found


def named(events, kind):
    return [event for event in events if type(event).__name__ == kind]


SHOWN = {
    "2048": {
        "Slide": lambda state, events: state.moves == 4,
        "Merge": lambda state, events: state.score == 8 + 16 + 32,
        "Reach 2048": lambda state, events: 1 << max(state.cells) == 2048,
        "Undo": lambda state, events: (state.undos, state.moves) == (1, 0),
    },
    "colorpop": {
        "Pop": lambda state, events: state.best_chain == 1,
        "Split": lambda state, events: state.best_chain == 1 and len(state.field[2]) == 5,
        "Chain": lambda state, events: state.best_chain == 4,
        "Stay low": lambda state, events: state.lost,
    },
    "bricks": {
        "Aim": lambda state, events: state.returns == 1 and state.broken == 2,
        "Blast": lambda state, events: sum(e.by_fuse for e in named(events, "Broke")) > 10,
        "Multiply": lambda state, events: state.splits >= 2 and state.lives == 3,
        "Catch": lambda state, events: named(events, "Caught")[0].capsule.power.name == "WIDE",
    },
    "blockfall": {
        "Clear": lambda state, events: state.tally.lines == 1,
        "Four": lambda state, events: named(events, "Locked")[0].award.lines == 4,
        "T-spin": lambda state, events: named(events, "Locked")[0].award.points == 1200,
        "Hold": lambda state, events: (state.held, state.tally.lines) == ("S", 1),
    },
    "mines": {
        "Open": lambda state, events: state.opened > 9,
        "Flag": lambda state, events: state.mines_left == state.mines - 1,
        "Chord": lambda state, events: sum(e.chord for e in named(events, "Opened")) == 2,
        "Sweep": lambda state, events: state.outcome == "won",
    },
}


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_the_rules_do_what_each_lesson_says(name):
    lessons = catalog.presentation(name).lessons
    shown = {one.title: SHOWN[name][one.title](*events_of(name, one.vignette)) for one in lessons}
    assert shown == dict.fromkeys(SHOWN[name], True)


def test_the_tournament_s_card_sets_off_a_long_chain():
    vignette = catalog.presentation("colorpop").mode_previews["tournament"]
    assert events_of("colorpop", vignette._replace(mode="tournament"))[0].best_chain == 6


def drawn_anew(rig, frames):
    """The keys and frames of the thumbnails."""
    overlays = (rig.run().screen.frame(rig.size).overlay for _ in range(frames))
    layers = (layer for overlay in overlays for layer in overlay)
    return [(one.key, one.content) for one in layers if isinstance(one, Inset) and one.content]


@pytest.mark.parametrize("name", catalog.PACKAGES)
def test_each_mode_s_card_plays_that_mode_at_the_low_tier(name):
    with Rig(quality="high") as rig:
        modes, page = catalog.game(name).modes, enter(rig, name, "New game").screen.pages.page
        drawn = drawn_anew(rig, 60)
        assert {key for key, _ in drawn} == set(modes) and not rig.faults.count
        assert not any(frame.view.options.meshes for _, frame in drawn)
        played = [one._builder.run.replay.header.setup.mode for one in page._previews.values()]
        assert played == list(modes)
        assert [key for key, _ in drawn_anew(rig, 3)] == [modes[0]] * 3, "the others rest"


def test_a_mode_s_card_follows_the_options(rig):
    page = enter(rig, "2048", "New game").focus("Size").tap("RIGHT").run(2).screen.pages.page
    assert page._previews["classic"]._builder.run.state.size == 5


@pytest.mark.parametrize("labels", [(), ("New game",), ("How to play",)])
@pytest.mark.parametrize("reduced", [True, False])
def test_previews_stand_still_only_with_reduced_motion(labels, reduced):
    with Rig(reduced_motion=reduced, games=("blockfall",)) as rig:
        assert drawn_anew(enter(rig, "blockfall", *labels), 40)
        assert bool(drawn_anew(rig, 20)) != reduced == rig.resting


def test_turning_a_page_dissolves_unless_motion_is_reduced():
    for reduced in (True, False):
        with Rig(reduced_motion=reduced, games=("2048",)) as rig:
            enter(rig, "2048").focus("High scores").run(1).frame(rig.size)
            frame = rig.tap("RETURN").frame(rig.size)
            assert any(isinstance(layer, Inset) for layer in frame.overlay) != reduced
            assert not any(isinstance(one, Inset) for one in rig.run(1).frame(rig.size).overlay)


@pytest.mark.parametrize("part", ["start", "rules", "effects", "frame", "sample", "bot"])
def test_an_error_in_a_preview_does_not_bring_a_kiosk_down(spoil, caplog, part):
    spoil(part, "2048")
    with Rig(kiosk=True, games=("2048", "mines")) as rig:
        for labels in ((), ("New game",), ("How to play",), ()):
            drawn_anew(enter(rig, "2048", *labels), 30)
        assert isinstance(rig.screen, MenuScreen) and f"a bug in the {part}" in caplog.text
        assert "mines" in dict(drawn_anew(rig, 4))
        assert isinstance(enter(rig, "mines", "New game", "Start").screen, PlayScreen)


def test_a_result_replays_the_best_moment_a_few_times_and_then_rests(rig):
    def replaying():
        return rig.screen.frame(rig.size).scene.boards[0].time < ended_at

    sweep(rig, 3).run(1).tap("RETURN")
    ended_at = rig.screen.session.clock.seconds
    assert rig.said.startswith("All clear") and not replaying()
    shown = [rig.run(1) and replaying() for _ in range(60)]
    assert sum(now and not before for before, now in pairwise(shown)) == 3 and not any(shown[-9:])


def test_the_menu_closes_in_on_a_great_moment_but_not_under_a_page(rig):
    preview = enter(rig, "blockfall").screen.previews["blockfall"]
    rig.run_until(lambda: preview.is_close, 40)

    def shift():
        """Of the lens, which at the low tier is how a shot pans."""
        view = rig.run(0.5).screen.frame(rig.size).view
        return abs(view.camera.center[1] - view.focus.center_y) / view.focus.height

    rig.run_until(lambda: preview.is_close and shift() > 0.1, 40)
    assert rig.tool("Settings") and preview.is_close and shift() < 0.05
