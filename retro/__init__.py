"""Retro Solitaire. Only `retro.engine` is public; every other module is internal."""

__version__ = "3.1.0"
