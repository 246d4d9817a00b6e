"""The daily habit, for every game: its goal, its result card, its calendar and its streak."""
