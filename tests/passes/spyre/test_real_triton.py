"""Runs what Triton emits for kernels in Python, unedited but for layouts.

STICKLER_TRITON names a Python that has Triton 3.6 and NumPy.
"""

import inspect
import math
import os
import subprocess
import sys
import unittest

import numpy as np

from device import pack
from judge import JudgedTest

SKIPPED = 77

if "STICKLER_TRITON" not in os.environ:
    print("Set STICKLER_TRITON to run Triton's own output.")
    sys.exit(SKIPPED)
if sys.executable != os.environ["STICKLER_TRITON"]:
    sys.exit(subprocess.call([os.environ["STICKLER_TRITON"], *sys.argv]))

import triton  # noqa: E402
import triton.language as tl  # noqa: E402
from triton.language.extra import libdevice  # noqa: E402

from real_triton import layout_of, print_ir  # noqa: E402

rng = np.random.default_rng(0)


def normal(*shape, dtype=np.float32):
    return rng.standard_normal(shape).astype(dtype)


@triton.jit
def matrix(pointer, m, n, BM: tl.constexpr, BN: tl.constexpr):
    return tl.make_tensor_descriptor(pointer, [m, n], [n, 1], [BM, BN])


@triton.jit
def vector(pointer, n, B: tl.constexpr):
    return tl.make_tensor_descriptor(pointer, [n], [1], [B])


@triton.jit
def by_rows(x, y, m, n, F: tl.constexpr):
    """Applies F to blocks of 4 whole rows."""
    row = tl.program_id(0) * 4
    block = matrix(x, m, n, 4, 64).load([row, 0])
    matrix(y, m, n, 4, 64).store([row, 0], F(block).to(y.dtype.element_ty))


class RealTriton(JudgedTest):
    def assertGives(self, want, kernel, *arguments, grid=1, tolerance=1e-5,
                    unpacked=(), **constants):
        """The last array is the output. `unpacked` lists those that have no
        descriptor."""
        def packed(array, number):
            return array if number in unpacked else pack(
                array, layout_of(array.ndim, arguments[number].itemsize),
                None if array.dtype.kind == "f" else 0x5b)

        arrays = [number for number, argument in enumerate(arguments)
                  if isinstance(argument, np.ndarray)]
        want = packed(np.asarray(want, np.float64), arrays[-1])
        live = packed(np.ones(arguments[arrays[-1]].shape), arrays[-1]) == 1
        for text in print_ir(kernel, arguments, constants):
            physical = self.compile_quietly(text)
            self.assertNotRegex(physical, r"\btt\.(?!func|return|get_|ptr)")
            got = self.run_on(physical, [
                packed(argument, number) if number in arrays else argument
                for number, argument in enumerate(arguments)], grid)
            np.testing.assert_allclose(got[arrays[-1]][live], want[live],
                                       tolerance, tolerance)

    def assertMaps(self, function, x, want, dtype=None, **options):
        self.assertGives(want, by_rows, x, np.zeros_like(x, dtype), *x.shape,
                         grid=math.ceil(len(x) / 4), F=function, **options)

    def test_layer_norm_with_tails(self):
        @triton.jit
        def norm(x, weights, y, m, n):
            tl.assume(n > 0)
            source, row = matrix(x, m, n, 4, 32), tl.program_id(0) * 4
            total = tl.zeros([4, 32], tl.float32)
            for column in range(0, n, 32):
                total += source.load([row, column])
            mean = tl.sum(total, 1, keep_dims=True) / n
            for k in range(tl.cdiv(n, 32) - 1, -1, -1):
                scale = vector(weights, n, 32).load([k * 32])[None, :]
                matrix(y, m, n, 4, 32).store(
                    [row, k * 32], (source.load([row, k * 32]) - mean) * scale)

        x, weights = normal(7, 84), normal(84)
        self.assertGives((x - x.mean(1, keepdims=True)) * weights, norm, x,
                         weights, np.zeros_like(x), 7, 84, grid=2)

    def test_masked_softmax(self):
        @triton.jit
        def softmax(x):
            x = tl.where(tl.arange(0, 64)[None, :] < 52, x, -float("inf"))
            return tl.softmax(x, 1, keep_dims=True)

        x = normal(6, 52)
        self.assertMaps(softmax, x, np.exp(x) / np.exp(x).sum(1)[:, None])

    def test_nan_padding_and_negative_starts(self):
        @triton.jit
        def shift(x, y, n, by):
            source = tl.make_tensor_descriptor(x, [n], [1], [64],
                                               padding_option="nan")
            vector(y, 64, 64).store([0], source.load([by]))

        x = normal(40)
        self.assertGives(np.pad(x, (4, 20), constant_values=np.nan), shift, x,
                         normal(64), 40, -4)

    def test_early_returns_and_while(self):
        @triton.jit
        def scaled(block, k):
            if k == 1:
                return block
            return block * 2

        @triton.jit
        def kernel(x, y, m, n):
            row = tl.program_id(0)
            if row >= 3:
                return
            column = 0
            while column < n:
                matrix(y, m, n, 1, 32).store([row, column], scaled(
                    matrix(x, m, n, 1, 32).load([row, column]), row))
                column += 32
            if row == 0:
                return
            matrix(y, m, n, 1, 4).store([row, 0], tl.zeros([1, 4], tl.float32))

        x = normal(5, 72)
        want = x * [[2], [1], [2], [0], [0]]
        want[1:, :4] = 0
        self.assertGives(want, kernel, x, np.zeros_like(x), 5, 72, grid=5)

    def test_scalar_loads_and_stores(self):
        @triton.jit
        def totals(x, scales, y, m, n):
            row = tl.program_id(0)
            scale = tl.load(scales + row, mask=row < 2, other=5.0)
            tl.store(y + row, scale * tl.sum(matrix(x, m, n, 1, 64).load(
                [row, 0])), mask=row != 3)

        x = normal(4, 40)
        self.assertGives(x.sum(1) * [2, 3, 5, 0], totals, x,
                         np.float32([2, 3]), np.zeros(4, np.float32), 4, 40,
                         grid=4, unpacked=[1, 2])

    def test_cast_and_computed_rows(self):
        @triton.jit
        def route(ids, x, y, m, n):
            rows = vector(ids, 6, 8).load([0]).to(tl.int32)
            block = matrix(x, m, n, 1, 64).gather(rows, 0)
            matrix(y, m, n, 1, 64).scatter(block, tl.arange(0, 8) * 2, 0)

        ids, x = np.int64([3, 9, -1, 0, 3, 11]), normal(11, 40)
        want = np.ones_like(x)
        want[::2] = x[ids % 11] * [[1], [1], [0], [1], [1], [0]]
        self.assertGives(want, route, ids, x, np.ones_like(x), 11, 40)

    def test_batched_matmul_in_a_persistent_loop(self):
        @triton.jit
        def product(a, b, c, m, n):
            left = tl.make_tensor_descriptor(a, [2, m, n], [m * n, n, 1],
                                             [1, 16, 64])
            out = tl.make_tensor_descriptor(c, [2, m, n], [m * n, n, 1],
                                            [1, 16, 64])
            right = matrix(b, n, n, 64, 64).load([0, 0])
            for tile in tl.range(tl.program_id(0), 4, tl.num_programs(0)):
                at = [tile // 2, tile % 2 * 16, 0]
                block = tl.dot(left.load(at).reshape(16, 64), right.T)
                out.store(at, block.to(tl.float16)[None, :, :])

        a, b = (normal(*shape, dtype=np.float16)
                for shape in [(2, 20, 56), (56, 56)])
        self.assertGives(a.astype(float) @ b.T, product, a, b,
                         np.zeros_like(a), 20, 56, grid=3, tolerance=2e-3)

    def test_split_join_and_cat(self):
        @triton.jit
        def swap(x):
            even, odd = x.reshape(4, 32, 2).split()
            return tl.interleave(odd, even)

        @triton.jit
        def twice(x):
            flat = x.reshape(256)
            return x + tl.sum(tl.cat(flat, flat * 2, can_reorder=True))

        x = normal(4, 64)
        self.assertMaps(swap, x, x[:, np.arange(64) ^ 1])
        self.assertMaps(twice, x, x + 3 * x.sum(), tolerance=1e-4)

    def test_scans(self):
        @triton.jit
        def compose(a, b, c, d):
            return a * c, b * c + d

        @triton.jit
        def decay(x):
            halves = tl.full(x.shape, 0.5, tl.float32)
            return tl.associative_scan((halves, x), 1, compose, True)[1]

        @triton.jit
        def down(x):
            return tl.cumprod(x, 0)

        x = normal(4, 60)
        steps = np.arange(60)[:, None] - np.arange(60)
        self.assertMaps(decay, x, x @ np.tril(0.5**steps))
        self.assertMaps(down, x, x.cumprod(0))

    def test_sort_flip_and_gather(self):
        @triton.jit
        def descending(x):
            return tl.flip(tl.sort(x, 1), 1)

        @triton.jit
        def rotate(x):
            return tl.gather(x, (tl.argmin(x, 1)[:, None] +
                                 tl.arange(0, 64)) % 64, 1)

        x = normal(4, 64)
        self.assertMaps(descending, x, -np.sort(-x))
        self.assertMaps(rotate, x, [np.roll(row, -row.argmin()) for row in x])

    def test_lookup_by_unsigned_bytes(self):
        @triton.jit
        def decode(codes, table, y):
            tl.debug_barrier()
            vector(y, 4, 16).store([0], tl.gather(
                vector(table, 256, 256).load([0]),
                vector(codes, 4, 16).load([0]), 0))

        codes, table = np.uint8([0, 127, 128, 255]), normal(256)
        self.assertGives(table[codes], decode, codes, table, normal(4))

    def test_offset_that_goes_round_through_an_index(self):
        @triton.jit
        def kernel(x, y, n):
            at = 0
            for _ in range(n):
                for j in range(at + 1, at + 4):
                    at = j
            vector(y, 4, 4).store([0], vector(x, 8, 4).load([at]))

        x = normal(8)
        self.assertGives([*x[6:], 0, 0], kernel, x, normal(4), 2)

    def test_base_that_moves_beside_a_return(self):
        @triton.jit
        def kernel(x, y, heads):
            head = tl.program_id(0)
            if head > 0:
                if head >= heads:
                    return
                x += head * 20
            matrix(y, 2, 20, 1, 32).store(
                [head, 0], vector(x, 20, 32).load([0])[None, :])

        x = normal(2, 20)
        self.assertGives(x, kernel, x, normal(2, 20), 2, grid=3)

    def test_quantization(self):
        @triton.jit
        def through_fp8(x):
            return x.to(tl.float8e4nv).to(tl.float32)

        @triton.jit
        def toward_zero(x):
            return x.to(tl.float16, fp_downcast_rounding="rtz")

        @triton.jit
        def to_int8(x):
            return libdevice.llrint(tl.clamp(x * 100, -127.0, 127.0))

        x = np.float32([[1.06, 1.07, -17, 19, 1000, -np.inf, 2**-9, 2**-11]])
        self.assertMaps(through_fp8, x,
                        [[1, 1.125, -16, 20, 448, -448, 2**-9, 0]])
        x = np.float32([[2049, 2051, -2051, 1e6]])
        self.assertMaps(toward_zero, x, [[2048, 2050, -2050, 65504]])
        x = normal(4, 48)
        self.assertMaps(to_int8, x, np.rint((x * 100).clip(-127, 127)),
                        np.int8)

    def test_precise_math_and_bits(self):
        @triton.jit
        def precise(x):
            return tl.div_rn(tl.sqrt_rn(tl.abs(x)), x + 9)

        @triton.jit
        def high(x):
            bits = x.to(tl.uint32, bitcast=True)
            return tl.umulhi(bits, bits) >> 8

        x = normal(4, 40)
        self.assertMaps(precise, x, np.sqrt(abs(x)) / (x + 9), tolerance=0)
        self.assertMaps(high, x, x.view(np.uint32).astype(np.uint64)**2 >> 40,
                        tolerance=0)

    def test_libdevice(self):
        @triton.jit
        def call(x, y, F: tl.constexpr, ARITY: tl.constexpr):
            a = vector(x, 4, 4).load([0])
            if ARITY == 1:
                result = F(a)
            else:
                result = F(a, a * a + 0.5)
            vector(y, 4, 4).store([0], result.to(a.dtype))

        functions = dict(
            rsqrt=lambda x: x**-0.5, erf=np.vectorize(math.erf),
            erfc=np.vectorize(math.erfc), abs=np.abs, nearbyint=np.rint,
            finitef=np.isfinite, div_rn=np.divide, sqrt_rn=np.sqrt,
            round=lambda x: np.trunc(x + np.copysign(0.5, x)),
            **{name: getattr(np, name) for name in """
               acos acosh asin asinh atan atanh cbrt ceil cos cosh exp exp2
               expm1 floor log log10 log1p log2 sin sinh sqrt tan tanh trunc
               rint isnan isinf atan2 copysign pow fmod""".split()})
        for k, (name, function) in enumerate(functions.items()):
            x = np.array([0.3, -0.7, 2.5, np.inf],
                         "f8" if k % 2 and name != "finitef" else "f4")
            arity = getattr(function, "nin", 1)
            with self.subTest(name), np.errstate(all="ignore"):
                self.assertGives(
                    function(*[x, x * x + 0.5][:arity]), call, x, x.copy(),
                    F=getattr(triton.language.extra.cuda.libdevice, name),
                    ARITY=arity)

    def test_unsupported_ops_are_named_at_their_line(self):
        @triton.jit
        def counts(x):
            return x + tl.histogram(x.reshape(256).to(tl.int32), 64)[None, :]

        @triton.jit
        def bessel(x):
            return libdevice.j0(x)

        @triton.jit
        def plus_one(a):
            return a + 1

        @triton.jit
        def mapped(x):
            return tl.map_elementwise(plus_one, x)

        x = normal(4, 64)
        for function, name in [(counts, "tt.histogram"), (bessel, "__nv_j0f"),
                               (mapped, "tt.map_elementwise")]:
            line = inspect.getsourcelines(function.fn)[1] + 2
            for text in print_ir(by_rows, [x, x, 4, 64], dict(F=function)):
                for tool in (["stickler-opt", "--spyre-physicalize"],
                             ["stickler-run", "-"]):
                    result = subprocess.run(tool, input=text, text=True,
                                            capture_output=True)
                    self.assertIn(result.returncode, (1, 2))
                    self.assertRegex(
                        result.stderr, rf"test_real_triton.py:{line}:\d+: "
                        f"error: .*'{name}' is not supported")


if __name__ == "__main__":
    unittest.main()
