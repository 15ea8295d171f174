"""How people solve a hand: its patterns, what it needs, and an explanation."""
