"""The engine of both 够级 games. A `Law` says which game, room and house rules it is running."""
