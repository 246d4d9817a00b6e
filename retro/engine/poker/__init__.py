"""Poker: 25 cards, placed one at a time in a square of ten hands."""
