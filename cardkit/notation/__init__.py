"""Cards, points, numbers and formulas as people type them; two-language text; the errors."""
