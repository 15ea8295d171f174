"""How hard people find a puzzle."""
