"""What every game is made of: a rulebook, positions, referee questions, verdicts and records."""
