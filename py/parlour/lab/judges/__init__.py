"""The judges, and all that runs a learner's code. No page imports these."""
