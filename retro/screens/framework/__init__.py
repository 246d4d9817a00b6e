"""The stack of screens, and what a screen paints on and is handed."""
