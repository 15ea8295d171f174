"""Where puzzles come from: a deck and its options, or a teacher's own list."""
