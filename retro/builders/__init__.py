"""What `retro build` makes. Each builder returns its files as {relative path: bytes}."""
