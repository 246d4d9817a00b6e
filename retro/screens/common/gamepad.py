"""What a gamepad's button, or the mouse's wheel, means on the screen that is on top."""

from retro.screens.framework.app import App
from retro.screens.widgets.button_menu import ButtonMenu
from retro.screens.widgets.dialogs import Question
from retro.textmode.events import Key, Pad, Wheel


def key_for_pad(app: App, pad: Pad) -> Key | None:
    key = _meaning(app, pad)
    return key._replace(repeat=pad.repeat, from_pad=True) if key else None


def _meaning(app: App, pad: Pad) -> Key | None:
    if app.show_is_on:
        return Key("ENTER")
    match pad.button:
        case "A":
            return Key("Y" if isinstance(app.top, Question) else "ENTER")
        case "B":
            # B never quits the program, as Esc does from the first screen.
            ways_back = ("ESC", "UNDO", "F10") if len(app.screens) > 1 else ("UNDO",)
            return next((Key(name) for name in ways_back if app.action_for(Key(name))), None)
        case "X" | "Y":
            bound = (key for key in app.top.bindings() if key.pad == pad.button)
            return next((Key(key.chords[0]) for key in bound), None)
        case "L" | "R":
            return Key("TAB", shift=pad.button == "L")
        case "START":
            return Key("ESC") if app.top.is_menu else _open_menu(app)
    return Key(pad.button)


def _open_menu(app: App) -> Key | None:
    """A screen with no keys to list, such as a title, takes Start as it takes any key."""
    groups = app.top.menu_groups()
    if not any(groups):
        return Key("ENTER")
    app.finish_animation()
    app.top.before_input()
    app.tapping, app.guards.using_pad = False, True
    app.push(ButtonMenu(app, groups))
    app.update()
    return None


def key_for_wheel(app: App, wheel: Wheel) -> Key | None:
    """Only a key that is safe to hold down, so the wheel never plays or deals."""
    names = () if app.top.takes_text else ("DOWN", "PGDN") if wheel.down else ("UP", "PGUP")
    return next((Key(name) for name in names if app.action_for(Key(name), repeating=True)), None)
