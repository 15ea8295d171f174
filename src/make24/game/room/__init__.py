"""A room: who sits in it, its clock, the messages that it takes and sends, and its saved form."""
