"""The desktop's clipboard, which Pyxel has no words for.

On Linux it is reached through the SDL that Pyxel has loaded, since pyperclip would need a helper
program there. Elsewhere Pyxel hides its SDL, and pyperclip needs no helper.
"""

import ctypes
import sys
from contextlib import suppress

from retro.hosts.machine import Machine
from retro.hosts.pasting import pasted_keys
from retro.screens.framework.app import App
from retro.screens.framework.outside import CopyLink

# The last is what pyperclip raises. It is imported when it is needed, as that takes 6 ms.
_TROUBLE = (OSError, UnicodeError, RuntimeError)


def paste(machine: Machine) -> None:
    if machine.app.top.takes_text:
        for key in pasted_keys(_read(), machine.app.top.joins_lines):
            machine.send(key)
    else:
        machine.app.paste(_read)


def copy(app: App, request: CopyLink) -> None:
    text = request.as_text(app.settings.page_address)
    _write(text)
    app.answer_copy(text, copied=_read() == text)


def _read() -> str:
    """Empty if it holds no text, or can't be reached."""
    with suppress(*_TROUBLE):
        if sys.platform == "linux":
            return _read_through_sdl()
        import pyperclip

        return pyperclip.paste()
    return ""


def _read_through_sdl() -> str:
    sdl = ctypes.CDLL(None)
    sdl.SDL_GetClipboardText.restype = ctypes.c_void_p
    address = ctypes.c_void_p(sdl.SDL_GetClipboardText())
    text = ctypes.string_at(address) if address else b""
    sdl.SDL_free(address)
    return text.decode(errors="ignore")


def _write(text: str) -> None:
    with suppress(*_TROUBLE):
        if sys.platform == "linux":
            ctypes.CDLL(None).SDL_SetClipboardText(text.encode())
        else:
            import pyperclip

            pyperclip.copy(text)
