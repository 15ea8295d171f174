"""Text to and from people: its language, reading it loosely, and quoting it safely."""
