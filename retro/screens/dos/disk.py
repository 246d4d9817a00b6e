"""What the prompt does with files. It can name the player's own files and nothing else."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from retro.engine.text import text_lines
from retro.errors import RetroError
from retro.prose import counted
from retro.screens.dos import catalog
from retro.storage.files import Files
from retro.storage.high_scores import HIGH_SCORE_FILES, format_table
from retro.storage.names import is_player_file, player_files
from retro.storage.settings import SETTINGS_FILE
from retro.storage.store import DamagedError, NewerVersionError
from retro.textmode import cp437

FOLDER = r"C:\GAMES"
_CONTROLS_AS_GLYPHS = {code: cp437.GLYPHS[code] for code in (*range(1, 32), 0x7F)}


class Disk:
    """Every method raises RetroError with the line to print."""

    def __init__(self, files: Files) -> None:
        self._files, self._store = files, files.store

    def matching(self, pattern: str) -> list[str]:
        pattern = (pattern if "." in pattern else f"{pattern}.*").replace("[", "[[]")
        return [name for name in player_files(self._store) if fnmatchcase(name, pattern)]

    def listing(self, pattern: str, narrow: bool) -> Iterator[str]:
        names = self.matching(pattern)
        yield from ("", f" Directory of {FOLDER}", "")
        total = 0
        for name in names:
            if entry := self._store.describe(name):
                total += entry.size
                day = f"{name:<16} {entry.size:>9,}  {entry.modified:%Y-%m-%d}"
                yield day if narrow else f"{day}  {entry.modified:%H:%M}"
        yield f"{counted(len(names), 'file'):>16} {total:>9,} bytes" if names else "File not found"

    def read(self, name: str) -> bytes:
        try:
            data = self._store.read(name) if is_player_file(name) else None
        except RetroError as error:
            raise RetroError(f"Can't read {name}: {error}") from None
        if data is None:
            raise RetroError(f"File not found - {name}")
        return data

    def exists(self, name: str) -> bool:
        return self._store.describe(name) is not None

    def holds(self, name: str, data: bytes) -> bool:
        entry = self._store.describe(name)
        return entry is not None and entry.size == len(data) and self.read(name) == data

    def refuse_if_newer(self, name: str) -> None:
        try:
            if name in catalog.FORMATS:
                catalog.FORMATS[name].decode(self._store.read(name) or b"")
        except NewerVersionError as error:
            raise RetroError(f"{name} {error}, so it is left alone") from None
        except DamagedError:
            return

    def contents(self, name: str) -> list[str]:
        data = self.read(name)
        if name.endswith(".LOG"):
            return [line.translate(_CONTROLS_AS_GLYPHS) for line in text_lines(data)]
        file = catalog.format_of(data)
        if file and file in HIGH_SCORE_FILES.values():
            return format_table(file.decode(data))
        if name.endswith(".HIS"):
            catalog.check(name, data)
        return [cp437.decode(line) for line in data.split(b"\r\n")]

    def checked_copy(self, source: str, target: str) -> bytes:
        """The bytes to write, if the copy can do no harm."""
        data = self.read(source)
        extension = source.rpartition(".")[2]
        if not is_player_file(target):
            raise RetroError(f"Invalid file name - {target}. Try a name like MINE.{extension}")
        if source == target:
            raise RetroError("File cannot be copied onto itself")
        if target in catalog.FORMATS:
            catalog.check(target, data)
        elif not target.endswith((extension, "BAK")) and extension != "BAK":
            raise RetroError(f"A copy of {source} must end in .{extension} or .BAK")
        return data

    def checked_upload(self, name: str, data: bytes) -> str:
        """The name to keep an upload under. Browsers and mail rename files, so content decides."""
        catalog.check_size(name, data)
        if file := catalog.format_of(data):
            return file.name
        if not name.endswith((".LOG", ".TXT", ".EML")):
            catalog.check(name, data)
        log = catalog.checked_log(name, data)
        if name.endswith(".LOG") and is_player_file(name):
            return name
        return log.file_name if log.won else "IMPORTED.LOG"

    def back_up(self, name: str) -> str:
        """Keep a file that is about to lose something, and say under which name."""
        try:
            refuge = self._files.unused_name(name, "BAK")
        except RetroError as error:
            raise RetroError(f"Can't keep a copy of {name}: {error}") from None
        self.write(refuge, self.read(name))
        return refuge

    def write(self, name: str, data: bytes) -> None:
        try:
            with self._files.locked(catalog.FORMATS.get(name, SETTINGS_FILE)):
                self._store.write(name, data)
        except RetroError as error:
            raise RetroError(f"Can't write {name}: {error}") from None
