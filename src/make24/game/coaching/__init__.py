"""Help for a player who is stuck."""
