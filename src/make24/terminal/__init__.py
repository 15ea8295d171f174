"""The game in a terminal, and its scores."""
