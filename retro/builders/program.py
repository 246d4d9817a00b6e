"""The program's own files, laid out as in the wheel, and the libraries that go with them."""

from importlib import metadata
from pathlib import Path

from retro.assets import ASSETS, PACKAGE
from retro.errors import RetroError

# What the screens need on every host. Each is pure Python, and is bundled with its licence.
PLAY_LIBRARIES = ("anyascii", "webencodings")
_SUFFIXES = (".py", ".txt", ".toml")


def _files(folder: Path, under: str) -> dict[str, Path]:
    paths = (path for path in folder.rglob("*") if path.suffix in _SUFFIXES and path.is_file())
    return {f"{under}/{path.relative_to(folder).as_posix()}": path for path in paths}


def program_files(without: tuple[str, ...]) -> dict[str, bytes]:
    """`without` has the beginnings of the paths to leave out, such as "retro/cli/"."""
    files = _files(PACKAGE, "retro")
    for assets in ("config", "fonts"):
        files |= _files(ASSETS / assets, f"retro/{assets}")
    return {
        name: files[name].read_bytes() for name in sorted(files) if not name.startswith(without)
    }


def library_files(name: str) -> dict[str, bytes]:
    """An installed library's modules and data, and its metadata, which holds its licence."""
    try:
        files = metadata.files(name)
    except metadata.PackageNotFoundError:
        files = None
    if not files:
        raise RetroError(f"{name} has to go inside the build, and was not installed by pip")
    return {
        file.as_posix(): file.read_binary()
        for file in files
        # Compiled speed-ups are for one machine, and each has its source beside it.
        if file.suffix not in (".pyc", ".so", ".pyd") and ".." not in file.parts
        if not {"cli", "__main__.py", "RECORD"} & set(file.parts)
    }
