"""The SQL function `calculate`, which stands behind an agent's calculator tool."""

import ast
import operator
from collections.abc import Callable
from decimal import Decimal
from typing import Any

_LONGEST = 500
_OPERATORS: dict[type, Callable[..., Decimal]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}


def calculate(expression: Any) -> int | float | None:
    """In decimals, so that 0.1 + 0.2 is 0.3. None unless the text is plain arithmetic."""
    if not isinstance(expression, str) or len(expression) > _LONGEST:
        return None
    if expression.strip("0123456789.+-*/%() \t\n"):
        return None
    try:
        result = _value(ast.parse(" ".join(expression.split()), mode="eval").body)
    except (SyntaxError, ValueError, ArithmeticError, RecursionError, MemoryError):
        return None
    if abs(result) >= 10**15:
        return None
    return int(result) if result == int(result) else float(f"{result:.15g}")


def _value(node: ast.expr) -> Decimal:
    if isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        return Decimal(str(node.value))
    if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
        return _OPERATORS[type(node.op)](_value(node.left), _value(node.right))
    if isinstance(node, ast.UnaryOp):
        return _OPERATORS[type(node.op)](_value(node.operand))
    raise ValueError
