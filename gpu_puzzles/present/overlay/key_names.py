"""The names of keys and pad buttons, as the window gives them and as people write them.

They are pyglet's. Importing its list would load the window system, so a test holds this one to it.
"""

import re
import string

from gpu_puzzles.base.errors import RefusalError, quoted
from gpu_puzzles.base.values import suggestion

_FIRST_UNNAMED_CODE = 128  # pyglet gives a key that it has no name for as its number

_SIGNS = """
    EXCLAMATION DOUBLEQUOTE POUND DOLLAR PERCENT AMPERSAND APOSTROPHE PARENLEFT PARENRIGHT ASTERISK
    PLUS COMMA MINUS PERIOD SLASH COLON SEMICOLON LESS EQUAL GREATER QUESTION AT BRACKETLEFT
    BACKSLASH BRACKETRIGHT ASCIICIRCUM UNDERSCORE QUOTELEFT BRACELEFT BAR BRACERIGHT ASCIITILDE"""
_OTHERS = """
    SPACE BACKSPACE TAB LINEFEED CLEAR ENTER PAUSE SCROLLLOCK SYSREQ ESCAPE HOME LEFT UP RIGHT DOWN
    PAGEUP PAGEDOWN END BEGIN DELETE SELECT PRINT EXECUTE INSERT UNDO REDO MENU FIND CANCEL HELP
    BREAK SCRIPTSWITCH NUMLOCK CAPSLOCK"""
_NUMBER_PAD = """
    SPACE TAB ENTER F1 F2 F3 F4 HOME LEFT UP RIGHT DOWN PAGE_UP PAGE_DOWN END BEGIN INSERT DELETE
    EQUAL MULTIPLY ADD SEPARATOR SUBTRACT DECIMAL DIVIDE 0 1 2 3 4 5 6 7 8 9"""
_ON_BOTH_SIDES = "SHIFT CTRL META ALT WINDOWS COMMAND OPTION"
_BUTTONS = """
    a b x y back start guide dpleft dpright dpup dpdown leftshoulder rightshoulder lefttrigger
    righttrigger leftstick rightstick"""

BUTTONS = tuple(_BUTTONS.split())
KEYS = (
    *string.ascii_uppercase,
    *(f"_{digit}" for digit in string.digits),
    *(f"F{number}" for number in range(1, 25)),
    *_SIGNS.split(),
    *_OTHERS.split(),
    *(f"NUM_{name}" for name in _NUMBER_PAD.split()),
    *(side + name for name in _ON_BOTH_SIDES.split() for side in "LR"),
)
_KEY_BY_SPELLING = {
    **{name: name for name in KEYS},
    **{digit: f"_{digit}" for digit in string.digits},
    **dict(zip(string.punctuation, _SIGNS.split(), strict=True)),
    " ": "SPACE",
    "ESC": "ESCAPE",
    "RETURN": "ENTER",
    "HASH": "POUND",
    "GRAVE": "QUOTELEFT",
    "FUNCTION": "F21",
    "MODESWITCH": "SCRIPTSWITCH",
    "NUM_PRIOR": "NUM_PAGE_UP",
    "NUM_NEXT": "NUM_PAGE_DOWN",
}
# Short forms, such as the HUD's, that are less like their key's name than like some other.
_MEANT = {"PGUP": "PAGEUP", "PGDN": "PAGEDOWN", "←": "LEFT", "→": "RIGHT", "↑": "UP", "↓": "DOWN"}
_MEANT |= {name: f"L{name}" for name in _ON_BOTH_SIDES.split()} | {"CONTROL": "LCTRL"}
_MEANT |= {"LB": "leftshoulder", "RB": "rightshoulder", "LT": "lefttrigger", "RT": "righttrigger"}


def key_name(written: str) -> str:
    spelling = written.strip().upper() or written
    if spelling in _KEY_BY_SPELLING:
        return _KEY_BY_SPELLING[spelling]
    if re.fullmatch("[1-9][0-9]{0,9}", spelling) and int(spelling) >= _FIRST_UNNAMED_CODE:
        return spelling
    raise _unknown("key", written, (*KEYS, "RETURN"))


def button_name(written: str) -> str:
    if (spelling := written.strip().lower()) in BUTTONS:
        return spelling
    raise _unknown("button", written, BUTTONS)


def _unknown(what: str, written: str, names: tuple[str, ...]) -> RefusalError:
    meant = _MEANT.get(written.upper(), "")
    hint = suggestion(meant if meant in names else written, names)
    return RefusalError(f"there is no {what} {quoted(written)}; {hint}")
