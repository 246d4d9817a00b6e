"""The base of every error that this program raises on purpose."""


class RetroError(Exception):
    """An error whose message is fit to show to a player."""
