"""Trick games for two. Each extends `TrickRules` and `TrickDeal`; the rest is written here once."""
