"""The `Exercise` type and its answer checker, then a module of exercises for each game."""
