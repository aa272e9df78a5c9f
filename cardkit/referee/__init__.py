"""Disputes, case files and the score sheet, written once for every game."""
