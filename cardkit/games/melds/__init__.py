"""Games scored by the combinations in a hand."""
