"""The one web client, in `static/`, and what it asks of Python."""
