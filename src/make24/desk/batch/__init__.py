"""Solving or judging every row of a file."""
