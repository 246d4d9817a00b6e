"""The Pyxel host. No other package imports Pyxel."""
