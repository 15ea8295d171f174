"""Solving and marking whole files."""
