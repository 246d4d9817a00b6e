"""Solitude: 48 month tiles, five stacks and four home areas."""
