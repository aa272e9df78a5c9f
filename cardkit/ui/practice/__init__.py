"""The learner's exercises and drills."""
