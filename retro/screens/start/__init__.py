"""The ways into a game: the start menu and links."""
