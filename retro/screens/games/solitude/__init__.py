"""Solitude's screens."""

from retro.screens.framework.app import App
from retro.screens.framework.open_request import OpenRequest
from retro.screens.framework.screen import Screen
from retro.screens.games.solitude.guided import GuidedSolitude
from retro.screens.games.solitude.main import Solitude


def first_screen(app: App, request: OpenRequest) -> Screen:
    return GuidedSolitude(app) if request.mode == "guide" else Solitude(app, request)
