"""The keyboard state machine: events go in, cells come out. Knows no host. Internal."""
