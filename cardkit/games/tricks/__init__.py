"""Two-player trick games. Each states its own `Law` and extends `TrickDeal`; the rest is written here once."""
