"""How the start menu looks: a banner, the list of games, and a picture of the chosen one."""

from collections.abc import Sequence
from typing import NamedTuple

from retro.games import Game
from retro.prose import counted
from retro.screens.art.scenes import SCENE_HEIGHT, SCENE_WIDTH, paint_scene
from retro.screens.daily.goals import TICK
from retro.screens.framework.canvas import Action, Canvas
from retro.screens.framework.roles import Role
from retro.screens.widgets.big_letters import paint_big
from retro.screens.widgets.buttons import BUTTON_ROWS, SIDEWAYS_ROWS, paint_slab, row_role
from retro.textmode.geometry import REST, Rect

# Each suit's distance from the middle of the screen.
_SUITS: tuple[tuple[int, str, Role], ...] = (
    (-26, "♠", "title"),
    (-22, "♥", "title flag"),
    (21, "♦", "title flag"),
    (25, "♣", "title"),
)
_SMALL_BANNER_ROWS, _BANNER_ROWS, _WORDS_ROWS = 5, 8, 3
_WAITS = "■"


class Listed(NamedTuple):
    game: Game
    # How many of its games are unfinished, and the title of the latest.
    waiting: int
    latest: str
    daily_key: str
    daily_is_done: bool
    play: Action
    play_daily: Action


def paint_menu(
    canvas: Canvas, room: Rect, games: Sequence[Listed], chosen: int, streak: str, tapping: bool
) -> None:
    if room.narrow:
        _paint_narrow(canvas, room, games, chosen, streak, tapping)
        return
    banner, boxes = room.split_rows(REST, SCENE_HEIGHT + _WORDS_ROWS + 2)
    _paint_banner(canvas, banner)
    listing, _, card = boxes.inset(1).split(REST, 1, 41 if tapping else SCENE_WIDTH + 2)
    if tapping:
        _paint_buttons(canvas, listing, games, chosen, SIDEWAYS_ROWS + 2, tapping)
    else:
        _paint_list(canvas, canvas.window(listing, "Games"), games, chosen)
    inside = canvas.window(card, games[chosen].game.title)
    picture, words = inside.split_rows(REST, _WORDS_ROWS)
    _paint_chosen(canvas, picture, words.inset(1), games[chosen], tapping)
    if streak:
        canvas.centered(card.row(-1), f" {streak} ", "panel key")


def _paint_narrow(
    canvas: Canvas, room: Rect, games: Sequence[Listed], chosen: int, streak: str, tapping: bool
) -> None:
    """With more games the banner gives way first, and then the picture."""
    above, listing, _ = room.split_rows(REST, BUTTON_ROWS * -(-len(games) // 2), 1)
    has_banner = above.height >= _SMALL_BANNER_ROWS + 9
    banner, picture, words, _ = above.split_rows(
        _SMALL_BANNER_ROWS if has_banner else 1, REST, 2, 1
    )
    _paint_banner(canvas, banner)
    canvas.fill(words, "panel")
    paint_scene(canvas, picture, games[chosen].game.name)
    canvas.target(picture, games[chosen].play)
    canvas.centered(words, _news(games[chosen], words.width), "panel value")
    canvas.centered(words.row(1), streak, "panel key")
    _paint_buttons(canvas, listing, games, chosen, BUTTON_ROWS, tapping)


def _paint_banner(canvas: Canvas, area: Rect) -> None:
    if area.height < _SMALL_BANNER_ROWS:
        canvas.centered(area, "♠  RETRO SOLITAIRE  ♦", "title letters")
        return
    area = area.centered(area.width, _BANNER_ROWS if area.height >= _BANNER_ROWS else 5)
    paint_big(canvas, area, "RETRO", "title letters", "title letters low")
    if area.height < _BANNER_ROWS:
        canvas.centered(area.row(4), "S O L I T A I R E", "title bright")
    else:
        paint_big(canvas, area.below(4), "SOLITAIRE", "title bright", "title")
    for offset, suit, role in () if canvas.bounds.narrow else _SUITS:
        canvas.draw(area.width // 2 + offset, area.y + 1, suit, role)


def _paint_list(canvas: Canvas, area: Rect, games: Sequence[Listed], chosen: int) -> None:
    rows = area.centered(area.width, len(games) + 3)
    for at, listed in enumerate(games):
        line = rows.row(at)
        lit: Role | None = "panel choice" if at == chosen else None
        canvas.fill(line, lit or "panel")
        mark, key, name, waits, done = line.split(2, 3, REST, 2, 2)
        canvas.text(mark, "►" if lit else "", lit or "panel")
        canvas.text(key, listed.game.key, lit or "panel key")
        canvas.text(name, listed.game.title, lit or "panel value")
        canvas.text(waits, _WAITS if listed.waiting else "", lit or "panel")
        canvas.text(done, TICK if listed.daily_is_done else "", lit or "panel good")
        canvas.target(line, listed.play)
    legend = [f"{_WAITS} A game waits"] * any(listed.waiting for listed in games)
    legend += [f"{TICK} Done today"] * any(listed.daily_is_done for listed in games)
    for at, words in enumerate(legend, rows.height - len(legend)):
        canvas.text(rows.row(at).after(2), words, "panel faint")


def _paint_buttons(
    canvas: Canvas, area: Rect, games: Sequence[Listed], chosen: int, tallest: int, tapping: bool
) -> None:
    """In two columns."""
    height = min(tallest, area.height // -(-len(games) // 2))
    for at, (place, listed) in enumerate(zip(area.grid(2, height), games, strict=False)):
        canvas.target(place, listed.play)
        ink = row_role(chosen=at == chosen)
        face = paint_slab(canvas, place, ink, lines=2 if listed.waiting else 1)
        canvas.text(face.after(1), "" if tapping else listed.game.key, ink)
        canvas.centered(face, listed.game.title, ink)
        canvas.right_aligned(face.inset(1), TICK if listed.daily_is_done else "", ink)
        if listed.waiting:
            canvas.centered(face.row(1), f"{listed.waiting} waiting", ink)


def _paint_chosen(
    canvas: Canvas, picture: Rect, words: Rect, listed: Listed, tapping: bool
) -> None:
    paint_scene(canvas, picture, listed.game.name)
    canvas.target(picture, listed.play)
    canvas.centered(words, listed.game.remark, "panel value")
    if listed.waiting:
        canvas.centered(words.row(1), _news(listed, words.width), "panel good")
    daily = f"Today's {listed.game.daily}" + (f" is done {TICK}" if listed.daily_is_done else "")
    if tapping:
        canvas.centered(words.row(2), daily if listed.daily_is_done else "", "panel")
        return
    line = words.row(2).centered(len(f"Enter Play    {listed.daily_key} {daily}"))
    for key, text, action in (
        ("Enter", "Play", listed.play),
        (listed.daily_key, daily, listed.play_daily),
    ):
        canvas.target(line.sized(len(key) + 1 + len(text)), action)
        line = canvas.text(canvas.text(line, key, "panel key").after(1), text, "panel").after(4)


def _news(listed: Listed, width: int) -> str:
    if not listed.waiting:
        return listed.game.remark
    more = f" and {listed.waiting - 1} more" if listed.waiting > 1 else ""
    words = f"Waiting: {listed.latest}{more}"
    return words if len(words) <= width else f"Waiting: {counted(listed.waiting, 'game')}"
