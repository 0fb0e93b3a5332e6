"""The experiment that the Eight Ball and Higher/Lower share. A class is pooled into its chart."""
