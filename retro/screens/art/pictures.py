"""Reads the text art in config/art, and paints it. docs/looks.md describes the files."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import groupby
from typing import TypeAlias

from retro.assets import AssetError, read_asset
from retro.screens.framework.canvas import Canvas
from retro.textmode import cp437
from retro.textmode.geometry import Rect

# Cells that share their colours: column, row, characters, foreground letter, background letter.
Run: TypeAlias = tuple[int, int, str, str, str]
Picture: TypeAlias = Sequence[Run]
# A row's characters, foreground letters and background letters.
_Row: TypeAlias = tuple[str, str, str]
# The number of a heading's line, and the lines below it with theirs.
_Section: TypeAlias = tuple[int, list[tuple[int, str]]]
# With no height, each picture has its own.
_Size: TypeAlias = tuple[int, int | None]

USUAL = "."
FIXED_COLORS = {f"{color:X}": color for color in range(16)}
_CHARACTERS = frozenset(cp437.GLYPHS)


class ArtFile:
    """A file of pictures of one size, or of another if narrow. Each is read when first needed.

    `letters` are the colours that its painter supplies, besides the sixteen fixed ones.
    """

    def __init__(
        self, name: str, wide: _Size, narrow: _Size | None = None, letters: str = ""
    ) -> None:
        self.path = f"config/art/{name}.txt"
        self._wide, self._narrow = wide, narrow or wide
        self._letters = frozenset((USUAL, *FIXED_COLORS, *letters))
        self.picture = cache(self._picture)

    @cached_property
    def _sections(self) -> dict[str, _Section]:
        return self.parse(read_asset(self.path))

    def has(self, name: str) -> bool:
        return name in self._sections

    def _picture(self, name: str, narrow: bool, has_color: bool) -> Picture:
        """Monochrome has the colour picture's characters, unless it has a picture of its own."""
        heading = f"{name} narrow" if narrow else name
        if not has_color and self.has(f"{heading} mono"):
            heading += " mono"
        if not self.has(heading):
            raise AssetError(f"{self.path}: there is no picture headed [{heading}]")
        return tuple(_runs(self._rows(heading, *self._sections[heading])))

    def parse(self, text: str) -> dict[str, _Section]:
        sections: dict[str, _Section] = {}
        lines: list[tuple[int, str]] | None = None
        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            if line.startswith("[") and line.endswith("]"):
                if line[1:-1] in sections:
                    raise self._fault(number, f"there is already a picture headed {line}")
                lines = []
                sections[line[1:-1]] = number, lines
            elif line and not line.startswith(";"):
                if lines is None:
                    raise self._fault(number, "a picture needs a [heading] above it")
                lines.append((number, line))
        return sections

    def _rows(self, heading: str, start: int, lines: list[tuple[int, str]]) -> list[_Row]:
        width, height = self._narrow if "narrow" in heading.split() else self._wide
        of_cells = any(line.startswith("|") for _, line in lines)
        read = self._cell_row if of_cells else self._pixel_row
        rows, rows_a_cell = [read(*line, width) for line in lines], 1 if of_cells else 2
        wanted = rows_a_cell * (height or -(-len(rows) // rows_a_cell) or 1)
        if len(rows) != wanted:
            raise self._fault(start, f"[{heading}] needs {wanted} rows, not {len(rows)}")
        if of_cells:
            return rows
        return [_halves(rows[top][1], rows[top + 1][1]) for top in range(0, wanted, 2)]

    def _cell_row(self, number: int, line: str, width: int) -> _Row:
        parts = line[1:-1].split("|")
        if line[0] != "|" or line[-1] != "|" or len(parts) > 3:
            raise self._fault(number, "a row is |characters|foregrounds|backgrounds|")
        characters, foregrounds, backgrounds, *_ = *parts, USUAL * width, USUAL * width
        self._check(number, characters, width, _CHARACTERS, "in code page 437")
        self._check(number, foregrounds, width, self._letters, "a colour")
        self._check(number, backgrounds, width, self._letters, "a colour")
        return characters, foregrounds, backgrounds

    def _pixel_row(self, number: int, line: str, width: int) -> _Row:
        self._check(number, line, width, self._letters, "a colour")
        return "", line, ""

    def _check(self, number: int, part: str, width: int, known: frozenset[str], kind: str) -> None:
        if not known.issuperset(part):
            stray = next(character for character in part if character not in known)
            raise self._fault(number, f"{stray!r} is not {kind}")
        if len(part) != width:
            raise self._fault(number, f"a row must be {width} wide, not {len(part)}")

    def _fault(self, number: int, cause: str) -> AssetError:
        return AssetError(f"{self.path}: line {number}: {cause}")


def _half_block(top: str, bottom: str) -> _Row:
    if top == bottom:
        return (" " if top == USUAL else "█"), top, USUAL
    return ("▄", bottom, top) if top == USUAL else ("▀", top, bottom)


def _halves(tops: str, bottoms: str) -> _Row:
    """Two rows of pixels as one of cells."""
    planes = zip(*map(_half_block, tops, bottoms), strict=True)
    characters, foregrounds, backgrounds = map("".join, planes)
    return characters, foregrounds, backgrounds


def _runs(rows: Sequence[_Row]) -> Iterator[Run]:
    for y, (characters, *planes) in enumerate(rows):
        x = 0
        for (foreground, background), cells in groupby(zip(*planes, strict=True)):
            end = x + len(list(cells))
            yield x, y, characters[x:end], foreground, background
            x = end


def cropped(picture: Picture, part: Rect) -> Picture:
    runs = []
    for x, y, characters, foreground, background in picture:
        shown = characters[max(0, part.x - x) : max(0, part.right - x)]
        if shown and part.y <= y < part.bottom:
            runs.append((max(0, x - part.x), y - part.y, shown, foreground, background))
    return runs


def paint_picture(
    canvas: Canvas, x: int, y: int, picture: Picture, usual: int, colors: Mapping[str, int]
) -> None:
    """`usual` is the attribute for a dot, and `colors` has the colour of each other letter.

    In monochrome a letter is a whole attribute: 7 is normal and F bright. Others are as usual.
    """
    for column, row, characters, foreground, background in picture:
        if canvas.has_color:
            ink = colors.get(background, usual >> 4) << 4 | colors.get(foreground, usual & 15)
        else:
            ink = colors.get(foreground, usual)
        canvas.draw(x + column, y + row, characters, ink)
