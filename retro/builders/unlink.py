"""Takes dynamic linking out of Pyodide, since the page loads no compiled extension.

For their sake it exports 8,500 symbols and puts each in a table as it starts, with a wrapper
compiled for each of OpenGL's functions. That is a tenth of a start.
"""

import re

_EXPORT_SECTION, _HEADER_BYTES = 7, 8
_EXPORTS_IN_SCRIPT = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{(.*?)\}")
_EDITS = (
    ("updateGOT(origExports);", ""),
    # Only a library that is loaded later could ask for a function that is in the table already.
    ("updateTableMap(0,wasmTable.length)", ""),
    (
        "if(entry.value==-1){var value=",
        'if(symName.startsWith("emscripten_gl"))entry.value=0;if(entry.value==-1){var value=',
    ),
)


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """In LEB128. Also gives where it ends."""
    end = next(i for i in range(at, len(data)) if data[i] < 0x80) + 1
    return sum((byte & 0x7F) << 7 * i for i, byte in enumerate(data[at:end])), end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)


def _without_exports(wasm: bytes, unused: set[str]) -> bytes:
    section = end = _HEADER_BYTES
    while end == _HEADER_BYTES or wasm[section] != _EXPORT_SECTION:
        section = end
        size, at = _read_number(wasm, section + 1)
        end = at + size
    at, kept = _read_number(wasm, at)[1], []
    while at < end:  # Each is a name, a byte for its kind, and an index.
        size, name = _read_number(wasm, at)
        start, at = at, _read_number(wasm, name + size + 1)[1]
        if wasm[name : name + size].decode() not in unused:
            kept.append(wasm[start:at])
    exports = _number(len(kept)) + b"".join(kept)
    return wasm[: section + 1] + _number(len(exports)) + exports + wasm[end:]


def unlinked(runtime: dict[str, bytes]) -> dict[str, bytes]:
    """An export stays if the scripts name it anywhere but in their list of exports."""
    script = runtime["pyodide.asm.mjs"].decode()
    before, variables, assignments, after = _EXPORTS_IN_SCRIPT.split(script)
    words = set(re.findall(r"[\w$]+", f"{before} {after} {runtime['pyodide.mjs'].decode()}"))
    # The symbol "x" is given to the variable _x.
    lines = {line.split('"')[-2]: line for line in assignments.split(";")}
    unused = {name for name in lines if words.isdisjoint((name, f"_{name}"))}
    script = "{}var {};function assignWasmExports(wasmExports){{{}}}{}".format(
        before,
        ",".join(name for name in variables.split(",") if name[1:] not in unused),
        ";".join(line for name, line in lines.items() if name not in unused),
        after,
    )
    for old, new in _EDITS:
        assert script.count(old) == 1, f"this Pyodide has no {old}"
        script = script.replace(old, new)
    return runtime | {
        "pyodide.asm.mjs": script.encode(),
        "pyodide.asm.wasm": _without_exports(runtime["pyodide.asm.wasm"], unused),
    }
