"""Finding and listing solutions."""
