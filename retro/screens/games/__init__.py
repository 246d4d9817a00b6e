"""What is each game's own."""
