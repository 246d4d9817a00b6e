"""Retro Solitaire. Only `retro.engine` is public; every other module is internal."""

__version__ = "4.1.0"
