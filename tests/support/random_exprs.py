"""Makes random, well-typed expressions over a fixed schema."""

import ast
import re
from collections import namedtuple

from python_oracle import FAULTS, value_of
from support import INT_MAX, INT_MIN

FIELDS = {"a": "int", "b": "int", "c": "int", "xs": "list[int]",
          "ys": "list[int]", "rows": "list[list[int]]", "p": "bool",
          "m": "int | None", "zs": "list[int] | None", "pads": "list[Pad]",
          "box": "Box", "s": "str"}
RECORDS = {"Pad": {"lo": "int", "hi": "int"},
           "Box": {"items": "list[int]", "mask": "int | None", "pad": "Pad"}}
Pad, Box = (namedtuple(name, members) for name, members in RECORDS.items())
TEXTS = ["", "x", "y", "xy", "yx"]
COLORS = {"Red": 0, "Green": 1, "Blue": 3}
SMALL = [-3, -2, -1, 0, 0, 1, 1, 2, 2, 3, 4, 7]
LARGE = [INT_MIN, INT_MIN + 1, -2**32, -2**31, 2**31 - 1, 2**31, 2**32, 2**62,
         INT_MAX - 1, INT_MAX]

# In a form, a capital letter stands for a smaller expression: I an int, B a
# bool, L a list, M a list of lists, E an enum, R a relation, K a literal, S a
# small int, O an optional int, Z an optional list, P a Pad, Q a list of them,
# X a Box, and C a str. `<I>` is a generator of ints.
FORMS = {
    "I": 2 * ["(I + I)", "(I - I)", "(I * I)", "(I // I)", "(I % I)", "L[I]",
              "len(L)"] + [
        "(-I)", "I + I * I", "I - I - K", "-I // K", "I % K", "(I + K)",
        "ceildiv(I, I)", "min(I, I)", "max(I, I, I)", "(I if B else I)",
        "L[K]", "L[len(xs) - 1]", "len(M)", "count(<B>)", "sum(<I>)", "sum(L)",
        "prod(<I>)", "min(<I>)", "max(L)", "next((<I>), I)", "f(I, L)",
        "g(I)", "int(E)", "weigh(E, I)", "pow2_ceil(I)", "pow2_floor(I)",
        "again(I)", "limit()", "(I & I)", "(I | I)", "(I ^ I)", "(~I)",
        "(I & K)", "(I << I)", "(I >> I)", "(I << S)", "I | I ^ I & I + I",
        "abs(I)", "gcd(I, I)", "lcm(I, I)", "bit_length(I)", "bit_count(I)",
        "xor(<I>)", "xor(L)", "P.lo", "P.hi", "X.pad.hi", "E.rank",
        "or_else(O, I)", "(m if m is not None else I)",
        "(I if zs is None else zs[I])"],
    "B": 3 * ["I R I", "I R K"] + [
        "I R I R I", "(B and B)", "(B or B)", "(B and B or B)", "(not B)",
        "I in L", "I not in (K, K)", "I in range(I, I)", "L in M", "L == L",
        "L != []", "(B) == (B)", "all(<B>)", "any(<B>)", "is_pow2(I)",
        "is_permutation(L)", "distinct(L)", "distinct(M)", "(B if B else B)",
        "len(L) R K", "I % K == 0",
        "E == E", "I != E", "I in list(Color)", "h(L)",
        "(I & K) == K", "P == P", "P in Q", "distinct(Q)", "X != X", "C == C",
        "find(I, L) is None", "(box.mask is not None and box.mask R I)",
        "find(I, L) == O", "maybe(L) != Z"],
    "L": ["[I, I]", "[<I>]", "[<I>]", "L[I:I]", "L[K:]", "L[:K]", "L[K:K]",
          "L[len(L):]", "(L + L)", "sorted(L)", "M[I]", "(L if B else L)",
          "twice(L)", "pick(I, L)", "list(range(S))", "next((<L>), L)",
          "list(reversed(L))", "X.items", "E.steps", "[e.lo for e in Q]",
          "(L if zs is None else zs)"],
    "M": ["[L, L]", "[<L>]", "M[I:]", "(M + M)"],
    "E": ["Color(I)", "Color(I % 2)", "(E if B else E)"],
    "O": ["find(I, L)", "X.mask", "(I if B else None)", "E.limit"],
    "Z": ["maybe(L)", "(None if B else L)", "(Z if B else Z)"],
    "P": ["Pad(I, I)", "Pad(hi=I, lo=I)", "Q[I]", "X.pad", "(P if B else P)",
          "next((<P>), P)", "E.pad"],
    "Q": ["[P, P]", "[<P>]", "(Q + Q)", "Q[I:]"],
    "X": ["Box(L, O, P)", "Box(L, None, P)", "grow(X, I)", "(X if B else X)",
          "[X, X][I]"],
    "C": ["(C + C)", "tag(C)", "(C if B else C)"],
    "T": ["(T and T)", "(T or T)", "(not T)", "(p and T)"],
}
# For rules about each key `d`: N is a number and T a test, which search for
# the key or else are the same for every key.
KEYED = {
    "N": ["count(q == d for q in W)", "uses(d)", "uses(d)", "uses(d % 2)",
          "uses_as(d, K)", "width(d)", "width(uses(d))", "shared(W)",
          "count(d == q and t R V for q, t in zip(W, W))",
          "count(t R K for q, t in zip(xs, ys) if q == d)",
          "count(xs[j] == d for j in range(len(xs)))",
          "count(q % 3 == d for q in W)", "count(q == d + V for q in W)",
          "count(q == W[d] for q in W)", "ys[d % 2]", "12 // (d % 3 + 1)",
          "sum(t for q, t in zip(W, W) if W[d] == q)", "(uses(d) - 1) % 2",
          "next((t for q, t in zip(W, W) if q == 7 // d), K)",
          "count(q == Color(d % 2) for q in [Color(t % 2) for t in W])",
          "sum(t for q, t in zip(xs, ys) if q == d)",
          "sum(t if q == d else 0 for q, t in zip(W, W))",
          "sum(ys[j] for j, q in enumerate(xs) if q == d)",
          "sum(7 // t for q, t in zip(xs, ys) if q == d and t R K)",
          "next((t for q, t in zip(xs, ys) if q == d), V)",
          "next((j for j, q in enumerate(W) if q == d), -1)",
          "sum(W)", "max(W)", "sorted(W)[d % 2]", "count(q R d for q in W)",
          "count(any(q < sum(r) for q in r) for r in rows)"],
    "T": 4 * ["N R K", "N R N"] + [
        "d in W", "d not in W", "is_pair(d, K)", "distinct(W)", "d R V",
        "d % 2 == 0", "all(q < count(t > 12 // (d % 3 + 1) for t in W) "
        "for q in W)",
        "any(q == d and t R K for q, t in zip(xs, ys))",
        "all(q != d or t R K for q, t in zip(xs, ys))"],
}
KEYED_LOOPS = 4 * ["d in range(a)"] + 2 * ["d in sorted(xs)"] + [
    "d in range(len(ys))", "d in range(1, a)", "d in range(a) if d != b",
    "d in ys", "d in sorted(ys)", "row in rows for d in row"]
# Plain bounds, from which later guards can be proved needless.
BOUNDS = ["V R K", "V R V", "K R V R K", "len(W) R len(W)", "len(W) > K",
          "0 <= V < len(W)", "V != 0", "V > 0", "(V R K or V R V)",
          "all(q R V for q in W)", "not any(q R K for q in W)",
          "all(0 <= q < len(W) for q in W)", "0 <= V < 8", "0 <= V < 8",
          "box.pad.lo R K", "m is not None and m R K"]
# What such bounds may or may not make safe.
RISKS = ["V + K", "V - V", "V * V", "V // V", "V % V", "-V", "W[V]", "W[K]",
         "W[V - 1]", "W[V + 1]", "W[len(W) - 1 - V]", "W[V % len(W)]",
         "W[min(V, V)]", "W[V // 2]", "max(W)", "sum(W)", "prod(W)",
         "ceildiv(V, V)", "sum(W[q] for q in W)", "[V // q for q in W]",
         "[W[q] for q in range(len(W))]", "[q + V for q in W]",
         "pow2_ceil(V) * V", "V // pow2_floor(V)", "W[pow2_floor(V)]",
         "(W[V] if V R K else V // V)", "len(W) - V", "W[count(q R V "
         "for q in W)]", "V << V", "V >> V", "1 << V", "abs(V)", "gcd(V, V)",
         "lcm(V, V)", "W[V & 3]", "W[V ^ V]", "W[V >> 1]", "W[bit_count(V)]",
         "W[bit_length(V)]", "V // gcd(V, V)", "(V | V) + V", "~V * V",
         "V // box.pad.lo", "(V // m if m is not None else 0)"]


class Maker:
    def __init__(self, rng):
        self.rng = rng
        self.serial = 0

    def number(self, large=0.1):
        return self.rng.choice(LARGE if self.rng.random() < large else SMALL)

    def inputs(self, keyed=False):
        large = self.rng.choice([0, 0, 0.1, 0.5])
        if keyed and self.rng.random() < 0.7:
            rank, length = self.rng.randint(1, 6), self.rng.randrange(6)
            return [rank, self.number(), self.number(),
                    [self.rng.randrange(rank) for _ in range(length)],
                    [self.number(large) for _ in range(length)],
                    *self.inputs()[5:]]

        def numbers():
            return [self.number(large) for _ in range(self.rng.randrange(5))]

        def pad():
            return Pad(self.number(large), self.number(large))

        def maybe(value):
            return self.rng.choice([None, value, value])

        return [*(self.number(large) for _ in "abc"), numbers(), numbers(),
                [numbers() for _ in range(self.rng.randrange(4))],
                self.rng.random() < 0.5, maybe(self.number(large)),
                maybe(numbers()), [pad() for _ in numbers()],
                Box(numbers(), maybe(self.number(large)), pad()),
                self.rng.choice(TEXTS)]

    def clause(self, depth, scope):
        """Returns `pattern in iterable`, and the scope inside it."""
        self.serial += 1
        x, y, z = (letter + str(self.serial) for letter in "ijk")
        form, ints, lists = self.rng.choice([
            (f"{x} in L", [x], []),
            (f"{x} in L", [x], []),
            (f"{x} in range(len(L))", [x], []),
            (f"{x} in range(S, S)", [x], []),
            (f"{x} in range(S, S, {self.rng.choice([-2, -1, 3])})", [x], []),
            (f"{x}, {y} in enumerate(L)", [x, y], []),
            (f"{x}, {y} in zip(L, L)", [x, y], []),
            (f"{x}, ({y}, {z}) in enumerate(zip(L, L))", [x, y, z], []),
            (f"{x} in reversed(L)", [x], []),
            (f"{x}, {y} in enumerate(Q)", [x, f"{y}.lo"], []),
            (f"{x} in [X, X]", [f"{x}.pad.hi"], [f"{x}.items"]),
            (f"{x} in M", [], [x]),
            (f"{x}, {y} in enumerate(M)", [x], [y]),
        ])
        text = self.fill(form, depth, scope)
        inner = (scope[0] + 3 * ints, scope[1] + 3 * lists)
        if self.rng.random() < 0.3:
            text += " if " + self.make("B", depth - 1, inner)
        return text, inner

    def generator(self, kind, depth, scope):
        clauses = ""
        for _ in range(self.rng.choice([1, 1, 1, 2])):
            text, scope = self.clause(depth - 1, scope)
            clauses += " for " + text
        return self.make(kind, depth, scope) + clauses

    def fill(self, form, depth, scope):
        def expand(match):
            if match[1]:
                return self.generator(match[1], depth, scope)
            return self.make(match[0], depth, scope)

        return re.sub(r"<([A-Z])>|\b[A-Z]\b", expand, form)

    def make(self, kind, depth, scope):
        choice = self.rng.choice
        if kind in FORMS and depth > 0 and self.rng.random() < 0.8:
            return self.fill(choice(FORMS[kind]), depth - 1, scope)
        if kind in KEYED:
            return self.fill(choice(KEYED[kind]), 0, scope)
        if kind == "S":
            return self.fill(choice(["len(W)", "V % 4", "-1", "0", "5"]), 0,
                             scope)
        if kind == "K" or (kind == "I" and self.rng.random() < 0.2):
            return str(self.number())
        if kind == "B":
            return self.fill(choice(["p", "V R K"]), 0, scope)
        return choice({"I": scope[0], "V": scope[0], "L": scope[1],
                       "W": scope[1], "M": ["rows"],
                       "E": list(COLORS), "O": ["m", "box.mask"], "Z": ["zs"],
                       "P": ["box.pad"], "Q": ["pads"], "X": ["box"],
                       "C": ["s", "s", *map(repr, TEXTS)],
                       "R": ["<", "<=", ">", ">=", "==", "!="]}[kind])


def pinned(values):
    """A condition that only these values of the fields meet."""
    return " and ".join(
        f"{field} is None" if value is None
        else f"{field} is not None and " * kind.endswith("None")
        + f"{field} == {value!r}"
        for (field, kind), value in zip(FIELDS.items(), values))


def is_refused(source):
    """Whether arithmetic on literals alone fails: an error in a rule file."""
    def literal(node):
        names = {n.id for n in ast.walk(node) if isinstance(n, ast.Name)}
        if names <= {"min", "max", "ceildiv", "int", "abs", "gcd", "lcm",
                     "bit_length", "bit_count", *COLORS} and not any(
                isinstance(n, ast.Attribute) for n in ast.walk(node)):
            return value_of(ast.unparse(node), COLORS)

    try:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, (ast.BinOp, ast.UnaryOp, ast.Call)):
                literal(node)
            if isinstance(node, ast.BinOp) and literal(node.right) == 0 \
                    and isinstance(node.op, (ast.FloorDiv, ast.Mod)):
                return True
            if isinstance(getattr(node, "op", 0), (ast.LShift, ast.RShift)) \
                    and (literal(node.right) or 0) < 0:
                return True
            if isinstance(node, ast.Call) and node.func.id == "ceildiv" \
                    and literal(node.args[1]) == 0:
                return True
    except FAULTS:
        return True
    return False
