"""Finding the puzzle and the model's own words in a log, by what its fields hold."""
