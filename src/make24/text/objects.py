"""Reading a JSON object that a user sent or saved."""

import json

from make24.text.errors import InputError
from make24.text.language import _


def read_object(data: str | bytes) -> dict[str, object]:
    try:
        if isinstance(fields := json.loads(data), dict):
            return fields
    except (ValueError, RecursionError):
        pass
    raise InputError(_("That is not a JSON object."))
