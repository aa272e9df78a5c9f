"""Games decided by bids."""
