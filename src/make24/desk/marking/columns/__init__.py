"""What each column of a table holds, and which hand each answer is to."""
