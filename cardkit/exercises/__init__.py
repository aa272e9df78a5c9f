"""The `Exercise` type and its answer checker, `common` for writing exercises, and a module per game or family."""
