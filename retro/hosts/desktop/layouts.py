"""On a layout with no Latin letters, a key commands what the Latin letter in its place does.

Pyxel tells only which character a key bears. Windows gives it the Latin one, X11 can be asked
where the key is, and elsewhere each script's usual layout is assumed.
"""

import ctypes
import os
from contextlib import suppress

_LATIN = "qwertyuiopasdfghjklzxcvbnm"
# The same 26 places, with a space for a key that bears no letter.
_USUAL_LAYOUTS = {
    "Russian": "йцукенгшщзфывапролдячсмить",
    "Ukrainian": "йцукенгшщзфівапролдячсмить",
    "Greek": " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "Hebrew": "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "Arabic": "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة",
    "Persian": "ضصثقفغعهخحشسیبلاتنمظطزرذدپ",
    "Thai": "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",
    "Armenian": "ճփբսմուկըթջվգեանիտհժդչյզլք",
    "Georgian": "ქწერტყუიოპასდფგჰჯკლზხცვბნმ",
    "Devanagari": "ौैाीूबहगदजोे्िुपरकतॆंमनवलस",
}
# Latin letters, with and without accents, end here.
_FIRST_OTHER_SCRIPT = "\u0370"
_X11_PLACES = (*range(24, 34), *range(38, 47), *range(52, 59))
_CORE_KEYBOARD = 0x100


def latin_twin(character: str) -> str:
    """The character itself on a Latin layout, and for a key that is not in a letter's place."""
    if character.isascii() and (character.isalnum() or character == " "):
        return character
    for layout in (_x11_layout(), *_USUAL_LAYOUTS.values()):
        if character in layout and sum(key >= _FIRST_OTHER_SCRIPT for key in layout) > 13:
            return _LATIN[layout.index(character)]
    return character


def _x11_layout() -> str:
    """Asked afresh each time, since the player can change layouts at any moment."""
    with suppress(OSError):
        if os.environ.get("DISPLAY"):
            x11, xkb = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libxkbcommon.so.0")
            x11.XOpenDisplay.restype = ctypes.c_void_p
            if display := ctypes.c_void_p(x11.XOpenDisplay(None)):
                state = ctypes.create_string_buffer(64)  # It begins with the layout's number.
                x11.XkbGetState(display, _CORE_KEYBOARD, state)
                group = state.raw[0]
                symbols = [x11.XkbKeycodeToKeysym(display, key, group, 0) for key in _X11_PLACES]
                x11.XCloseDisplay(display)
                return "".join(chr(xkb.xkb_keysym_to_utf32(symbol)) for symbol in symbols)
    return ""
