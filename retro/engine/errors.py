"""What the engine refuses."""

from retro.errors import RetroError


class MalformedError(RetroError, ValueError):
    """A text or a number that doesn't mean anything."""


class IllegalMoveError(RetroError, ValueError):
    """A move that means something, but that the rules refuse."""
