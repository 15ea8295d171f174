"""A room's own clock, and how long it waits for things."""

RESULT_SECONDS = 4
GATHER_SECONDS = 0.2  # Changes within a phase are sent together, or n answers would cost n².
