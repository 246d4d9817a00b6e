"""The host that plays in a terminal, locally or over SSH."""
