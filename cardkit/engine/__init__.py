"""What every game is made of: rules, positions, questions, verdicts, matches and records."""
