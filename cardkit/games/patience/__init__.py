"""Games for one player, and what they share."""
