"""Judges random kernels, logical and physical, against NumPy.

STICKLER_SEED is the first seed, and STICKLER_CASES says how many there are.
"""

import contextlib
import itertools
import math
import os
import random
import unittest

import numpy as np

from judge import JudgedTest
from modelled import Memory, Modelled
from numpy_ops import SCALAR_OPS, TESTS, Undefined
from support import scaled
from triton_ir import is_float, splat, sticks

SEED = int(os.environ.get("STICKLER_SEED", 0))
CASES = int(os.environ.get("STICKLER_CASES", scaled(100, 300)))

# Narrow sticks reach the same code as real ones, with less data.
WIDTHS = [1, 3, 4, 4, 4, 8, 8, 32]
EXTENTS = [1, 2, 3, 4, 4, 5, 8, 8, 12, 17]
# Few products of these grow past what a float holds exactly.
ELEMENTS = [-3, -2, -1, 1, 2, 3, 4, 5]


class RandomKernel(Modelled):
    def __init__(self, seed):
        super().__init__()
        self.rng = random.Random(seed)
        self.dtype = self.rng.choice(["i32", "i32", "f32", "f16"])
        self.grid = self.rng.choice([1, 1, 2, 3])
        # Each buffer that may be used again, with the sizes of its views.
        self.buffers = []

        rank = self.rng.randint(1, 3)
        value = self.read([self.extent() for _ in range(rank)])
        for _ in range(self.rng.randint(0, 4)):
            value = self.step(value)
            if self.sometimes(0.15):
                self.write(value)
            if self.sometimes(0.04):
                self.return_if(self.condition())
        self.write(value)

    def sometimes(self, share):
        return self.rng.random() < share

    def extent(self):
        return self.rng.choice(EXTENTS)

    def array(self, shape, elements=ELEMENTS):
        return np.reshape(self.rng.choices(elements, k=math.prod(shape)),
                          shape)

    def layout(self, rank, whole_rows=False):
        rng, width = self.rng, self.rng.choice(WIDTHS)
        kind = rng.choice(["none", "permuted", "splat", *5 * ["sticks"]])
        if kind == "none":
            return None
        if kind == "permuted":
            return [(d, 0, 0) for d in rng.sample(range(rank), rank)]
        *outer, last = splat(rank, width) if kind == "splat" else \
            sticks(rank, rng.randrange(whole_rows, rank), width)
        if self.sometimes(0.4):
            rng.shuffle(outer)
        return [*outer, last]

    # Scalars

    def obscure(self, number):
        """The number, sometimes as a value that the passes cannot see."""
        if self.sometimes(0.02):
            table = self.memory([[7, number]], "i32", None)
            return self.load_scalar(table, 1)
        return self.hidden(number) if self.sometimes(0.12) else number

    def vary(self, number):
        """Mostly the number, or else a value near it."""
        number = self.obscure(number)
        if self.sometimes(0.1):
            number = self.scalar("addi", number, self.scalar(
                "muli", self.program_id(), self.rng.choice([1, 4, 8, -2])))
        while self.sometimes(0.08):
            number = self.scalar(self.rng.choice(list(SCALAR_OPS)), number,
                                 self.rng.choice([1, 2, 3, 4, 8]))
        return number

    def condition(self, value=None):
        return self.test(
            self.rng.choice(list(TESTS)),
            value or self.rng.choice([self.program_id, lambda: self.hidden(
                self.rng.randint(-1, 3))])(), self.rng.choice([0, 1, 2, 4]))

    # Memory

    def place(self, block, slack=0):
        """A descriptor, and where a block starts in it or beside it."""
        choice, rank = self.rng.choice, len(block)
        starts = [choice([0, 0, 0, 0, 4, 8, 1, 3]) for _ in block]
        shape = [start + extent + choice([0, 0, 0, 1, 4])
                 for start, extent in zip(starts, block)]
        shape[-1] += slack
        for dim in range(rank):
            if self.sometimes(0.15):
                shape[dim] = max(1, shape[dim] - choice([1, 2, 3, 5, 9]))
            if self.sometimes(0.05):
                starts[dim] = -choice([1, 2, 4])

        known = [(memory, sizes) for memory, sizes in self.buffers
                 if (memory.dtype, len(sizes)) == (self.dtype, rank)]
        if not known or not self.sometimes(0.25):
            heads = 3 if self.sometimes(0.15) else 1
            known = [(self.memory(self.array([heads, *shape]), self.dtype,
                                  self.layout(rank)), self.sizes(shape))]
            self.buffers += known
        memory, sizes = choice(known)
        head = 0 if len(memory.arrays) == 1 else choice(
            [self.program_id, lambda: self.obscure(choice([0, 1, 2]))])()
        nan = is_float(self.dtype) and self.sometimes(0.1)
        return (self.view(memory, block, sizes, head, nan),
                list(map(self.vary, starts)))

    def sizes(self, shape):
        return [self.hidden(n) if self.sometimes(0.12) else n for n in shape]

    def by_rows(self, shape):
        """The operands of a gather or scatter of a tensor of this shape."""
        rng = self.rng
        grid = shape[:rng.randint(1, len(shape) - 1)]
        block, count = (1, *shape[len(grid):]), math.prod(grid)
        spill = rng.choice([0, 0, 2])
        rows = np.reshape(rng.sample(range(-spill, count + 3 + spill), count),
                          grid)
        memory = self.memory([rows], "i32", self.layout(len(grid)))
        desc = self.view(memory, grid, self.sizes(grid))
        rows = self.load(desc, [rng.choice([0, 0, 0, 1]), 0][:len(grid)])
        if self.sometimes(0.25):
            rows = self.map("add", rows, self.full(grid, "i32", 1))
        elif self.sometimes(0.1):
            self.store(desc, self.full(grid, "i32", 1))
        table = [count + 3, *(max(1, n + rng.choice([0, 0, 4, 8, -1]))
                              for n in block[1:])]
        memory = self.memory(self.array([1, *table]), self.dtype,
                             self.layout(len(block), whole_rows=True))
        return (self.view(memory, block, self.sizes(table)), rows,
                self.vary(rng.choice([0, 0, 0, 4, 1, -1])))

    def read(self, shape):
        if len(shape) > 1 and self.sometimes(0.1):
            return self.gather(*self.by_rows(tuple(shape)))
        return self.load(*self.place(shape))

    def write(self, value):
        if len(value.shape) > 1 and self.sometimes(0.1):
            desc, rows, column = self.by_rows(value.shape)
            return self.scatter(desc, rows, value, column)
        desc, starts = self.place(value.shape)
        self.store(desc, value, starts)

    # Steps, each of which takes a tensor and gives one

    def step(self, value):
        steps = [*3 * [self.combine], self.shrink, self.grow, self.centre,
                 self.transpose, self.multiply, self.loop_for, self.loop_while,
                 self.choose, self.delegate, self.reshape, self.convert,
                 self.index, self.count, self.accumulate, self.pair, self.pick]
        while not (result := self.rng.choice(steps)(value)):
            pass
        return result

    def axis(self, value):
        return self.rng.randrange(len(value.shape))

    def combine(self, value):
        other = self.literal(self.array(value.shape), self.dtype) \
            if self.sometimes(0.1) else self.read(value.shape)
        return self.map(self.rng.choice(["add", "sub", "mul", "min", "div"]),
                        value, other)

    def shrink(self, value):
        return len(value.shape) > 1 and self.reduce(
            self.rng.choice(["add", "min", "max"]), value, self.axis(value))

    def grow(self, value):
        return len(value.shape) < 3 and self.spread(
            value, self.rng.randint(0, len(value.shape)), self.extent())

    def centre(self, value):
        axis = self.axis(value)
        return len(value.shape) > 1 and self.map("sub", value, self.spread(
            self.reduce("max", value, axis), axis, value.shape[axis]))

    def transpose(self, value):
        rank = len(value.shape)
        return self.trans(value, self.rng.sample(range(rank), rank))

    def multiply(self, value):
        *rows, depth = value.shape
        result = (*rows, self.extent())
        return rows and self.dot(
            value, self.read((*rows[:-1], depth, result[-1])),
            self.read(result) if self.sometimes(0.5)
            else self.full(result, self.dtype, 1))

    def walk(self, shape, stride):
        """A function that adds to a total the block at an offset."""
        desc, starts = self.place(shape, slack=2 * stride)
        op, stores = self.rng.choice(["add", "max"]), self.sometimes(0.2)

        def visit(offset, total):
            moved = [*starts[:-1], self.scalar("addi", starts[-1], offset)]
            total = self.map(op, total, self.load(desc, moved))
            if stores:
                self.store(desc, total, moved)
            return total

        if self.sometimes(0.7):
            return visit
        return lambda offset, total: self.branch(
            self.condition(offset), lambda: [visit(offset, total)],
            lambda: [total])[0]

    def loop_for(self, value):
        stride = self.rng.choice([1, 4, 8])
        visit, uses = self.walk(value.shape, stride), self.rng.randrange(2)
        order = self.rng.choice([(0, 0), (0, 1), (1, 0), (0, 2)])

        def body(index, offset, total, other):
            tensors = [visit([index, offset][uses], total), other, total]
            return [self.scalar("addi", offset, stride),
                    *(tensors[k] for k in order)]

        _, a, b = self.carry(
            0, self.obscure(self.rng.choice([0, 3, 3, 3, 4]) * stride), stride,
            [self.constant(0), value, value], body)
        return self.map("sub", a, self.map("mul", b, b))

    def loop_while(self, value):
        stride = self.rng.choice([1, 4, 8])
        visit = self.walk(value.shape, stride)
        first, predicate, bound, step = self.rng.choice([
            (0, "slt", 3, 1), (0, "sle", 3, 1), (2, "sge", 0, -1),
            (2, "sgt", -2, -1), (0, "ne", 3, 1)])
        return self.repeat(
            predicate, self.obscure(bound * stride),
            [self.constant(first * stride), value], lambda offset, total: [
                self.scalar("addi", offset, step * stride),
                visit(offset, total)])[1]

    def choose(self, value):
        def side():
            if self.sometimes(0.2):
                self.write(value)
            result = self.combine(value) if self.sometimes(0.7) else value
            return [result, self.constant(self.rng.choice([0, 1, 4]))]

        result, offset = self.branch(self.condition(), side, side)
        return self.walk(value.shape, 2)(offset, result) \
            if self.sometimes(0.3) else result

    def delegate(self, value):
        def helper(x, desc, *starts):
            y = self.map("add", x, self.load(desc, list(starts)))
            return self.call([y, x], lambda a, b: [self.map("mul", a, b)])

        desc, starts = self.place(value.shape)
        return self.call([value, desc, *(
            self.constant(start) if isinstance(start, int) else start
            for start in starts)], helper)[0]

    def reshape(self, value):
        shape = [n for n in value.shape if n > 1]
        if self.sometimes(0.5):
            shape = [value.shape[-1], math.prod(value.shape[:-1])]
        while not shape or (len(shape) < 3 and self.sometimes(0.4)):
            shape.insert(self.rng.randint(0, len(shape)), 1)
        return self.reshaping("reshape", value, shape)

    def convert(self, value):
        self.dtype = "f16" if self.dtype == "f32" else "f32"
        return self.cast(value, self.dtype)

    def index(self, value):
        return self.with_index(self.rng.choice(["add", "div"]), value,
                               self.axis(value))

    def count(self, value):
        axis, first = self.axis(value), self.rng.randint(-1, 2)
        numbers = self.arange(first, first + value.shape[axis])
        for dim, extent in enumerate(value.shape):
            if dim != axis:
                numbers = self.spread(numbers, dim, extent)
        return self.map("add", value, self.cast(numbers, self.dtype))

    def accumulate(self, value):
        return self.scan(self.rng.choice(["add", "sub", "max"]), value,
                         self.axis(value), self.sometimes(0.4))

    def pair(self, value):
        both = self.join(value, self.read(value.shape))
        if len(both.shape) <= 3 and self.sometimes(0.5):
            return both
        return self.map("sub", *self.split(both))

    def pick(self, value):
        axis, shape = self.axis(value), list(value.shape)
        shape[axis] = self.extent()
        indices = self.memory(
            self.array([1, *shape], range(value.shape[axis])), "i32",
            self.layout(len(shape)))
        return self.take(value, self.load(self.view(indices, shape)), axis)


def draw(seed, kind=RandomKernel):
    """The first kernel from this seed that has one right answer, and changes a
    buffer."""
    for attempt in itertools.count():
        kernel = kind(f"{seed}.{attempt}")
        with contextlib.suppress(Undefined):
            answers = kernel.answers()
            if any(isinstance(given, Memory) and
                   (np.abs(answers[name] - given.arrays) > 0).any()
                   for name, given in kernel.arguments.items()):
                return kernel


class RandomKernels(JudgedTest):
    def test_numpy_s_answers(self):
        for seed in range(SEED, SEED + CASES):
            with self.subTest(seed=seed):
                # A 0 in the padding makes a division trap on a dead lane.
                self.assertRight(draw(seed), poison=[0, 0x5b][seed % 2])


if __name__ == "__main__":
    unittest.main()
