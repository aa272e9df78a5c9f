"""Typed fields, from which validation, JSON and the forms on screen are all derived."""
