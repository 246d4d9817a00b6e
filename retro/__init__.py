"""Retro Solitaire. Only `retro.engine` is public; every other module is internal."""

__version__ = "1.0.0"
