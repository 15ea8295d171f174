"""The one exception that users are shown."""


class InputError(ValueError):
    """Input that we cannot use. The message says why, in one line."""
