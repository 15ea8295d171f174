"""The exact engine: cards, search, sameness, answers and difficulty. It does no I/O."""
