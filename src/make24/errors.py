"""The one exception. Pickles name this module, so the class stays here."""


class InputError(ValueError):
    """Input that we cannot use. The message says why, in one line."""
