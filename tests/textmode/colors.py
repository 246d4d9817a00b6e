"""The monitors' colours, as the hardware references give them."""

PALETTES = {
    "cga": "000000 0000AA 00AA00 00AAAA AA0000 AA00AA AA5500 AAAAAA"
    " 555555 5555FF 55FF55 55FFFF FF5555 FF55FF FFFF55 FFFFFF",
    "green": "000000 009A00 00FF00",
    "amber": "000000 D28200 FFD200",
    "white": "000000 AAAAAA FFFFFF",
}
CGA_COLORS = PALETTES["cga"].split()
