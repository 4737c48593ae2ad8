import json
import os
import tempfile
import tomllib
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpu_puzzles import catalog
from gpu_puzzles.app.input.keymap import Keymap, rebind
from gpu_puzzles.app.pages.new_game import chosen_header
from gpu_puzzles.present.controls import ALL_GAMES, SHARED
from gpu_puzzles.present.overlay import key_names
from gpu_puzzles.present.piece_colors import NAMED
from gpu_puzzles.storage.settings import MAX_SETTINGS_BYTES, Settings
from gpu_puzzles.storage.settings_schema import GENERAL
from tests.app.rig import Rig
from tests.support import not_on_windows, offscreen

FILES = Path(__file__).parent / "settings_files"


def sample(name):
    return (FILES / f"settings-{name}.toml").read_text(encoding="utf-8")


def opened(home, text):
    """The settings, and what they have told, without the file's name."""
    home.mkdir(exist_ok=True)
    (path := home / "settings.toml").write_bytes(text.encode())
    told = []
    return Settings(lambda trouble: told.append(trouble.removeprefix(f"{path}, "))), told


def written(settings):
    return settings.path.read_bytes().decode()


def test_typos_are_named_with_the_nearest_word_and_the_defaults_stay(home):
    settings, told = opened(home, sample("silent-typos"))
    assert told == [
        "line 2: keys.2048.undo: there is no key 'Bksp'; did you mean BACKSPACE?",
        "line 8: handling.blockfall: there is no setting 'das'; did you mean das_ms?",
    ]
    assert chosen_header(settings, catalog.game("mines")).setup.mode == "expert"
    assert chosen_header(settings, catalog.game("blockfall")).setup.options["das_ms"] == 150
    keymap = Keymap.stored(settings, "2048")
    assert keymap.command("BACKSPACE") == keymap.command("Z") == "undo"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("[key.2048]\nundo = 'U'", "no table 'key'; did you mean keys?"),
        ("[keys.2084]\nundo = 'U'", "no table '2084'; did you mean 2048?"),
        ("[keys.2048]\nundoo = 'U'", "no setting 'undoo'; did you mean undo?"),
        ("[keys.shared]\npause = 'PgDn'", "no key 'PgDn'; did you mean PAGEDOWN?"),
        ("[keys.shared]\npause = 'shift'", "no key 'shift'; did you mean LSHIFT?"),
        ("[keys.shared]\npause = 65", "no key '65'"),
        ("[keys.shared]\npause = true", "keys.shared.pause must be text"),
        ("[buttons.2048]\nundo = 'LB'", "no button 'LB'; did you mean leftshoulder?"),
        ("[modes]\nmine = 'expert'", "no setting 'mine'; did you mean mines?"),
        ("[modes]\nmines = 'export'", "not 'export'; did you mean expert?"),
        ("[options.mines.costum]\nwidth = 9", "no table 'costum'; did you mean custom?"),
        ("[options.mines]\nwidth = 9", "choose from: beginner, intermediate, expert, custom"),
        ("[options.mines.custom]\nwidth = 4", "width must be a whole number from 5 to 200"),
        ("[handling.blockfall]\nlevel = 4", "no setting 'level'; choose from: das_ms"),
        ("[modes]\nshake = 0", "line 2: modes: shake belongs above the first table"),
        ("quality = 'hihg'", "did you mean high?"),
        ("keys = 5", "keys must be a table, not '5'"),
        ("[shake]", "shake must be a whole number"),
        ("version = 'one'", "version must be a whole number"),
    ],
)
def test_each_kind_of_mistake_is_named_once_and_changes_nothing(home, text, told):
    settings, troubles = opened(home, text)
    assert len(troubles) == 1 and told in troubles[0]
    assert all(settings[key] == option.default for key, option in GENERAL.items())
    for game in map(catalog.game, catalog.PACKAGES):
        assert chosen_header(settings, game).setup.options == game.setup().options
        usual = Keymap(catalog.presentation(game.name).bindings)
        assert Keymap.stored(settings, game.name).bindings == usual.bindings


def test_a_mistake_spares_what_stands_beside_it(home):
    text = "[keys.2048]\nundo = ['U', 'Bksp']\n[options.2048.classic]\nsize = 5\ndepht = 1\n"
    settings, told = opened(home, text)
    assert len(told) == 2 and Keymap.stored(settings, "2048").labels("undo") == ["U"]
    assert chosen_header(settings, catalog.game("2048")).setup.options["size"] == 5


def test_letter_case_does_not_matter_and_keys_go_by_any_of_their_names(home):
    text = """SHAKE = 0
        [Keys.Blockfall]
        Drop = ["Return", "1", 2, "/", "esc", "_3", "246"]
        [keys.2048]
        undo = "u"
        left = []
        [BUTTONS.2048]
        undo = "LeftShoulder"
    """
    settings, told = opened(home, text)
    assert not told and settings["shake"] == 0
    drop = ["ENTER", "_1", "_2", "SLASH", "ESCAPE", "_3", "246"]
    assert settings.table("keys") == {
        "2048": {"undo": ["U"], "left": []},
        "blockfall": {"drop": drop},
    }
    assert Keymap.stored(settings, "2048").command("pad:leftshoulder") == "undo"
    settings.change(("shake",), 10)
    assert written(settings) == text.replace("SHAKE = 0", "SHAKE = 10")


def test_of_two_spellings_the_small_one_wins_and_the_clash_is_named(home):
    settings, told = opened(home, "Shake = 90\nshake = 10\n")
    assert settings["shake"] == 10 and "shake is set twice" in told[0]


def test_the_key_names_are_pyglet_s():
    offscreen((64, 64))  # so that pyglet is set up to need no display
    from pyglet.window import key

    symbols = {n: v for n, v in vars(key).items() if n == n.upper() and isinstance(v, int)}
    given_as = {
        name: key.symbol_string(symbol)
        for name, symbol in symbols.items()
        if not name.startswith(("MOD_", "MOTION_"))
    }
    assert {name: key_names.key_name(name) for name in given_as} == given_as
    assert set(key_names.KEYS) == set(given_as.values())
    for sign in "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ 0":
        assert key_names.key_name(sign) == key.symbol_string(ord(sign))


def test_all_that_the_first_release_took_is_still_taken(home):
    text = """version = 1
        fullscreen = "No"
        music = 0
        effects = "off"
        shake = " 30 "
        quality = " Medium"
        initials = 123
        options = {2048 = {classic = {four_chance = 1, depth = "3",}}}
        handling.blockfall.hold = "FALSE"
        keys.mines."zoom in" = "f5"
    """
    settings, told = opened(home, text)
    keys = ("fullscreen", "music", "effects", "shake", "quality", "initials")
    assert not told and [settings[key] for key in keys] == [False] * 3 + [30, "medium", "123"]
    assert settings.table("options", "2048", "classic") == {"four_chance": 1.0, "depth": 3}
    assert settings.table("handling", "blockfall") == {"hold": False}
    assert Keymap.stored(settings, "mines").command("F5") == "zoom in"


def test_a_syntax_error_names_its_line_and_the_file_waits_to_be_mended(home):
    settings, told = opened(home, text := sample("one-bad-line"))
    assert told == [
        "line 1: 'fullscreen = False' is not TOML; write true and false in small letters"
    ]
    assert (settings["fullscreen"], settings["music_volume"]) == (True, 10)
    settings.change(("shake",), 0)
    assert settings["shake"] == 0 and "not being saved" in told[1] and "line 1" in told[1]
    assert written(settings) == text and not list(home.glob("*damaged*"))
    settings.path.write_bytes(text.replace("False", "false").encode())
    settings.save()
    assert written(settings) == "fullscreen = false\nmusic_volume = 10\nshake = 0\n"


def test_changing_the_colours_in_the_menu_keeps_every_comment(home):
    opened(home, text := sample("comments"))
    with Rig() as rig:
        rig.perform("home")
        rig.focus("Color Pop", "RIGHT").choose("New game").focus("Colours").tap("RIGHT")
    assert written(rig.settings) == text + "\n[options.colorpop.classic]\ncolors = 5\n"


UNDO = ("keys", "2048", "undo")


@pytest.mark.parametrize(
    ("before", "key", "value", "after"),
    [
        ("", ("shake",), 0, "version = 1\nshake = 0\n"),
        ("\ufeffflash=1\r\n", ("shake",), 0, "\ufeffflash=1\r\nshake = 0\r\n"),
        ("flash=1\r\nshake=1\n#\r\n", ("shake",), 0, "flash=1\r\nshake=0\n#\r\n"),
        (
            "# top\n\n# of modes\n[modes]\n",
            ("shake",),
            0,
            "# top\n\nshake = 0\n\n# of modes\n[modes]\n",
        ),
        (
            "[keys.2048]\nup = 'I'\n\n# of modes\n[modes]\n",
            UNDO,
            ["U"],
            "[keys.2048]\nup = 'I'\nundo = [\"U\"]\n\n# of modes\n[modes]\n",
        ),
        (
            "[keys.2048]\nundo = [\n 'Z', # one\n] # two\n",
            UNDO,
            ["U"],
            '[keys.2048]\n# one\nundo = ["U"] # two\n',
        ),
        ("[keys.2048] # mine\n# why\nundo = 'U' # vim\n", UNDO[:2], None, "# mine\n# why\n# vim\n"),
        ("keys.2048.up = 'I'", UNDO, ["U"], "keys.2048.up = 'I'\nkeys.2048.undo = [\"U\"]\n"),
        ("keys = 5\n", UNDO, ["U"], '# keys = 5\n\n[keys.2048]\nundo = ["U"]\n'),
        ("[[keys]]\nx = 1\n", UNDO, ["U"], '# [[keys]]\n# x = 1\n\n[keys.2048]\nundo = ["U"]\n'),
        (
            'modes = { mines = "custom" } # m\n',
            ("modes", "mines"),
            "expert",
            'modes = { mines = "expert" } # m\n',
        ),
    ],
)
def test_a_change_goes_where_a_person_would_put_it(home, before, key, value, after):
    settings, _ = opened(home, before)
    settings.change(key, value)
    assert written(settings) == after


@not_on_windows("making a symbolic link takes a privilege")
def test_a_change_goes_through_a_symbolic_link_and_keeps_the_permissions(home, tmp_path):
    home.mkdir()
    (real := tmp_path / "dotfiles.toml").write_bytes(b"shake = 0\n")
    real.chmod(0o600)
    (home / "settings.toml").symlink_to("../dotfiles.toml")
    Settings(pytest.fail).change(("shake",), 10)
    assert (home / "settings.toml").is_symlink() and real.read_bytes() == b"shake = 10\n"
    assert real.stat().st_mode & 0o777 == 0o600


def test_a_change_never_makes_the_file_too_large_to_read(home):
    settings, told = opened(home, text := "#" * (MAX_SETTINGS_BYTES - 5) + "\n")
    settings.change(("shake",), 10)
    assert written(settings) == text and "would pass 64 kB" in told[0]


def test_every_key_and_button_that_can_be_bound_is_read_back(home):
    settings = Settings(pytest.fail)
    settings.change(UNDO, list(key_names.KEYS))
    settings.change(("buttons", *UNDO[1:]), list(key_names.BUTTONS))
    rebind(settings, "mines", "zoom in", "246")
    assert Settings(pytest.fail).table() == {"version": 1, **settings.table()}


def values_of(option):
    if option.choices or option.pattern:
        text = option.choices or ("A1Z", "007")
        return st.sampled_from(text if option.key in GENERAL else [option.default])
    if isinstance(option.default, bool):
        return st.booleans()
    numbers = st.integers if isinstance(option.default, int) else st.floats
    return numbers(option.low, option.high)


def all_settings():
    """Each key, with the values that it takes."""
    found = {(key,): values_of(option) for key, option in GENERAL.items()}
    scopes = {ALL_GAMES: SHARED}
    for game in map(catalog.game, catalog.PACKAGES):
        found["modes", game.name] = st.sampled_from(game.modes)
        scopes[game.name] = catalog.presentation(game.name).bindings
        if pieces := catalog.presentation(game.name).piece_colors:
            colors = st.sampled_from(list(NAMED))
            found |= {("colors", game.name, key): colors for key in pieces.choices}
        for option in game.options:
            found |= {("options", game.name, m, option.key): values_of(option) for m in game.modes}
            if option.handling:
                found["handling", game.name, option.key] = values_of(option)
    for scope, bindings in scopes.items():
        for table, names in (("keys", key_names.KEYS), ("buttons", key_names.BUTTONS)):
            lists = st.lists(st.sampled_from(names), max_size=3)
            found |= {(table, scope, binding.command): lists for binding in bindings}
    return found


ALL = all_settings()
# Few enough keys that a file and a change often share a table.
some_keys = st.lists(st.sampled_from(list(ALL)), min_size=1, max_size=3).map(
    lambda seeds: [key for key in ALL for seed in seeds if key[:-1] == seed[:-1]]
)


def flat(table, place=()):
    found = {}
    for key, value in table.items():
        inner = (*place, key.lower())
        found |= flat(value, inner) if isinstance(value, dict) else {inner: value}
    return found


@st.composite
def laid_out(draw, values):
    """As tables, dotted keys and inline tables, in any letter case, with comments everywhere."""
    tree, count = {}, iter(range(1000))
    for key, value in values.items():
        table = tree
        for part in key[:-1]:
            table = table.setdefault(part, {})
        table[key[-1]] = value

    def name(key):
        key = draw(st.sampled_from([str, str.upper, str.title]))(key)
        return f'"{key}"' if " " in key or draw(st.booleans()) else key

    def remark():
        return draw(st.sampled_from(["", f"  # it's [{next(count)}", f"\n\n# é = {next(count)}."]))

    def inline(value):
        if isinstance(value, dict):
            return "{" + ", ".join(p for k, v in value.items() for p in dotted(name(k), v)) + "}"
        return json.dumps(value)

    def dotted(key, value):
        if isinstance(value, dict) and draw(st.booleans()):
            return [pair for k, v in value.items() for pair in dotted(f"{key}.{name(k)}", v)]
        return [f"{key} = {inline(value)}"]

    def pairs(key, value):
        if isinstance(value, dict) and draw(st.booleans()):
            return [line for k, v in value.items() for line in pairs(f"{key}.{name(k)}", v)]
        if isinstance(value, list) and draw(st.booleans()):
            items = "".join(f"\n  {inline(item)},{remark()}" for item in value)
            return [f"{key} = [{items}\n]{remark()}"]
        return [f"{key}={inline(value)}{remark()}"]

    def section(place, table):
        own = [key for key in table if isinstance(table[key], dict) and draw(st.booleans())]
        lines = [line for key in table if key not in own for line in pairs(name(key), table[key])]
        if place and (lines or draw(st.booleans())):
            lines.insert(0, f"[{'.'.join(place)}]{remark()}")
        return lines + [line for key in own for line in section([*place, name(key)], table[key])]

    text = "\n".join(["# mine", *section([], tree)]) + draw(st.sampled_from(["", "\n"]))
    return text.replace("\n", draw(st.sampled_from(["\n", "\r\n"])))


@st.composite
def files_and_changes(draw):
    keys = st.sampled_from(draw(some_keys))
    values = {key: draw(ALL[key]) for key in draw(st.lists(keys, max_size=8))}
    changes = [
        (key[:2], None) if len(key) == 3 and draw(st.integers(0, 3)) == 3 else (key, draw(ALL[key]))
        for key in draw(st.lists(keys, min_size=1, max_size=4))
    ]
    return draw(laid_out(values)), values, changes


@contextmanager
def own_home():
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, GPU_PUZZLES_HOME=home):
        yield Path(home)


def after_change(values, key, value):
    others = {place: old for place, old in values.items() if place[: len(key)] != key}
    return others if value is None else others | {key: value}


@given(files_and_changes())
def test_what_is_saved_can_be_read(case):
    text, values, changes = case
    with own_home() as home:
        settings, told = opened(home, text)
        for key, value in changes:
            settings.change(key, value)
            values = after_change(values, key, value)
        assert not told
        assert flat(Settings(pytest.fail).table()) == flat(settings.table()) == values


@given(files_and_changes())
def test_a_menu_change_alters_only_its_own_key(case):
    text, values, ((key, value), *_) = case
    with own_home() as home:
        settings, _ = opened(home, text)
        settings.change(key, value)
        after = written(settings)
    assert flat(tomllib.loads(after)) == after_change(values, key, value)

    def remarks(text):
        return [line[line.index("#") :] for line in text.splitlines() if "#" in line]

    assert remarks(after) == remarks(text)
    assert after.count("\r\n") == after.count("\n") * ("\r" in text)
    if value is not None:  # the lines that differ are one run, and no other key is in it
        old, new = text.splitlines(), after.splitlines()
        while old and new and old[0] == new[0]:
            del old[0], new[0]
        while old and new and old[-1] == new[-1]:
            del old[-1], new[-1]
        assert sum("=" in line.partition("#")[0] for line in old) <= 1
