"""The web build: one page with everything inside, and a folder with the same parts beside it."""

import gzip
import hashlib
import html
import json
import tempfile
from base64 import b64encode
from pathlib import Path
from string import Template

from retro import __version__
from retro.assets import PACKAGE
from retro.builders import pyodide
from retro.builders.program import PLAY_LIBRARIES, library_files, program_files
from retro.textmode.adapters import CGA

_PAGE = PACKAGE / "hosts" / "web" / "page"
# They become one script, in this order.
_SCRIPTS = ("monitor", "power_on", "loader", "speaker", "page", "touch", "events", "main")
_DESKTOP_ONLY = (
    *("retro/__main__.py", "retro/builders/", "retro/cli/", "retro/hosts/desktop/"),
    "retro/hosts/terminal/",
    *("retro/hosts/crash.py", "retro/hosts/script.py", "retro/hosts/web/page/"),
    *("retro/storage/folder.py", "retro/storage/location.py"),
)


def _page_file(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _precompile(runtime: dict[str, bytes]) -> tuple[bytes, dict[str, bytes]]:
    """The standard library and the program's files, both with bytecode."""
    bundled = program_files(_DESKTOP_ONLY)
    for library in PLAY_LIBRARIES:
        bundled |= library_files(library)
    inputs = runtime | {f"program/{name}": data for name, data in bundled.items()}
    for name in ("precompile.mjs", "precompile.py"):
        inputs[name] = Path(__file__).with_name(name).read_bytes()
    with tempfile.TemporaryDirectory() as folder:
        work, program = Path(folder), Path(folder, "program")
        for name, data in inputs.items():
            (work / name).parent.mkdir(parents=True, exist_ok=True)
            (work / name).write_bytes(data)
        pyodide.run_tool("node", "precompile.mjs", folder=work, purpose="compile the program")
        return (work / "compiled_stdlib.zip").read_bytes(), {
            path.relative_to(program).as_posix(): path.read_bytes()
            for path in sorted(program.rglob("*"))
            if path.is_file()
        }


def _page(program: dict[str, bytes], parts: dict[str, dict[str, object]], embedded: str) -> bytes:
    facts = {
        "title": f"Retro Solitaire BIOS {__version__}",
        "font": b64encode(b"".join(CGA.font[:128])).decode(),
        "parts": parts,
        "program": [(name, len(data)) for name, data in program.items()],
    }
    licences = Template(_page_file("licences.txt")).substitute(pyodide=pyodide.VERSION)
    for name, data in program.items():
        if ".dist-info/" in name and "/LICEN" in name:
            licences += f"\n{name.partition('.dist-info')[0].upper()}\n\n{data.decode()}"
    page = Template(_page_file("index.html")).substitute(
        style=_page_file("style.css"),
        licences=html.escape(licences),
        build=json.dumps(facts),
        scripts="\n".join(
            _page_file(f"{name}.js") for name in _SCRIPTS if (_PAGE / f"{name}.js").exists()
        ),
        parts=embedded,
    )
    return page.encode()


def build() -> dict[str, bytes]:
    runtime = pyodide.runtime_files()
    stdlib, program = _precompile(runtime)
    parts = runtime | {"python_stdlib.zip": stdlib, "program": b"".join(program.values())}
    files, inside, beside, embedded = {}, {}, {}, []
    for name, data in parts.items():
        packed = gzip.compress(data, 6, mtime=0)
        # Not .gz, which some servers unpack on the way. The query keeps caches from mixing builds.
        files[f"web/{name}.bin"] = packed
        url = f"{name}.bin?{hashlib.sha256(packed).hexdigest()[:12]}"
        inside[name] = dict[str, object](size=len(data))
        beside[name] = inside[name] | {"url": url}
        text = b64encode(packed).decode()
        embedded.append(f'<script type="text/plain" id="{name}">{text}</script>')
    return {
        "retro-solitaire.html": _page(program, inside, "\n".join(embedded)),
        **files,
        "web/index.html": _page(program, beside, ""),
    }
