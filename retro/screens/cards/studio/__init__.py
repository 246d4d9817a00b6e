"""The parts of the colour screen, and the screens that it opens."""
