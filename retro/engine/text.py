"""Text files as people really save and mail them."""

import re

# Not str.splitlines, which also breaks at form feeds and would miscount the lines.
# CR CR LF is what a second conversion to DOS line ends leaves.
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
# Latin-1 has the five bytes that Windows-1252 lacks, and that a DOS editor writes.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1"]
_ANY_MESS = 100


def text_lines(data: bytes | str) -> list[str]:
    """The lines of a file in UTF-8, UTF-16 or Windows-1252, with any line ends."""
    text = data if isinstance(data, str) else _decode(data)
    return _LINE_END.split(text.lstrip("\ufeff").rstrip().rstrip("\x1a"))


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # It would add a tenth to every start.

    # Tools put a mark before a file, or one byte after it, whatever its encoding is.
    data = data.removeprefix("\ufeff".encode())
    data = data[:-1] if len(data) % 2 and data.endswith((b"\x1a", b"\n")) else data
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_MESS)
    # The library ranks readings as prose, and finds a board of suit signs messier than Chinese.
    return max(map(str, readings), key=_share_of_ascii, default="")


def _share_of_ascii(text: str) -> float:
    return len(re.sub("[^ -~]+", "", text)) / (len(text) + 1)
