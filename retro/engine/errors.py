"""Errors whose message is fit to show to a player."""


class RetroError(Exception):
    """The base of every error that this program raises on purpose."""


class MalformedError(RetroError, ValueError):
    """A text or a number that doesn't mean anything."""


class IllegalMoveError(RetroError, ValueError):
    """A move that means something, but that the rules refuse."""
