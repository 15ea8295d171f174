"""Training sets, and the statistics of a paper's table."""
