"""Whole jobs on files: functions from streams and options to bytes and notes. None prints."""

from collections.abc import Callable

Notes = Callable[[str], None]  # takes each remark for the user, as the job comes to it
