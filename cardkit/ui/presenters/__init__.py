"""A message in, a view out. Both are plain data, so these run with or without Jupyter."""
