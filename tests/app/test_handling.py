"""The count-in, games of earlier rules, bindings, piece colours and the practice well."""

from pathlib import Path

import numpy as np
import pytest

from gpu_puzzles import catalog
from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.app.watch.inputs import InputLamps
from gpu_puzzles.fx.color import rgb
from gpu_puzzles.gfx.canvas import screen_for
from gpu_puzzles.gfx.frame import Inset
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.sprites.record import rgba
from gpu_puzzles.present.piece_colors import NAMED
from gpu_puzzles.sim.replay_file import format_replay
from gpu_puzzles.storage import library
from tests.app.rig import Rig
from tests.support import cli, replayed

TESTS = Path(__file__).parent.parent
FALLING = ("blockfall", "colorpop")


def continued(rig, path, tick):
    builder = catalog.frame_builder(catalog.load_replay(path))
    builder.run.seek(tick)
    builder.run.branch()
    rig.show(PlayScreen(rig, builder))
    return builder.run


def column(run):
    return (run.state.piece if run.game.name == "blockfall" else run.state.pair).x


def test_a_sprint_is_counted_in_aloud_and_its_clock_waits(rig, monkeypatch):
    heard = []
    monkeypatch.setattr(rig.speakers, "play", heard.extend)
    run = rig.play("blockfall", mode="sprint").session.run
    assert rig.tap("SPACE").run(1.3).said == "get ready" and run.tick == 0
    assert rig.run(0.3).said.startswith("new game") and run.tick and not run.replay.inputs
    assert len(heard) == 4
    assert rig.tap("R").said == "get ready"
    rig.play("blockfall", mode="marathon")
    assert rig.run().said.startswith("new game")


@pytest.mark.parametrize("name", FALLING)
@pytest.mark.parametrize(("pressed_after", "columns"), [(0.1, 3), (1.45, 1)])
def test_a_direction_held_in_the_count_in_is_charged_for_that_long(
    rig, name, pressed_after, columns
):
    screen = rig.play(name, mode=catalog.game(name).modes[1], das_ms=400, arr_ms=0)
    run, start = screen.session.run, column(screen.session.run)
    rig.tap("P").key_down("P")
    rig.run(pressed_after).key_down("RIGHT")
    rig.run(1.65 - pressed_after)
    assert min(column(run) - start, 3) == columns


@pytest.mark.parametrize("let_go", [False, True])
def test_a_direction_held_from_before_a_restart_is_charged_unless_it_is_let_go(rig, let_go):
    rig.play("blockfall", mode="sprint", queue="O", arr_ms=0)
    rig.key_down("LEFT")
    run = rig.tap("R").screen.session.run
    if let_go:
        rig.key_up("LEFT")
    rig.run(1.5)
    assert column(run) == (4 if let_go else 0)
    assert list(InputLamps(run.replay).glows(0)) == ["left"] * (not let_go)


@pytest.mark.parametrize(("rules", "charged"), [(1, False), (2, True)])
def test_the_count_in_of_the_replay(rig, tmp_path, rules, charged):
    path = TESTS / "games/blockfall/replays/no-charge-in-count-in.replay"
    run, _ = replayed(path, rules, until=718)
    (saved := tmp_path / "save.replay").write_text(format_replay(run.replay))
    run = continued(rig, saved, 718)
    start = column(run)
    rig.key_down("RIGHT")
    rig.run_until(lambda: not rig.screen.count_in.running)
    rig.run(0.1)
    assert (column(run) - start > 1) == charged


@pytest.mark.parametrize("file", ["blockfall-marathon", "colorpop-tournament"])
def test_a_game_of_version_1_goes_on_under_it_and_restarts_under_version_2(rig, file):
    run = continued(rig, TESTS / f"golden/{file}.replay", 600)
    rig.settings.change(("handling", run.game.name, "das_ms"), 70)
    rig.tap("P", "P").key_down("LEFT")
    rig.run(2).tap("V", "LEFT", "SPACE").run(1)
    assert "half_turn" not in [prompt.command for prompt in rig.screen.keymap.prompts()]
    path = rig.screen.keeper.save.path
    header = rig.tap("R").choose("Restart").screen.session.run.replay.header
    assert (header.game.version, header.setup.options["das_ms"]) == (2, 70)
    assert cli("verify", path).status == 0 and catalog.load_replay(path).header.game.version == 1


def test_the_half_turn_takes_no_key_that_a_person_has_given_another_job(rig):
    assert Keymap.stored(rig.settings, "blockfall").command("V") == "half_turn"
    rig.settings.change(("keys", "blockfall", "anticlockwise"), ["V"])
    rig.settings.change(("buttons", "shared", "pause"), ["rightshoulder"])
    keymap = Keymap.stored(rig.settings, "blockfall")
    assert (keymap.command("V"), keymap.command("pad:rightshoulder")) == ("anticlockwise", "pause")


def controls_of(rig, name):
    rig.play(name)
    return (
        rig.tap("ESCAPE").choose("Settings", "Controls", catalog.game(name).title).screen.pages.page
    )


def test_a_key_can_be_added_and_taken_off_but_never_the_last(rig):
    def keys(command):
        return Keymap.stored(rig.settings, "blockfall").labels(command)

    controls_of(rig, "blockfall")
    rig.choose("Keep the other keys", "Turn ↺").tap("LCTRL")
    assert keys("anticlockwise") == ["Z", "PgUp", "Ctrl"] and rig.said.endswith("Ctrl · Pad B")
    rig.choose("Turn ↺").tap("X").choose("Turn ↺").tap("PAGEUP")
    assert keys("anticlockwise") == ["Z", "Ctrl", "X"] and keys("clockwise") == ["↑", "W"]
    for row in ("Turn ↺", "Drop"):
        assert rig.choose(row).tap("SPACE").said.endswith("Space is the only key for Drop.")
    rig.choose("Drop").tap("pad:lefttrigger")
    with Rig() as later:
        keymap = Keymap.stored(later.settings, "blockfall")
        assert keymap.labels("drop", pad=True) == ["▲", "LT"] and keymap.labels("drop") == ["Space"]
    rig.choose("Keep the other keys", "Turn ↺").tap("LSHIFT")
    assert keys("anticlockwise") == ["Shift"] and keys("swap") == ["C", "Right shift"]


def well_run(page):
    return page.preview._builder.run


@pytest.mark.parametrize("name", FALLING)
def test_the_well_plays_by_the_handling_that_is_set(rig, name):
    def columns_moved():
        rig.run_until(lambda: well_run(page).tick >= 66)  # Left has been down for a quarter second
        return first - column(well_run(page))

    page = controls_of(rig, name)
    first = column(well_run(page))
    assert columns_moved() >= 2 and not rig.run(2).resting
    rig.focus("Repeat delay (ms)").tap(*["RIGHT"] * 20)
    assert columns_moved() == 1
    assert rig.run(8) and well_run(page).summary.moves >= 2
    assert rig.run(125).resting


@pytest.mark.parametrize("name", FALLING)
def test_the_well_can_be_played_by_hand_and_leaves_nothing_behind(rig, name):
    page = controls_of(rig, name)
    game = rig.screen.session.run
    tick = game.tick
    rig.choose("Try it")
    run = well_run(page)
    first = column(run)
    assert rig.tap("RIGHT").run(1) and column(run) == first + 1
    rig.key_down("LEFT")
    assert rig.run(1) and column(run) == 0
    rig.key_up("LEFT")
    assert rig.tap("SPACE").run(0.5) and run.summary.moves == 1
    rig.tap("ESCAPE")
    assert rig.screen.pages.page is page and not page.busy
    assert game.tick == tick and not library.entries()


@pytest.mark.parametrize("size", [(320, 180), (180, 320), (240, 240)])
def test_the_well_is_drawn_on_the_page_clear_of_its_rows(rig, size):
    rig.size = size
    controls_of(rig, "blockfall")
    before = rig.run(0.25).picture().astype(int)
    frame, screen = rig.run(1).frame(size), screen_for(*size)
    (well,) = (layer.rect for layer in frame.overlay if isinstance(layer, Inset))
    assert screen.contains(well.x, well.y) and screen.contains(well.right, well.bottom)
    for rect in (rect for rect, name in frame.hotspots if " row " in name):
        assert rect.right <= well.x or rect.y >= well.bottom
    x, y, width, height = (round(n * size[1] / screen.height) for n in well)
    assert np.abs(rig.picture() - before)[y : y + height, x : x + width].max() > 60


def test_colours_from_the_page_and_the_file_are_kept_and_mistakes_named(rig):
    rig.perform("home")
    rig.tool("Settings").choose("Blockfall colours").focus("T piece").tap("RIGHT", "RIGHT")
    assert rig.look.piece_colors == (("blockfall", "t", NAMED["orange"]),)
    with rig.settings.path.open("a") as file:
        file.write('I = "#40C0FF"  # ice\nj = "cyna"\nl = "#12345"\n')
    with Rig() as later:
        chosen = {piece: color for _, piece, color in later.look.piece_colors}
        assert chosen == {"t": NAMED["orange"], "i": rgb(0x40C0FF)}
        assert "did you mean cyan?" in later.told[0] and "'#12345'" in later.told[1]
    rig.focus("I piece").tap("RIGHT")
    assert 'I = "red"  # ice' in rig.settings.path.read_text()
    assert not rig.choose("Reset to defaults").look.piece_colors and not rig.told


@pytest.mark.parametrize(("name", "seconds"), [("blockfall", 20.35), ("colorpop", 49.85)])
def test_a_person_s_colours_reach_every_piece_and_spark_and_no_hash(name, seconds):
    def colors(look):
        board = builder.board(seconds, look)
        sprites = (s for layer in board.layers.values() for s in layer.sprites.values())
        return {s.color[:3] for s in sprites}, {rgba(b.color)[:3] for b in board.bursts}

    builder = catalog.frame_builder(catalog.bundled_replay(name))
    pieces, white = builder.presentation.piece_colors, rgb(0xFEFEFE)
    usual = {rgba(pieces.usual[choice.kind])[:3] for choice in pieces.choices.values()}
    before, state = colors(Look()), builder.run.state
    after = colors(Look(piece_colors=tuple((name, key, white) for key in pieces.choices)))
    for was, now in zip(before, after, strict=True):
        assert was & usual and not now & usual and rgba(white)[:3] in now
    assert colors(Look()) == before and builder.run.state == state
