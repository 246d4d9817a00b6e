"""The command line: argument parsing, and one small module a command. Internal."""
