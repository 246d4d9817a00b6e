"""Text files as people really save and mail them."""

import re

import webencodings

# Not str.splitlines, which also breaks at form feeds and would miscount the lines.
# CR CR LF is what a second conversion to DOS line ends leaves.
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")


def text_lines(data: bytes | str) -> list[str]:
    """The lines of a file with any line ends."""
    return _LINE_END.split(_text(data).rstrip().rstrip("\x1a"))


def split_lines(data: bytes | str) -> list[str]:
    """As `text_lines`, but with the blank lines at the end."""
    whole = _text(data)
    text = whole.rstrip().rstrip("\x1a")
    *lines, last = _LINE_END.split(text + whole[len(text) :].replace("\x1a", ""))
    return [*lines, last] if last else lines


def _text(data: bytes | str) -> str:
    """A byte-order mark tells UTF-16 from UTF-8. A byte that is neither becomes U+FFFD."""
    text = data if isinstance(data, str) else webencodings.decode(data, "utf-8")[0]
    return text.lstrip("\ufeff")
