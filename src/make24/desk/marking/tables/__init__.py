"""From files to tables that have a row for each pupil, or for each answer."""
