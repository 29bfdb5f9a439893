"""Prints a rule file that is large in one way: oversized.py SHAPE SIZE."""

import sys

shape, size = sys.argv[1], int(sys.argv[2])
condition = {
    "parentheses": "(" * size + "n" + ")" * size + " > 0",
    "negations": "not " * size + "n > 0",
    "sum": "n" + " + n" * size + " > 0",
    "comparisons": "n" + " < n" * size,
    "alternatives": " or ".join(f"n == {i}" for i in range(size)),
    "generators": "all(" * size + "n > 0" + " for x in xs)" * size,
    "chain": f"f{size}(n) > 0",
    "doubling": f"f{size}(n) > 0",
}[shape]

print('include "Stickler.td"')
print('def Data : Schema<["n: int", "xs: list[int]"]>;')
if shape in ("chain", "doubling"):
    print('def : Define<"f0(x: int)", "x">;')
    for i in range(size):
        other = f"f{i}(x)" if shape == "doubling" else "1"
        print(f'def : Define<"f{i + 1}(x: int)", "f{i}(x) + {other}">;')
print(f'def Big : Rule {{ let require = "{condition}"; let message = "no"; }}')
print("def Rules : RuleSet<Data, [Big]>;")
print('def : Checker<Rules, "check">;')
