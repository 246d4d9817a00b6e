"""Solitude's screens."""

from retro.screens.games.solitude.main import Solitude as first_screen

__all__ = ["first_screen"]
