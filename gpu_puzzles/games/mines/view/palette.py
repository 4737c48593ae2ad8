"""The colours of Mines: sea glass and coral, in deep water."""

from gpu_puzzles.fx.color import rgb

ACCENT = rgb(0x3CF2C8)
KEY_NEAR, KEY_FAR = rgb(0x1CD8B0), rgb(0x1496E0)  # keys shade from one corner to the other
FLAGGED_KEY = rgb(0x073C50)
FOAM, SEA = rgb(0xB8E8F4), rgb(0x58A0C0)
PLATE = rgb(0x021636)
DISARMED = rgb(0x1CA896)
SCORCHED = rgb(0xE8323C)
CORAL = rgb(0xFF6A48)
PEARL = rgb(0xFFF6E4)
GOLD = rgb(0xFFC940)
IRON = rgb(0x2A3044)
FIRE = rgb(0xFF7A2E)
ALARM = rgb(0xFF2E48)
SAFE = rgb(0xC4FFB0)
DARK_INK = rgb(0x04161C)

# By number, from 0.
DIGITS = tuple(
    rgb(code)
    for code in (
        0x3CF2C8, 0x74D6FF, 0x9BF58A, 0xFFD45E, 0xFF9A62, 0xFF86C0, 0xC6A6FF, 0xF2F6FF, 0xC2CEDA,
    )
)  # fmt: skip
# From almost safe to certainly a mine. All are dark enough for white figures.
HEAT = tuple(rgb(code) for code in (0x1560C8, 0x6638D8, 0xA82AA8, 0xCC1E64, 0xC81424))
