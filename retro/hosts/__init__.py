"""The only code that knows of a window, a browser or a clock. Internal."""
