"""Dealing, hints, the match and the room. No input or output, and the time is passed in."""
