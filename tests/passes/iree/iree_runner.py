"""Materializes functions and runs them.

Elements are small integers, so every order of summation gives the same result.
"""

import os
import re

import numpy as np

import iree_ir as ir
from iree_ir import MATERIALIZE, tensor
from runner import DTYPES, RunnerTest
from support import run

SEED = int(os.environ.get("STICKLER_SEED", 0))
CASES = int(os.environ.get("STICKLER_CASES", 10))
X86 = ir.cpu("x86_64", "+avx2,+avx")
GFX942 = "--iree-gpu-test-target=gfx942"
MULTIPLY_ADD = ("%p = arith.mul{0} %a, %b : {1}\n"
                "%r = arith.add{0} %out, %p : {1}")


def stored(dims, tiles, order=(), swizzle=None):
    """A layout for a CPU, and the same for the oracle."""
    info = {"innerDimsPos": list(dims), "innerTileSizes": list(tiles),
            "outerDimsPerm": list(order)}
    if swizzle:
        groups, permutation = swizzle
        info["swizzle"] = {
            "expandShape": [[["Internal", size] for size in group]
                            for group in groups],
            "permutation": permutation}
    text = re.sub(r"'(\w+)':", r"\1 =", str(info)).replace("'", '"')
    return ("#iree_encoding.layout<[#iree_cpu.cpu_encoding_resolver<"
            f"configuration = {{encoding_info = {text}}}>]>"), info


def random_layout(rng, rank):
    dims = rng.sample(range(rank), rng.randint(0, rank))
    groups = [[rng.randint(1, 3) for _ in range(rng.randint(1, 2))]
              for _ in dims]
    count = sum(map(len, groups))
    swizzle = (groups, rng.sample(range(count), count))
    return stored(dims, [int(np.prod(group)) for group in groups],
                  rng.sample(range(rank), rank),
                  swizzle if dims and rng.random() < 0.5 else None)


# The three operands of a matmul whose M, N and K tiles are 4, 2 and 4.
LHS, _ = stored([0, 1], [4, 4], [0, 1])
RHS, _ = stored([1, 0], [2, 4], [1, 0])
RESULT, _ = stored([0, 1], [4, 2], [0, 1])


class Execution(RunnerTest):
    def setUp(self):
        super().setUp()
        self.rng = np.random.default_rng(SEED)

    def values(self, shape, dtype="f32", low=-4):
        return self.rng.integers(low, 5, shape).astype(DTYPES[dtype])

    def argument(self, function, array, dynamic=False):
        dtype = next(name for name, kind in DTYPES.items()
                     if kind == array.dtype)
        return function.parameter(
            tensor([None] * array.ndim if dynamic else array.shape, dtype))

    def check(self, text, arguments, *expected, passes=(MATERIALIZE,)):
        plain = run("stickler-opt", GFX942, *passes, input=text)
        self.assertNotIn("iree_encoding.", plain)
        self.accept(plain, *arguments)
        self.assertResults(*expected)
        return plain
