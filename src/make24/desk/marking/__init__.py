"""Marking a class. `job.py` goes the way: `tables/`, `columns/`, `papers/`, `gradebook/`."""
