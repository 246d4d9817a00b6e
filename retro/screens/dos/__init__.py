"""The start menu and the DOS prompt."""
