"""A file that is dropped on the window or the page, whatever is on the screen."""

from collections.abc import Callable
from functools import partial

from retro.errors import RetroError
from retro.screens.dos.prompt import Prompt
from retro.screens.framework.app import App
from retro.screens.widgets.dialogs import Alert, Dialog, Question
from retro.textmode import cp437
from retro.transfer.importing import Import, members_of

# A dialog in forty columns has room for about this much.
_MOST_CHARACTERS = 560


def receive_drop(app: App, name: str, read: Callable[[], bytes]) -> None:
    """It is imported, and a dialog says what that did. `read` raises RetroError."""
    app.finish_animation()
    app.catch_up()  # Just after the start, saving has not begun.
    name = "".join(map(cp437.nearest, name.upper()))[-60:]
    try:
        data = read()
        if isinstance(app.top, Prompt):
            app.upload(name, data)
            return
        arrival = Import(app.files, name, members_of(name, data, app.outside.now()))
    except RetroError as error:
        _show(app, Alert(app, "Import", _sentences([str(error)])))
        return

    if arrival.doubt:
        same, other = (partial(_add, app, arrival, answer) for answer in (True, False))
        words = f"{arrival.doubt} Are they from the same device?"
        _show(app, Question(app, "Import", words, ("Same", same), ("Another", other)))
    else:
        _add(app, arrival, same_device=False)


def _add(app: App, arrival: Import, same_device: bool) -> None:
    def replace() -> None:
        _show(app, Alert(app, "Import", _sentences(arrival.replace_and_report())))

    lines = [*arrival.add(same_device), *arrival.troubles]
    if arrival.warnings:
        words = _sentences([*lines, *(["One step is left"] if lines else []), *arrival.warnings])
        _show(app, Question(app, "Import", words, ("Replace", replace)))
    else:
        _show(app, Alert(app, "Import", _sentences(lines)))


def _sentences(lines: list[str]) -> str:
    words = " ".join(line if line.endswith(".") else f"{line}." for line in lines)
    if len(words) > _MOST_CHARACTERS:
        return f"{words[: _MOST_CHARACTERS // 2]} ... {words[-_MOST_CHARACTERS // 2 :]}"
    return words


def _show(app: App, dialog: Dialog) -> None:
    app.catch_up()
    app.push(dialog)
    app.update()
