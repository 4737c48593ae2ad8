"""Fields for the tests, written as rows with spaces between them."""

from hypothesis import strategies as st

from gpu_puzzles.base.textfile import Source
from gpu_puzzles.games.colorpop.rules import board_file
from gpu_puzzles.games.colorpop.rules.field import GREY, resolve

# Built by the expert bot.
LONG_CHAIN = "...R.. .R.Y.. .RBB.. GGGG.. RYBB.B RRBYBY BBRYYB BYGRBY YRGGBY YRYRRY RGGRBB RBRGRB"
LONG_CHAIN_LINKS = 12


def text_of(rows):
    return "\n".join(rows.split())


def field_of(rows):
    return board_file.parse(Source.of_text(text_of(rows)), tournament=True)


def of_heights(*heights):
    return tuple(bytes([GREY] * height) for height in heights)


@st.composite
def fields(draw):
    """Mostly tall, and with few enough colours that chains are common."""
    dice = draw(st.randoms(use_true_random=True))
    colors = dice.sample(range(1, GREY), dice.randint(2, 5)) * 3 + [GREY] * dice.randint(0, 2)
    return tuple(bytes(dice.choices(colors, k=min(13, dice.randint(0, 18)))) for _ in range(6))


def quiet_fields():
    return fields().map(lambda field: resolve(field, tournament=True).field)
