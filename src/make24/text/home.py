"""The folder in which make24 keeps what it saves for a user."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    return Path(os.environ.get("MAKE24_HOME") or user_data_path("make24", appauthor=False))
