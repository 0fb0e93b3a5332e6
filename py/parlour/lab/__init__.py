"""The lab: challenges, and the judges of a learner's strategy. No browser and no terminal."""
