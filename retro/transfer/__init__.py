"""The player's files as a whole: which there are, and exporting and importing them. Internal."""
