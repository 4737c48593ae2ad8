"""Matches in a real window, killed in mid-round and continued."""

from gpu_puzzles.storage import library
from tests.app.window.desktop import Program, latest_replay
from tests.support import cli


def actions():
    replay = latest_replay()
    return {action for given in replay.inputs.values() for action, _ in given} if replay else set()


def window(display, *arguments):
    flags = ("--size", "480x270", "--windowed")
    return Program(display, *arguments, *flags, module="tests.app.window.hurried")


def continued(display, title):
    program = window(display)
    program.expect(f"^Menu · {title} · Continue")
    program.await_size((480, 270))
    program.keys("Return")
    program.expect("^get ready")
    program.expect("^player")
    return program


def finish(program, key, before):
    """Drops pieces until the match is over, and returns what `verify` says of it."""

    def over():
        program.keys(key)
        return any("wins the match" in line for line in program.heard())

    program.until(over, "the end of the match")
    replay = latest_replay()
    assert replay.header == before.header and replay.inputs.items() >= before.inputs.items()
    return cli("verify", library.latest_replay(), "--json").json()


def started(display, tmp_path, name, row, opponent):
    (board := tmp_path / "board.txt").write_text(row)
    flags = ("--opponent", opponent, "--set", "rounds=1", "--board", board)
    program = window(display, "play", name, *flags)
    program.expect("^round 1")
    program.await_size((480, 270))
    return program


def test_two_people_share_a_keyboard(display, tmp_path):
    with started(display, tmp_path, "blockfall", "XXXXXXXX..\n" * 12, "human") as game:
        game.keys("a", "w", "c", "space", "Right", "slash", "comma")
        both = {"left", "clockwise", "swap", "drop", "p2_right", "p2_anticlockwise", "p2_swap"}
        game.until(lambda: actions() >= both, "both sets of keys")
    before = latest_replay()
    assert not before.ended and actions() == both
    with continued(display, "Blockfall") as game:
        verified = finish(game, "Return", before)
    assert (verified["outcome"], verified["assisted"]) == ("won", False)


def test_a_person_plays_a_bot(display, tmp_path):
    with started(display, tmp_path, "colorpop", "..O...\n" * 6, "hard") as game:
        game.keys("Left", "space")
        game.until(lambda: actions() >= {"left", "drop", "p2_drop"}, "a move by each")
    before = latest_replay()
    with continued(display, "Color Pop") as game:
        game.until(lambda: any(
            tick > before.length and ("p2_drop", 0) in given
            for tick, given in latest_replay().inputs.items()
        ), "the bot to play on")  # fmt: skip
        verified = finish(game, "space", before)
    assert (verified["outcome"], verified["assisted"]) == ("lost", False)
