"""Opponents and hints, written once for all games."""
