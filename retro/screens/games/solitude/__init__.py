"""Solitude's screens."""
