"""What versions 1 and 2 saved, as pages and balances for the book. Their files are only read."""
