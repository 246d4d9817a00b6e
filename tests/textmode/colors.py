"""The monitors' colours, as the hardware references give them."""

PALETTES = {
    "cga": "000000 0000AA 00AA00 00AAAA AA0000 AA00AA AA5500 AAAAAA"
    " 555555 5555FF 55FF55 55FFFF FF5555 FF55FF FFFF55 FFFFFF",
    "green": "000000 009A00 00FF00",
    "amber": "000000 D28200 FFD200",
    "white": "000000 AAAAAA FFFFFF",
}
CGA_COLORS = PALETTES["cga"].split()


def contrast(first, second):
    """WCAG 2's ratio between two CGA colours, from its table of channel luminances."""

    def luminance(color):
        levels = {"00": 0, "55": 0.0908, "AA": 0.402, "FF": 1}
        red, green, blue = (levels[CGA_COLORS[color][at : at + 2]] for at in (0, 2, 4))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)
