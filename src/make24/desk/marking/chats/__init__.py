"""A group chat: its messages, the result lines in them, and lists of answers from paper."""
