"""Runs each family of kernels in each variant, and holds it against NumPy."""

import contextlib
import itertools
import unittest

import numpy as np

from device import DTYPES, Buffer, DeviceTest
from triton_ir import Kernel, is_float, splat, stick_width, sticks

VARIANTS = ["aligned", "ragged", "looped", "multi-core"]
FLOATS, ALL = ["f16", "f32"], ["f16", "f32", "i32"]
REQUIRED = {"elementwise": ALL, "reduce": ALL, "scalar math": ALL,
            "gather": ALL, "matmul": ALL, "softmax": FLOATS}
ROWS, CORES = 12, 3


class Case(Kernel):
    """A kernel whose tensors have ROWS rows and are split on their last dim.
    The variant says how many columns there are and who works on which rows."""

    def __init__(self, dtype, variant):
        super().__init__()
        self.dtype, self.variant = dtype, variant
        self.width = stick_width(dtype)
        self.columns = 2 * self.width - 7 * (variant == "ragged")
        self.grid = CORES if variant == "multi-core" else 1
        self.rows = ROWS if variant in VARIANTS[:2] else ROWS // CORES
        self.rng = np.random.default_rng(0)
        self.inputs = []

    def data(self, *shape):
        """Positive, and exact in every dtype."""
        numbers = self.rng.integers(1, 9, shape)
        return (numbers / 4 if is_float(self.dtype) else numbers).astype(
            DTYPES[self.dtype])

    def input(self, array, block, dtype=None, split=True):
        layout = sticks(array.ndim, -1, self.width) if split else None
        self.inputs.append(Buffer(array, layout))
        return self.buffer(array.shape, dtype or self.dtype, layout, block)

    def output(self, expected, layout=None, block=None):
        self.expected = expected.astype(DTYPES[self.dtype])
        self.layout = layout or sticks(expected.ndim, -1, self.width)
        return self.buffer(expected.shape, self.dtype, self.layout,
                           block or (self.rows, *expected.shape[1:]))

    def matrix(self):
        array = self.data(ROWS, self.columns)
        return (array.astype(np.float64),
                self.input(array, (self.rows, self.columns)))

    @contextlib.contextmanager
    def each_block(self):
        """Gives the first row of a block."""
        if self.variant == "looped":
            with self.loop(0, ROWS, self.rows) as row:
                yield row
        elif self.variant == "multi-core":
            yield self.scalar("muli", self.program_id(), self.rows)
        else:
            yield 0


def elementwise(k):
    (a, in_a), (b, in_b) = k.matrix(), k.matrix()
    out = k.output((a + b) * a - b)
    with k.each_block() as row:
        x, y = k.load(in_a, [row, 0]), k.load(in_b, [row, 0])
        k.store(out, k.map("sub", k.map("mul", k.map("add", x, y), x), y),
                [row, 0])


def reduce_on_stick(k):
    a, in_a = k.matrix()
    out = k.output(a.sum(1) + a.min(1), splat(1, k.width))
    with k.each_block() as row:
        x = k.load(in_a, [row, 0])
        total, least = k.reduce("add", x, 1), k.reduce("min", x, 1)
        k.store(out, k.map("add", total, least), [row])


def reduce_off_stick(k):
    a = k.data(ROWS, 3, k.columns)
    in_a, out = k.input(a, (k.rows, 3, k.columns)), k.output(a.max(1))
    with k.each_block() as row:
        k.store(out, k.reduce("max", k.load(in_a, [row, 0, 0]), 1), [row, 0])


def scalar_math(k):
    (a, in_a), (b, in_b) = k.matrix(), k.matrix()
    out = k.output(np.exp(np.sqrt(a)) / b + a**-0.5 if is_float(k.dtype)
                   else a * a // b)
    with k.each_block() as row:
        x, y = k.load(in_a, [row, 0]), k.load(in_b, [row, 0])
        if is_float(k.dtype):
            z = k.map("div", k.map("exp", k.map("sqrt", x)), y)
            z = k.map("add", z, k.map("rsqrt", x))
        else:
            z = k.map("div", k.map("mul", x, x), y)
        k.store(out, z, [row, 0])


def gather(k):
    table = k.data(20, k.columns)
    rows = k.rng.integers(0, 20, ROWS).astype(np.int32)
    in_table = k.input(table, (1, k.columns))
    in_rows = k.input(rows, (k.rows,), "i32", split=False)
    out = k.output(table[rows])
    with k.each_block() as row:
        k.store(out, k.gather(in_table, k.load(in_rows, [row])), [row, 0])


def scatter(k):
    a, in_a = k.matrix()
    rows = k.rng.permutation(ROWS).astype(np.int32)
    in_rows = k.input(rows, (k.rows,), "i32")
    out = k.output(a[np.argsort(rows)], block=(1, k.columns))
    with k.each_block() as row:
        k.scatter(out, k.load(in_rows, [row]), k.load(in_a, [row, 0]))


def matmul(k):
    """The looped variant also accumulates over K, a stick at a time."""
    a, b = k.data(ROWS, k.columns), k.data(k.columns, k.columns)
    step = k.width if k.variant == "looped" else k.columns
    in_a, in_b = k.input(a, (k.rows, step)), k.input(b, (step, k.columns))
    out = k.output(a.astype(np.float64) @ b)
    with k.each_block() as row:
        def accumulate(at, total):
            return k.dot(k.load(in_a, [row, at]), k.load(in_b, [at, 0]), total)

        zero = k.full((k.rows, k.columns),
                      "f32" if is_float(k.dtype) else "i32", 0)
        total = k.fold(0, k.columns, step, zero, accumulate) \
            if k.variant == "looped" else accumulate(0, zero)
        k.store(out, k.cast(total, k.dtype), [row, 0])


def batched_matmul(k):
    a, b = k.data(ROWS, 3, k.columns), k.data(ROWS, k.columns, 5)
    in_a = k.input(a, (k.rows, 3, k.columns))
    in_b = k.input(b, (k.rows, k.columns, 5))
    out = k.output(a.astype(np.float64) @ b)
    with k.each_block() as row:
        zero = k.full((k.rows, 3, 5), "f32" if is_float(k.dtype) else "i32", 0)
        total = k.dot(k.load(in_a, [row, 0, 0]), k.load(in_b, [row, 0, 0]),
                      zero)
        k.store(out, k.cast(total, k.dtype), [row, 0, 0])


def softmax(k):
    a, in_a = k.matrix()
    out = k.output(np.exp(a) / np.exp(a).sum(1, keepdims=True))
    with k.each_block() as row:
        x = k.cast(k.load(in_a, [row, 0]), "f32")
        shift = k.spread(k.reduce("max", x, 1), 1, k.columns)
        powers = k.map("exp", k.map("sub", x, shift))
        total = k.spread(k.reduce("add", powers, 1), 1, k.columns)
        k.store(out, k.cast(k.map("div", powers, total), k.dtype), [row, 0])


KERNELS = [
    ("elementwise", elementwise, ALL),
    ("reduce", reduce_on_stick, ALL),
    ("reduce", reduce_off_stick, ALL),
    ("scalar math", scalar_math, ALL),
    ("gather", gather, ALL),
    ("gather", scatter, ALL),
    ("matmul", matmul, ALL),
    ("matmul", batched_matmul, ALL),
    ("softmax", softmax, FLOATS),
]


def variant_of(case):
    """What the kernel is, going by its text and data and not by its name."""
    if "tt.get_program_id" in case.text() and case.grid > 1:
        return "multi-core"
    if "scf.for" in case.text():
        return "looped"
    is_ragged = case.inputs[0].array.shape[-1] % case.width
    return "ragged" if is_ragged else "aligned"


class Coverage(DeviceTest):
    def test_every_cell_has_a_kernel_that_ran(self):
        passed = {(family, variant): set()
                  for family in REQUIRED for variant in VARIANTS}
        for (family, write, dtypes), variant in itertools.product(KERNELS,
                                                                  VARIANTS):
            for dtype in dtypes:
                with self.subTest((write.__name__, dtype, variant)):
                    case = Case(dtype, variant)
                    write(case)
                    self.check(case, case.inputs, case.expected, case.layout,
                               case.grid)
                    passed[family, variant_of(case)].add(dtype)

        print("".join(f"{word:14}" for word in ["", *VARIANTS]))
        for family in REQUIRED:
            print(f"{family:14}" + "".join(
                f"{' '.join(sorted(passed[family, variant])):14}"
                for variant in VARIANTS))
        for (family, variant), dtypes in passed.items():
            self.assertCountEqual(dtypes, REQUIRED[family], (family, variant))


if __name__ == "__main__":
    unittest.main()
