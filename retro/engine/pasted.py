"""Text that has been through a mail, a chat, a web page or a terminal."""

import re

from retro.engine.text import split_lines

_UNSEEN = re.compile(
    r"\x1b\[[0-9;]*+[mK]"  # A terminal's colours
    r"|[\x00\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff]"
    r"|[\ufe00-\ufe0f\u20e3]"  # What makes an emoji of a suit or a digit
)
# Chinese and Japanese keyboards type a wide form of each ASCII character.
_PLAINER = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
# A byte from an older encoding, such as a dash or a hard space of Windows-1252, only separates.
# It becomes a hard space, which a log takes for a sign and everything else for a space.
_PLAINER[ord("\ufffd")] = ord("\xa0")
_QUOTING = re.compile(r"[>\s]*+")
# From its first letter or digit, as far as a query, a bracket or a quotation mark.
_LINK = re.compile(r"[\W_]*+([^?&#<>()\[\]{}|\"]*)")


def pasted_lines(data: bytes | str) -> list[str]:
    """The lines as their sender saw them: no invisible marks, no quoting and no margins."""
    lines = [_UNSEEN.sub("", line).translate(_PLAINER) for line in split_lines(data)]
    return [_QUOTING.sub("", line, count=1).rstrip() for line in lines]


def bare_link(text: str) -> str:
    """The end of a link, or a code, less the wrapping, punctuation and tracking of a chat."""
    found = _LINK.match(" ".join(pasted_lines(text)))
    assert found
    return re.sub(r"(?<![\W_])[\W_]++$", "", found[1])
