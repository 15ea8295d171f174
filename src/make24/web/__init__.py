"""The browser game: a server of rooms, and the page that plays in them."""
