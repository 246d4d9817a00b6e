"""Pyodide's files, from its npm package, and running it under Node.js."""

import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from base64 import b64encode
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from retro.errors import RetroError

VERSION = "314.0.4"
# As `npm view pyodide@VERSION dist.integrity` prints it.
_INTEGRITY = (
    "sha512-"
    "fMexKS5P/s8iTjczevLUv/aWq9i5yaGvBTpBW6gM+nzDNelfPpREma/xdDK2AAGebAuKnBJk7fyVP6RBlz4btg=="
)
_FILES = (
    *("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json"),
    *("pyodide.asm.wasm", "python_stdlib.zip"),
)
_TARBALL = f"pyodide-{VERSION}.tgz"
_PATIENCE_SECONDS = 600


def run_tool(tool: str, *arguments: str, folder: Path, purpose: str) -> None:
    """Run npm or node. `purpose` reads on from "to", as in "fetch Pyodide"."""
    program = shutil.which(tool)
    if program is None:
        raise RetroError(
            f"{tool} is needed to {purpose}, and was not found. Install Node.js with npm "
            "(on Debian or Ubuntu: sudo apt install npm)"
        )
    try:
        done = subprocess.run(
            [program, *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise RetroError(f"{tool} failed to {purpose} in {_PATIENCE_SECONDS} seconds") from None
    if done.returncode:
        # npm gives a code and then the cause, and after that only advice.
        said = [line.removeprefix("npm error ") for line in done.stderr.splitlines() if line]
        cause = "; ".join(said[:2])[:300] or f"exit status {done.returncode}"
        raise RetroError(f"{tool} failed to {purpose}: {cause}")


def _is_genuine(tarball: bytes) -> bool:
    return f"sha512-{b64encode(hashlib.sha512(tarball).digest()).decode()}" == _INTEGRITY


def _fetch() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        command = ("pack", f"pyodide@{VERSION}", "--loglevel=error")
        run_tool("npm", *command, folder=Path(folder), purpose="fetch Pyodide")
        tarball = Path(folder, _TARBALL).read_bytes()
    if not _is_genuine(tarball):
        raise RetroError(f"npm's {_TARBALL} does not have the expected checksum")
    return tarball


def _tarball() -> bytes:
    """A cache that is damaged or can't be written only costs another fetch."""
    cached = user_cache_path("retro-solitaire", appauthor=False) / _TARBALL
    with suppress(OSError):
        if _is_genuine(tarball := cached.read_bytes()):
            return tarball
    tarball = _fetch()
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(tarball)
    return tarball


def runtime_files() -> dict[str, bytes]:
    files = {}
    with tarfile.open(fileobj=io.BytesIO(_tarball())) as package:
        for name in _FILES:
            member = package.extractfile(f"package/{name}")
            assert member
            files[name] = member.read()
    return files
