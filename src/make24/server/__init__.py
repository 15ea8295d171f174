"""The server: rooms on a network, and the page that plays in them."""
