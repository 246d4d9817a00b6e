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
    return _LINE_END.split(_text(data).rstrip().rstrip("\x1a"))


def split_lines(data: bytes | str) -> list[str]:
    """As `text_lines`, but with the blank lines at the end."""
    whole = _text(data)
    text = whole.rstrip().rstrip("\x1a")
    *lines, last = _LINE_END.split(text + whole[len(text) :].replace("\x1a", ""))
    return [*lines, last] if last else lines


def _text(data: bytes | str) -> str:
    return (data if isinstance(data, str) else _decode(data)).lstrip("\ufeff")


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # It would add a tenth to every start.

    # Tools put a mark before a file, or one byte after it, whatever its encoding is.
    data = data.removeprefix("\ufeff".encode())
    line_end = "\n" if len(data) % 2 and data.endswith(b"\n") else ""
    data = data[:-1] if len(data) % 2 and data.endswith((b"\x1a", b"\n")) else data
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_MESS)
    # The library ranks readings as prose, and finds a board of suit signs messier than Chinese.
    return max(map(str, readings), key=_share_of_ascii, default="") + line_end


def _share_of_ascii(text: str) -> float:
    return len(re.sub("[^ -~]+", "", text)) / (len(text) + 1)
