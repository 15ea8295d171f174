"""Dealing, hints and the match. No input or output, and the time is passed in."""
