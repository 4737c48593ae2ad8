"""The expert's field: bit planes in two words, on which a whole link takes a few dozen operations.

Each half holds three columns, in lanes of 16 bits with the floor at the bottom. A piece's colour
is the three bits at its place in the three planes.
"""

from gpu_puzzles.base.compiled import compiled
from gpu_puzzles.games.colorpop.rules.field import HEIGHT, Field

Half = tuple[int, int, int]  # planes
Bits = tuple[Half, Half]  # left and right
Mask = tuple[int, int]

LANE, LANES = 16, 3
_FLOOR = 0x0001_0001_0001
_WHOLE = 0xFFFF * _FLOOR
_GUARD = 0x8000 * _FLOOR
_VISIBLE = ((1 << HEIGHT) - 1) * _FLOOR


def pack(field: Field) -> Bits:
    def plane(columns: Field, bit: int) -> int:
        return sum(
            (color >> bit & 1) << (LANE * x + y)
            for x, column in enumerate(columns)
            for y, color in enumerate(column)
        )

    left, right = field[:LANES], field[LANES:]
    return (
        (plane(left, 0), plane(left, 1), plane(left, 2)),
        (plane(right, 0), plane(right, 1), plane(right, 2)),
    )


@compiled
def _lane_counts(word: int) -> int:
    word -= word >> 1 & 0x5555 * _FLOOR
    word = (word & 0x3333 * _FLOOR) + (word >> 2 & 0x3333 * _FLOOR)
    word = word + (word >> 4) & 0x0F0F * _FLOOR
    return word + (word >> 8) & 0x00FF * _FLOOR


@compiled
def count(mask: Mask) -> int:
    lanes = _lane_counts(mask[0]) + _lane_counts(mask[1])
    return lanes + (lanes >> LANE) + (lanes >> 2 * LANE) & 0xFF


@compiled
def heights(bits: Bits) -> tuple[int, int, int, int, int, int]:
    left = _lane_counts(bits[0][0] | bits[0][1] | bits[0][2])
    right = _lane_counts(bits[1][0] | bits[1][1] | bits[1][2])
    return (
        left & 0xFF, left >> LANE & 0xFF, left >> 2 * LANE,
        right & 0xFF, right >> LANE & 0xFF, right >> 2 * LANE,
    )  # fmt: skip


@compiled
def color_at(bits: Bits, x: int, y: int) -> int:
    half, place = (bits[0], LANE * x + y) if x < LANES else (bits[1], LANE * (x - LANES) + y)
    return (half[0] >> place & 1) | (half[1] >> place & 1) << 1 | (half[2] >> place & 1) << 2


@compiled
def _painted(half: Half, place: int, color: int) -> Half:
    return (
        half[0] | (color & 1) << place,
        half[1] | (color >> 1 & 1) << place,
        half[2] | (color >> 2) << place,
    )


@compiled
def put(bits: Bits, x: int, y: int, color: int) -> Bits:
    if x < LANES:
        return _painted(bits[0], LANE * x + y, color), bits[1]
    return bits[0], _painted(bits[1], LANE * (x - LANES) + y, color)


@compiled
def _from_right(left: int, right: int) -> Mask:
    """Gives each cell the bit of its right-hand neighbour."""
    return left >> LANE | (right & 0xFFFF) << 2 * LANE, right >> LANE


@compiled
def _from_left(left: int, right: int) -> Mask:
    return left << LANE & _WHOLE, right << LANE & _WHOLE | left >> 2 * LANE


@compiled
def _greys(half: Half) -> int:
    return half[1] & half[2] & _VISIBLE


@compiled
def _bonds_in(half: Half, beside: Half) -> tuple[int, int]:
    a, b, c = half
    colored = (a | b | c) & ~(b & c) & _VISIBLE
    up = colored & colored >> 1 & ~(a ^ a >> 1 | b ^ b >> 1 | c ^ c >> 1)
    return up, colored & ~(a ^ beside[0] | b ^ beside[1] | c ^ beside[2])


@compiled
def bonds(bits: Bits) -> tuple[Mask, Mask]:
    """The pieces that match the one above them, and those that match the one to their right."""
    left, right = bits
    a = _from_right(left[0], right[0])
    b = _from_right(left[1], right[1])
    c = _from_right(left[2], right[2])
    in_left, in_right = _bonds_in(left, (a[0], b[0], c[0])), _bonds_in(right, (a[1], b[1], c[1]))
    return (in_left[0], in_right[0]), (in_left[1], in_right[1])


@compiled
def _crowded(up: int, right: int, left: int) -> tuple[int, int]:
    """The pieces with two bonds or more, and with three or more."""
    down = up << 1
    column, row, upright, level = up & down, left & right, up | down, left | right
    return column | row | upright & level, column & level | row & upright


@compiled
def _joined(mask: Mask, up: Mask, right: Mask) -> Mask:
    """The pieces that have a bond to one in the mask."""
    leftward = _from_right(mask[0], mask[1])
    rightward = _from_left(mask[0] & right[0], mask[1] & right[1])
    return (
        mask[0] >> 1 & up[0] | (mask[0] & up[0]) << 1 | leftward[0] & right[0] | rightward[0],
        mask[1] >> 1 & up[1] | (mask[1] & up[1]) << 1 | leftward[1] & right[1] | rightward[1],
    )


@compiled
def popping(bits: Bits) -> Mask:
    """A group of four has a piece with three bonds, or two joined pieces with two each."""
    up, right = bonds(bits)
    left = _from_left(right[0], right[1])
    near, far = _crowded(up[0], right[0], left[0]), _crowded(up[1], right[1], left[1])
    paired = _joined((near[0], far[0]), up, right)
    core = (near[1] | near[0] & paired[0], far[1] | far[0] & paired[1])
    rim = _joined(core, up, right)
    return core[0] | rim[0], core[1] | rim[1]


@compiled
def small_groups(bits: Bits) -> tuple[int, int]:
    """How many groups of two and of three a quiet field has."""
    up, right = bonds(bits)
    left = _from_left(right[0], right[1])
    threes = count((_crowded(up[0], right[0], left[0])[0], _crowded(up[1], right[1], left[1])[0]))
    return count(up) + count(right) - 2 * threes, threes


@compiled
def _collapsed(half: Half, gone: int) -> Half:
    """Each round closes the lowest gap of every column."""
    a, b, c = half
    while gone:
        below = ((gone | _GUARD) - _FLOOR) & ~gone & ~_GUARD
        above = ~below & ~_GUARD
        a, b, c = a & below | a >> 1 & above, b & below | b >> 1 & above, c & below | c >> 1 & above
        gone = gone >> 1 & above
    return a, b, c


@compiled
def resolve(bits: Bits) -> tuple[Bits, int]:
    """What a chain leaves, and its links."""
    links = 0
    while True:
        left, right = popping(bits)
        if not left | right:
            return bits, links
        if _greys(bits[0]) | _greys(bits[1]):
            one, other = _from_left(left, right), _from_right(left, right)
            left |= _greys(bits[0]) & (left << 1 | left >> 1 | one[0] | other[0])
            right |= _greys(bits[1]) & (right << 1 | right >> 1 | one[1] | other[1])
        bits = _collapsed(bits[0], left), _collapsed(bits[1], right)
        links += 1
