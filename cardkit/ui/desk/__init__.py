"""The referee's desk, in a notebook and on a phone."""
