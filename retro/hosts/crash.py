"""What a bug leaves behind. The game is already saved, so there is nothing else to rescue."""

import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from retro import __version__

_REPORT = "CRASH.TXT"


def report_crash(error: BaseException, folder: Path) -> str:
    """Write the traceback, and return a short message that says where."""
    report = f"Retro Solitaire {__version__}, Python {sys.version}, {sys.platform}\n\n"
    report += "".join(traceback.format_exception(error))
    sorry = "A bug has stopped the program. Your game is saved."
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _REPORT).unlink(missing_ok=True)  # It could be a link.
        (folder / _REPORT).write_text(report, encoding="utf-8")
        return f"{sorry} The details are in {folder / _REPORT}"
    with suppress(OSError):
        handle, path = tempfile.mkstemp(prefix="retro-crash-", suffix=".txt")
        with open(handle, "w", encoding="utf-8") as file:
            file.write(report)
        return f"{sorry} The details are in {path}"
    return f"{sorry} The details could not be written: {error!r}"
