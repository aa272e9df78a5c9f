"""Climbing games: each play must top the last, and the first to shed their cards win."""
