"""Printable worksheets and their keys."""
