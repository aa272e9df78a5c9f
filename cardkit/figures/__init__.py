"""Exact figures that are particular to one game, for lessons and exercises. Each module's `__all__` is public."""
