"""Makes the pictures in docs/pictures by playing the program: python -m tests.pictures"""

from pathlib import Path

from PIL import Image

from retro.engine import golf, solitude
from retro.engine.solitude import Mode
from retro.textmode.fit import View
from retro.textmode.video import photograph
from tests.contact_sheet import contact_sheet
from tests.player import Player, best_golf_keys, solitude_keys
from tests.textmode.monitor import as_image

TUBE = View(1080, 810, tube=True)
FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
# Browsers slow down any GIF that asks for more than 50 frames a second.
GIF_STEP, GIF_MILLISECONDS = 2, 30


def picture(player):
    video = player.video
    image = Image.frombytes("P", (720, 400), bytes(video.picture))
    image.putpalette(b"".join(color.to_bytes(3) for color in video.display.palette))
    return image


def film():
    """The title slides away in snow, and a hole is shuffled, dealt and begun."""
    player = Player("menu", seed=7, effects=True).send("ENTER")
    script = [(60, "SPACE"), (40, "F2"), (40, "D 2"), (30, "ENTER")]
    keys = best_golf_keys(2).split()[:14]
    script += [(200, keys[0]), *((24, key) for key in keys[1:]), (40, "F3"), (70, "F10"), (60, "")]
    for frames, keys in script:
        for _ in range(frames // GIF_STEP):
            yield picture(player.wait(GIF_STEP))
        player.send(keys)


def beginners_keys(number):
    """Always the first card that fits."""
    position, keys = golf.deal(number), []
    while moves := position.legal_moves():
        move = min(moves, key=lambda move: move or 8)
        position = position.play(move)
        keys.append(golf.format_move(move))
    return " ".join(keys)


def all_games(stills):
    players = [
        stills["golf"],
        Player("pyramid", 2).press("H UP " * 14),
        Player("osmosis", 3).press("H UP " * 62),
        Player("accordion", 1).press("D UP D D D D D D UP D D D D D D D D D D D D"),
        Player("poker", 4).press("H UP " * 19),
        stills["solitude"],
        Player("freecell", 617).press("H UP " * 12),
        Player("klondike", 2).press("H UP " * 45),
    ]
    sheet = Image.new("RGB", (2 * 656, 4 * 416))
    for at, player in enumerate(players):
        sheet.paste(picture(player).crop((40, 0, 680, 400)), (8 + at % 2 * 656, 8 + at // 2 * 416))
    return sheet.quantize()


def main(folder=FOLDER):
    hard = solitude.deal(17, Mode.HARD)
    opening = solitude_keys(hard, solitude.solve(hard).moves[:14])
    golf_keys = " ".join(best_golf_keys(2).split()[:16])
    stills = {
        "golf": Player("golf", 2).press(f"{golf_keys} C"),
        "golf-amber": Player("golf", 2, display="amber").press(f"{beginners_keys(2)} F10 F4 N"),
        "golf-1989": Player("golf", 2, table="1989").press(golf_keys),
        "colors": Player("golf").press("F3 A P DOWN DOWN ENTER UP UP UP"),
        "solitude": Player("solitude", 17, True, markings=True).press(f"{opening} H"),
    }
    for name, player in stills.items():
        as_image(photograph(player.machine.memory, TUBE, 1)).save(
            folder / f"{name}.png", optimize=True
        )
    all_games(stills).save(folder / "games.png", optimize=True)
    contact_sheet(picture).quantize().save(folder / "looks.png", optimize=True)
    first, *rest = film()
    first.save(
        folder / "play.gif", save_all=True, append_images=rest, duration=GIF_MILLISECONDS, loop=0
    )


if __name__ == "__main__":
    main()
