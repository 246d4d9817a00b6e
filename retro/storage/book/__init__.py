"""The book of games, written once for every game. docs/formats.md has its bytes.

A game is kept as a `Page`, and what it did as `Result` rows, which outlive the page. Every
figure is worked out from those rows, and joining two books is a union.
"""
