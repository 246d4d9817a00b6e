"""The few things that more than one screen draws or does."""
