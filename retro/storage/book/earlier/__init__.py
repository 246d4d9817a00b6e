"""What versions 1 and 2 saved, as games and totals for the book. Their files are only read."""
