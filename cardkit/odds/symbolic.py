"""Formulas as sympy expressions, left unevaluated so that they can be read."""

from __future__ import annotations

from typing import Any

import sympy

from cardkit.notation.formula import Formula
from cardkit.notation.text import current_language


class Choose(sympy.binomial):
    """A binomial coefficient that Chinese pages write as their school books do."""

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        n, k = map(printer._print, self.args)
        written = rf"\mathrm{{C}}_{{{n}}}^{{{k}}}" if current_language() == "zh" else rf"\binom{{{n}}}{{{k}}}"
        return written if exp is None else rf"\left({written}\right)^{{{exp}}}"

    def _sympystr(self, printer: Any) -> str:
        return "C({}, {})".format(*map(printer._print, self.args))

    def _eval_evalf(self, precision: int) -> Any:
        return sympy.binomial(*(part.doit() for part in self.args))._eval_evalf(precision)

    def _pretty(self, printer: Any) -> Any:
        return printer._print_binomial(self)


class Terms(sympy.Add):
    """A sum that prints in the order written, so that 1 − p does not become −p + 1."""

    def _latex(self, printer: Any) -> Any:
        return printer._print_Add(self, order="none")

    _sympystr = _latex

    def _eval_evalf(self, precision: int) -> Any:
        """sympy finds its own rule for a sum by exact type, so it would not find one for this."""
        return sympy.Add(*(term.doit() for term in self.args))._eval_evalf(precision)


def _over(above: Any, below: Any) -> Any:
    if above.is_Integer and below.is_Integer:
        return above / below
    return sympy.Mul(above, sympy.Pow(below, -1, evaluate=False), evaluate=False)


_BUILDERS = {
    "+": lambda a, b: Terms(*sympy.Add.make_args(a), b, evaluate=False),
    "-": lambda a, b: Terms(*sympy.Add.make_args(a), _negative(b), evaluate=False),
    "*": lambda a, b: sympy.Mul(*sympy.Mul.make_args(a), b, evaluate=False),
    "/": _over,
    "^": lambda a, b: sympy.Pow(a, b, evaluate=False),
    "neg": lambda a: _negative(a),
    "%": lambda a: a / 100,
    "!": lambda n: sympy.factorial(n, evaluate=False),
    "C": lambda n, k: Choose(n, k, evaluate=False),
    "A": lambda n, k: sympy.ff(n, k, evaluate=False),
}


def _negative(value: Any) -> Any:
    first, *rest = sympy.Mul.make_args(value)
    factors = (-first, *rest) if first.is_Number else (-1, first, *rest)
    return sympy.Mul(*factors, evaluate=False)


def to_sympy(formula: Formula) -> Any:
    if not formula.parts:
        return sympy.Rational(formula.value.numerator, formula.value.denominator)
    build: Any = _BUILDERS[formula.sign]
    return build(*map(to_sympy, formula.parts))
