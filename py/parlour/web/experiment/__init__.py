"""The experiment that the Eight Ball and Higher/Lower share. Marking uses its chart too."""
