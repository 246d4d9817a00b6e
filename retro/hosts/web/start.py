"""What every start needs, whoever the player is. The image of a warm start has it ready."""

from retro.assets import config
from retro.hosts.web import host
from retro.textmode.adapters import CGA

LOADED = (host, CGA.font, *map(config, ("settings", "displays", "themes")))
