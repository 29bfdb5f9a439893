"""Compares random kernels, logical against physical.

STICKLER_SEED is the first seed, and STICKLER_CASES says how many there are.
"""

import math
import os
import random
import subprocess
import unittest

from support import TestCase
from triton_ir import Kernel, is_float, splat, sticks

SEED = int(os.environ.get("STICKLER_SEED", 0))
CASES = int(os.environ.get("STICKLER_CASES", 100))

# Narrow sticks reach the same code as real ones, with less data.
WIDTHS = [1, 3, 4, 4, 4, 8, 8, 32]
EXTENTS = [1, 2, 3, 4, 4, 5, 8, 8, 12, 17]


class RandomKernel(Kernel):
    def __init__(self, seed):
        super().__init__()
        self.rng = random.Random(seed)
        self.dtype = self.rng.choice(["i32", "i32", "f32", "f16"])
        # What stickler-run is given for each parameter.
        self.arguments = []

        rank = self.rng.randint(1, 3)
        value = self.read([self.extent() for _ in range(rank)])
        for _ in range(self.rng.randint(0, 4)):
            value = self.step(value)
            if self.rng.random() < 0.15:
                self.write(value)
        self.write(value)

    def extent(self):
        return self.rng.choice(EXTENTS)

    def layout(self, rank, whole_rows):
        rng, width = self.rng, self.rng.choice(WIDTHS)
        kind = rng.choice(["none", "permuted", "splat", *5 * ["sticks"]])
        if kind == "none":
            return None
        if kind == "permuted":
            return [(d, 0, 0) for d in rng.sample(range(rank), rank)]
        *outer, last = splat(rank, width) if kind == "splat" else \
            sticks(rank, rng.randrange(whole_rows, rank), width)
        if rng.random() < 0.4:
            rng.shuffle(outer)
        return [*outer, last]

    def hidden(self, number):
        """The number, sometimes as a value that the pass cannot see."""
        if self.rng.random() < 0.85:
            return number
        self.arguments.append(number)
        return self.parameter()

    def place(self, block, dtype=None, rows=0, slack=0):
        """A buffer with room for the block, and where the block starts."""
        choice = self.rng.choice
        starts = [choice([0, 0, 0, 0, 4, 8, 1, 3]) for _ in block]
        shape = [start + extent + choice([0, 0, 0, 1, 4])
                 for start, extent in zip(starts, block)]
        shape[0] += rows
        shape[-1] += slack
        sizes, starts = ([self.hidden(n) for n in numbers]
                         for numbers in (shape, starts))
        self.arguments.append("_")
        return self.buffer(shape, dtype or self.dtype,
                           self.layout(len(block), bool(rows)), block,
                           sizes), starts

    def by_rows(self, shape):
        """The operands of a gather or scatter of a tensor of this shape."""
        grid = shape[:self.rng.randint(1, len(shape) - 1)]
        rows = self.load(*self.place(grid, "i32"))
        desc, starts = self.place((1, *shape[len(grid):]),
                                  rows=2000 if len(grid) > 1 else 200)
        return desc, rows, starts[1]

    def read(self, shape):
        if len(shape) > 1 and self.rng.random() < 0.12:
            return self.gather(*self.by_rows(tuple(shape)))
        return self.load(*self.place(shape))

    def write(self, value):
        if len(value.shape) > 1 and self.rng.random() < 0.12:
            desc, rows, column = self.by_rows(value.shape)
            return self.scatter(desc, rows, value, column)
        desc, starts = self.place(value.shape)
        self.store(desc, value, starts)

    def accumulate(self, value):
        stride = self.rng.choice([1, 4, 8])
        desc, starts = self.place(value.shape, slack=2 * stride)
        op = self.rng.choice(["add", "max"])

        def body(i, total):
            moved = [*starts[:-1], self.scalar("addi", starts[-1], i)]
            return self.map(op, total, self.load(desc, moved))

        return self.fold(0, 3 * stride, stride, value, body)

    def step(self, value):
        rng, shape = self.rng, value.shape
        rank = len(shape)
        kind = rng.choice(["map", "map", "reduce", "spread", "centre", "trans",
                           "dot", "loop", "reshape", "cast"])
        axis, op = rng.randrange(rank), rng.choice(["add", "min", "max"])
        if kind == "reduce" and rank > 1:
            return self.reduce(op, value, axis)
        if kind == "spread" and rank < 3:
            return self.spread(value, rng.randint(0, rank), self.extent())
        if kind == "centre" and rank > 1:
            return self.map("sub", value, self.spread(
                self.reduce("max", value, axis), axis, shape[axis]))
        if kind == "trans":
            return self.trans(value, rng.sample(range(rank), rank))
        if kind == "dot" and rank > 1:
            columns = self.extent()
            other = self.read((*shape[:-2], shape[-1], columns))
            result = (*shape[:-1], columns)
            return self.dot(value, other, self.read(result) if
                            rng.random() < 0.5 else
                            self.full(result, self.dtype, 1))
        if kind == "loop":
            return self.accumulate(value)
        if kind == "reshape":
            return self.reshaping("reshape", value,
                                  (shape[-1], math.prod(shape[:-1])))
        if kind == "cast" and is_float(self.dtype):
            self.dtype = "f16" if self.dtype == "f32" else "f32"
            return self.cast(value, self.dtype)
        return self.map(rng.choice(["add", "sub", "mul", "min", "div"]), value,
                        self.read(shape))


class RandomKernels(TestCase):
    def test_physical_equals_logical(self):
        with_nans = 0
        for seed in range(SEED, SEED + CASES):
            kernel = RandomKernel(seed)
            result = subprocess.run(
                ["stickler-run", "--compare", f"--seed={seed}",
                 self.write("kernel.mlir", kernel.text()),
                 *map(str, kernel.arguments)], capture_output=True, text=True)
            with self.subTest(seed=seed):
                self.assertEqual(result.returncode, 0, result.stdout
                                 + result.stderr + kernel.text())
            with_nans += "NaN" in result.stdout
        # An element that is NaN in both runs proves little.
        self.assertLessEqual(with_nans, CASES // 10 + 1)


if __name__ == "__main__":
    unittest.main()
