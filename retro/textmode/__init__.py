"""An IBM PC's text mode, speaker and keyboard. Knows no game. Internal."""
