"""A file that is dropped on the window or the page, whatever is on the screen."""

from collections.abc import Callable

from retro.errors import RetroError
from retro.screens.dos.prompt import Prompt
from retro.screens.framework.app import App
from retro.screens.widgets.dialogs import Alert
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
        _tell(app, [str(error)])
        return

    def replace() -> None:
        failed = len(arrival.failures)
        _tell(app, [*arrival.replace(), *arrival.failures[failed:]])

    lines = [*arrival.add(), *arrival.troubles]
    if arrival.warnings:
        _tell(app, [*lines, "The rest needs a yes", *arrival.warnings], ("Replace", replace))
    else:
        _tell(app, lines)


def _tell(
    app: App, lines: list[str], proceed: tuple[str, Callable[[], None]] | None = None
) -> None:
    words = " ".join(line if line.endswith(".") else f"{line}." for line in lines)
    if len(words) > _MOST_CHARACTERS:
        words = f"{words[: _MOST_CHARACTERS // 2]} ... {words[-_MOST_CHARACTERS // 2 :]}"
    app.catch_up()
    app.push(Alert(app, "Import", words, proceed))
    app.update()
