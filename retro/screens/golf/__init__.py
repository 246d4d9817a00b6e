"""Golf's screens."""
