"""The player's files, over a small store interface. Internal."""
