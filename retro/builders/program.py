"""The program's own files, laid out as in the wheel whether or not this is a checkout."""

from pathlib import Path

from retro.assets import ASSETS, PACKAGE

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
