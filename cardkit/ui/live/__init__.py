"""A game in progress, apart from those who look at it."""
