"""The engine of 金字塔之谜 and 含笑的玫瑰: cards that cover one another leave in pairs."""
