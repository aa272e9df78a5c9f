"""Presenters, which turn a message into a view, and the thin Jupyter shells that show them."""
