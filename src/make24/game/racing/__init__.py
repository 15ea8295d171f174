"""Someone to race: the rivals, and the codes that carry a game and its times to a friend."""
