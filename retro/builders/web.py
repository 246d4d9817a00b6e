"""The web build: one page with everything inside, and a folder with the same parts beside it."""

import gzip
import hashlib
import html
import json
import re
import tempfile
from base64 import b64encode
from pathlib import Path
from string import Template

from retro import __version__
from retro.assets import PACKAGE
from retro.builders import pyodide, web_app
from retro.builders.program import PLAY_LIBRARIES, library_files, program_files
from retro.textmode.adapters import CGA

_PAGE = PACKAGE / "hosts" / "web" / "page"
# They become one script, in this order.
_SCRIPTS = (
    "monitor",
    "power_on",
    "warm_start",
    "loader",
    "speaker",
    "history",
    "page",
    "touch",
    "gamepad",
    "uploads",
    "events",
    "keeping",
    "main",
)
# By their documentation: Pyodide needs Firefox 112, and DecompressionStream came in 113.
_OLDEST_BROWSERS = "Safari 16.4, Chrome 112, Firefox 113 or later"
_DESKTOP_ONLY = (
    *("retro/__main__.py", "retro/builders/", "retro/cli/", "retro/hosts/desktop/"),
    "retro/hosts/terminal/",
    *("retro/hosts/crash.py", "retro/hosts/script.py", "retro/hosts/web/page/"),
    *("retro/storage/folder.py", "retro/storage/location.py"),
)
# A part's file has its checksum in its name, so no page can be given another build's.
# It doesn't end in .gz, which some servers unpack on the way.
PART_FILE = re.compile(r"web/[\w.-]+\.[0-9a-f]{12}\.bin")
# Stands for the build's id in the page, until that has been worked out from the rest.
_NO_ID_YET = "build id to come"


def _page_file(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _without_packages(runtime: dict[str, bytes]) -> dict[str, bytes]:
    """Pyodide's lock file lists hundreds of packages that it could download."""
    lock = json.loads(runtime["pyodide-lock.json"]) | {"packages": {}}
    return runtime | {"pyodide-lock.json": json.dumps(lock).encode()}


def _precompile(
    runtime: dict[str, bytes], sources: dict[str, bytes]
) -> tuple[bytes, dict[str, bytes]]:
    """The standard library and the program's files, with modules.bin in place of source."""
    here = Path(__file__).parent
    inputs = runtime | {f"program/{name}": data for name, data in sources.items()}
    inputs["precompile.mjs"] = (here / "precompile.mjs").read_bytes()
    for name in ("precompile.py", "reachable.py", "stand_ins.py"):
        inputs[f"tools/retro/builders/{name}"] = (here / name).read_bytes()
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


def _licences(libraries: dict[str, bytes]) -> str:
    licences = Template(_page_file("licences.txt")).substitute(pyodide=pyodide.VERSION)
    licences += _page_file("notices.txt")
    for name, data in libraries.items():
        if ".dist-info/" in name and "/LICEN" in name:
            licences += f"\n{name.partition('.dist-info')[0].upper()}\n\n{data.decode()}"
    return licences


def _page(facts: dict[str, object], licences: str, head: str = "", embedded: str = "") -> bytes:
    scripts = (f"{name}.js" for name in _SCRIPTS)
    page = Template(_page_file("index.html")).substitute(
        head=head,
        style=_page_file("style.css"),
        licences=html.escape(licences),
        build=json.dumps(facts, separators=(",", ":")).replace("<", "\\u003c"),
        start=_page_file("start.js"),
        scripts="\n".join(map(_page_file, scripts)),
        parts=embedded,
    )
    return page.encode()


def _single_file(facts: dict[str, object], licences: str, packed: dict[str, bytes]) -> bytes:
    embedded = (
        f'<script type="text/plain" id="{name}">{b64encode(data).decode()}</script>'
        for name, data in packed.items()
    )
    return _page(facts, licences, embedded="\n".join(embedded))


def _folder(facts: dict[str, object], licences: str, packed: dict[str, bytes]) -> dict[str, bytes]:
    """In an order that is safe for a folder that is being served."""
    urls = {name: f"{name}.{_checksum(data)}.bin" for name, data in packed.items()}
    parts = {urls[name]: data for name, data in packed.items()}
    launcher = web_app.launcher_files()
    page = _page(facts | {"id": _NO_ID_YET, "urls": urls}, licences, web_app.HEAD)
    build_id = _checksum(b"".join((page, *launcher.values())))
    return {
        **parts,
        **launcher,
        "worker.js": _page_file("worker.js").encode(),
        "index.html": page.replace(_NO_ID_YET.encode(), build_id.encode()),
        "build.json": web_app.packing_list(build_id, parts, list(launcher)),
    }


def build(address: str = "") -> dict[str, bytes]:
    """Copied links begin with `address`, or with none with the page's own."""
    runtime = _without_packages(pyodide.runtime_files())
    libraries = {
        name: data for each in PLAY_LIBRARIES for name, data in library_files(each).items()
    }
    modules = {name: data for name, data in libraries.items() if ".dist-info/" not in name}
    stdlib, assets = _precompile(runtime, program_files(_DESKTOP_ONLY) | modules)
    parts = runtime | {"python_stdlib.zip": stdlib, "program": assets.pop("modules.bin")}
    parts["assets"] = b"".join(assets.values())
    packed = {name: gzip.compress(data, 9, mtime=0) for name, data in parts.items()}
    facts: dict[str, object] = {
        "title": f"Retro Solitaire BIOS {__version__}",
        "address": address,
        "browsers": _OLDEST_BROWSERS,
        "font": b64encode(b"".join(CGA.font[:128])).decode(),
        "sizes": {name: len(data) for name, data in parts.items()},
        "assets": [(name, len(data)) for name, data in assets.items()],
    }
    licences = _licences(libraries)
    return {
        "retro-solitaire.html": _single_file(facts, licences, packed),
        **{f"web/{name}": data for name, data in _folder(facts, licences, packed).items()},
    }
