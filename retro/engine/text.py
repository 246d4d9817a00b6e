"""Text files as people really save and mail them."""

import codecs
import re

# Not str.splitlines, which also breaks at form feeds and would miscount the lines.
# CR CR LF is what a second conversion to DOS line ends leaves.
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")


def text_lines(data: bytes | str) -> list[str]:
    """The lines of a file in UTF-8, UTF-16 or Windows-1252, with any line ends."""
    text = data if isinstance(data, str) else _decode(data)
    return _LINE_END.split(text.lstrip("\ufeff").rstrip().rstrip("\x1a"))


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "ignore")
    # Without a mark, UTF-16 shows in its zeros: they are every other byte of Latin text.
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) > len(data) // 4:
            return data.decode(encoding, "ignore")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
