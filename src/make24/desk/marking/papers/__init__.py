"""From the rows of all the tables to one marked paper for each pupil."""
