"""The catalogue, then a folder for each family of games, and in it a folder for each game."""
