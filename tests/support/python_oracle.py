"""Evaluates rule expressions with Python's own `eval`."""

import ast
import enum
import functools
import math
import operator

from support import INT_MAX, INT_MIN

FAULTS = (ArithmeticError, IndexError, ValueError)


def fit(value):
    if isinstance(value, int) and not INT_MIN <= value <= INT_MAX:
        raise OverflowError
    return value


def fold(combine, start):
    return lambda items: functools.reduce(
        lambda total, item: fit(combine(total, item)), items, start)


BUILTINS = {
    "fit": fit,
    "sum": fold(operator.add, 0),
    "prod": fold(operator.mul, 1),
    "xor": fold(operator.xor, 0),
    "abs": lambda a: fit(abs(a)),
    "gcd": lambda a, b: fit(math.gcd(a, b)),
    "lcm": lambda a, b: fit(math.lcm(a, b)),
    "bit_length": int.bit_length,
    "bit_count": int.bit_count,
    "shift": lambda a, count: fit(a << min(count, 100)),
    "count": sum,
    "ceildiv": lambda a, b: fit(-(-a // b)),
    "is_pow2": lambda a: a > 0 and a.bit_count() == 1,
    "pow2_ceil": lambda a: fit(min(2**k for k in range(64) if 2**k >= a)),
    "pow2_floor": lambda a: max((2**k for k in range(64) if 2**k <= a),
                                default=0),
    "is_permutation": lambda xs: all(
        i == x for i, x in enumerate(sorted(xs))),
    "is_dynamic": lambda size: size == INT_MIN,
    "distinct": lambda xs: all(xs.count(x) == 1 for x in xs),
}


class CheckOverflow(ast.NodeTransformer):
    def visit_BinOp(self, node):
        if isinstance(node.op, ast.LShift):
            return ast.Call(ast.Name("shift", ast.Load()), [
                self.visit(node.left), self.visit(node.right)], [])
        return ast.Call(ast.Name("fit", ast.Load()),
                        [self.generic_visit(node)], [])

    visit_UnaryOp = visit_BinOp


@functools.cache
def compiled(source):
    tree = CheckOverflow().visit(ast.parse(source, mode="eval"))
    return compile(ast.fix_missing_locations(tree), source, "eval")


def value_of(source, names):
    """Raises one of FAULTS where a rule would have a fault."""
    return eval(compiled(source), {**BUILTINS, **names})


def printed(value, is_inner=False):
    if isinstance(value, list):
        text = ", ".join(printed(item, True) for item in value)
        return f"[{text}]" if is_inner else text
    if isinstance(value, tuple):
        return type(value).__name__ + "(" + ", ".join(
            f"{name}={printed(member, True)}"
            for name, member in value._asdict().items()) + ")"
    if isinstance(value, enum.Enum):
        return value.name.lower()
    return str(value).lower() if isinstance(value, bool) else str(value)
