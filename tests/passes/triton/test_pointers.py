"""Runs descriptors that are rewritten to pointers, and holds them to NumPy."""

import itertools
import random
import unittest

import numpy as np

import support
from runner import DTYPES, RunnerTest, ramp, zeros
from triton_ir import Kernel, dims

MARGIN = 16


def rewrite(kernel, *passes):
    text = kernel if isinstance(kernel, str) else kernel.text()
    return support.run("stickler-opt",
                       "--triton-rewrite-tensor-descriptor-to-pointer",
                       *passes, input=text)


def window(offsets, block):
    """Where a block lies in an array that has a margin all round."""
    return np.ix_(*(np.add(start if np.ndim(start) else start + np.arange(n),
                           MARGIN) for start, n in zip(offsets, block)))


def read(array, offsets, block, padding=0):
    """An offset is a dim's first index, or a list of all its indices."""
    padded = np.pad(array, MARGIN, constant_values=padding)
    return padded[window(offsets, block)].copy()


def write(array, offsets, values):
    padded = np.pad(array, MARGIN)
    padded[window(offsets, values.shape)] = values
    return padded[(slice(MARGIN, -MARGIN),) * array.ndim]


def fields(array, nan=False, tf32=False):
    """The arguments that a descriptor of a row-major array becomes."""
    strides = [stride // array.itemsize for stride in array.strides]
    return [array, *array.shape, *strides, int(nan), int(tf32)]


def access(op, block, element, shape=None, passes=(), offset="i32"):
    """Takes a descriptor %d, an offset for each dim, and a tensor %v. The
    first offset of a gather or scatter is a tensor."""
    desc = f"!tt.tensordesc<{dims(block, element)}>"
    data = f"tensor<{dims(shape or block, element.lstrip('su'))}>"
    types = ["i32"] * len(block)
    if op in ("gather", "scatter"):
        types[0] = f"tensor<{shape[0]}x{offset}>"
    names = [f"%i{dim}" for dim in range(len(block))]
    at, kinds = f"%d[{', '.join(names)}]", ", ".join(types)
    line = {
        "load": f"%r = tt.descriptor_load {at} : {desc} -> {data}",
        "store": f"tt.descriptor_store {at}, %v : {desc}, {data}",
        "gather": f"%r = tt.descriptor_gather {at} "
                  f": ({desc}, {kinds}) -> {data}",
        "scatter": f"tt.descriptor_scatter {at}, %v : {desc}, {kinds}, {data}",
    }.get(op, f"tt.descriptor_reduce {op}, {at}, %v : {desc}, {data}")
    offsets = ", ".join(map(": ".join, zip(names, types)))
    if "%r" in line:
        return rewrite(f"tt.func @f(%d: {desc}, {offsets}) -> {data} {{\n"
                       f"{line}\ntt.return %r : {data} }}", *passes)
    return rewrite(f"tt.func @f(%d: {desc}, {offsets}, %v: {data}) {{\n"
                   f"{line}\ntt.return }}", *passes)


class Blocks(RunnerTest):
    def test_loads(self):
        data = ramp(5, 7)
        kernel = access("load", [4, 4], "f32")
        for offsets, nan in itertools.product(
                [(1, 2), (3, 5), (-2, -1), (-1, 6), (5, 0)], [False, True]):
            with self.subTest(offsets=offsets, nan=nan):
                self.accept(kernel, *fields(data, nan), *offsets)
                self.assertResults(
                    read(data, offsets, [4, 4], np.nan if nan else 0))

    def test_integers_are_padded_with_zero(self):
        data = ramp(3, dtype=np.int8)
        self.accept(access("load", [8], "i8"), *fields(data, nan=True), -2)
        self.assertResults(read(data, [-2], [8]))

    def test_offsets_do_not_wrap_around(self):
        kernel = access("load", [4], "f32")
        for offset in [2**31 - 2, -2**31]:
            self.accept(kernel, *fields(ramp(4)), offset)
            self.assertResults(zeros(4))

    def test_random_blocks(self):
        rng = random.Random(6)
        for _ in range(12):
            element = rng.choice(sorted(DTYPES))
            shape = [rng.randint(1, 5) for _ in range(rng.randint(1, 3))]
            block = [rng.randint(1, 6) for _ in shape]
            offsets = [rng.randint(1 - b, n - 1) for b, n in zip(block, shape)]
            passes = rng.choice([[], ["--canonicalize", "--cse"]])
            data = ramp(*shape, dtype=DTYPES[element])
            values = -ramp(*block, dtype=data.dtype)
            with self.subTest(shape=shape, block=block, offsets=offsets):
                self.accept(access("load", block, element, passes=passes),
                            *fields(data), *offsets)
                self.assertResults(read(data, offsets, block))
                self.accept(access("store", block, element, passes=passes),
                            *fields(data), *offsets, values)
                self.assertOutput(0, write(data, offsets, values))

    def test_strides(self):
        self.accept(access("load", [4, 4], "f32"), ramp(4, 6), 3, 4, 2, 6,
                    0, 0, 0, 1)
        self.assertResults(read(ramp(4, 6).T[::2], [0, 1], [4, 4]))

    def test_tensor_of_another_shape(self):
        data, offsets = ramp(2, 3, 3), [1, 2, 0]
        self.accept(access("load", [1, 2, 4], "f32", [2, 4]), *fields(data),
                    *offsets)
        self.assertResults(read(data, offsets, [1, 2, 4])[0])
        self.accept(access("store", [1, 2, 4], "f32", [8]), *fields(data),
                    *offsets, -ramp(8))
        self.assertOutput(0, write(data, offsets, -ramp(1, 2, 4)))

    def test_block_of_rank_zero(self):
        self.accept(rewrite("""
          tt.func @f(%d: !tt.tensordesc<f32>) -> tensor<f32> {
            %r = tt.descriptor_load %d[] : !tt.tensordesc<f32> -> tensor<f32>
            tt.return %r : tensor<f32>
          }"""), *fields(ramp()))
        self.assertResults(ramp())

    def test_descriptor_that_is_larger_than_its_buffer(self):
        self.refuse(r"kernel.mlir:\d+:\d+: error: out of bounds: the pointer "
                    r"at \[1, 2\] is element 6, outside the buffer",
                    access("load", [2, 4], "f32"), ramp(6), 2, 4, 4, 1, 0, 0,
                    0, 0)

    def test_gather_and_scatter(self):
        data, values = ramp(6, 10), -ramp(8, 8)
        rows = np.int32([4, -1, 0, 6, 2, 9, 5, -3])
        gather, scatter = (access(op, [1, 8], "f32", [8, 8])
                           for op in ["gather", "scatter"])
        for column, nan in [(1, False), (5, True), (-3, False)]:
            self.accept(gather, *fields(data, nan), rows, column)
            self.assertResults(
                read(data, [rows, column], [8, 8], np.nan if nan else 0))
            self.accept(scatter, *fields(data), rows, column, values)
            self.assertOutput(0, write(data, [rows, column], values))

    def test_offsets_of_16_bits(self):
        data, rows = ramp(6, 10), np.int16([4, -1, 0, 6, 2, 9, 5, -3])
        self.accept(access("gather", [1, 8], "f32", [8, 8], offset="i16"),
                    *fields(data), rows, 1)
        self.assertResults(read(data, [rows, 1], [8, 8], 0))

    def test_reductions(self):
        rng = np.random.default_rng(6)
        bitwise = {"and": np.bitwise_and, "or": np.bitwise_or,
                   "xor": np.bitwise_xor}
        ordered = {"min": np.minimum, "max": np.maximum}
        for element, dtype, kinds in [
            ("f32", np.float32, {"add": np.add}),
            ("f16", np.float16, {"add": np.add}),
            ("i32", np.int32, {"add": np.add, **bitwise}),
            ("si32", np.int32, ordered), ("ui32", np.uint32, ordered),
        ]:
            data, values = (rng.integers(-99, 99, shape).astype(dtype)
                            for shape in [(5, 6), (4, 8)])
            for kind, combine in kinds.items():
                with self.subTest(element=element, kind=kind):
                    self.accept(access(kind, [4, 8], element), *fields(data),
                                2, -1, values)
                    self.assertOutput(0, write(data, [2, -1], combine(
                        read(data, [2, -1], [4, 8]), values)))

    def test_tf32_rounding(self):
        data = np.random.default_rng(6).normal(size=(8, 8)).astype(np.float32)
        data[np.abs(data) < 1e-3] = 1
        # Two ties, and a carry into the exponent.
        data[0, :5] = [1 + 2**-11, 1 + 3 * 2**-11, 2 - 2**-20, np.inf, -np.inf]
        # In its normal range, float16 has the precision of TF32.
        rounded = data.astype(np.float16).astype(np.float32)
        for array in [data, rounded]:
            array.view(np.uint32)[0, 5] = 0x7F800001
        for kernel, offsets in [
            (access("load", [8, 8], "f32"), [0, 0]),
            (access("gather", [1, 8], "f32", [8, 8]),
             [np.arange(8, dtype=np.int32), 0]),
        ]:
            for tf32, expected in [(True, rounded), (False, data)]:
                self.accept(kernel, *fields(data, tf32=tf32), *offsets)
                self.assertResults(expected)


class Flow(RunnerTest):
    DESC = "!tt.tensordesc<4xf32>"

    def check(self, choice, cases):
        """`choice` gives %d from the descriptors %a and %b and a number %n."""
        kernel = rewrite(f"""
          tt.func private @second(%x: DESC, %y: DESC) -> DESC {{
            tt.return %y : DESC
          }}
          tt.func @f(%p: !tt.ptr<f32>, %q: !tt.ptr<f32>, %n: i32)
              -> tensor<4xf32> {{
            %c0 = arith.constant 0 : i32
            %c1 = arith.constant 1 : i32
            %c3 = arith.constant 3 : i32
            %s1 = arith.constant 1 : i64
            %s2 = arith.constant 2 : i64
            %odd = arith.trunci %n : i32 to i1
            %a = tt.make_tensor_descriptor %p, [%c3], [%s2] : <f32>, <4xf32>
            %b = tt.make_tensor_descriptor %q, [%c1], [%s1]
                {{padding = 2 : i32}} : <f32>, <4xf32>
            {choice}
            %r = tt.descriptor_load %d[%c0] : DESC -> tensor<4xf32>
            tt.return %r : tensor<4xf32>
          }}""".replace("DESC", self.DESC))
        blocks = {"a": [1, 3, 5, 0], "b": [-1, np.nan, np.nan, np.nan]}
        for n, name in enumerate(cases):
            self.accept(kernel, "--entry=f", ramp(6), -ramp(2), n)
            self.assertResults(np.float32(blocks[name]))

    def test_call(self):
        self.check("%d = tt.call @second(%a, %b) : (DESC, DESC) -> DESC", "b")

    def test_select(self):
        self.check("%d = arith.select %odd, %a, %b : DESC", "ba")

    def test_if(self):
        self.check("""%d = scf.if %odd -> DESC { scf.yield %a : DESC }
                           else { scf.yield %b : DESC }""", "ba")

    def test_for(self):
        self.check("""
          %d, %e = scf.for %i = %c0 to %n step %c1 iter_args(%x = %a, %y = %b)
              -> (DESC, DESC) : i32 {
            scf.yield %y, %x : DESC, DESC
          }""", "aba")

    def test_while(self):
        self.check("""
          %k, %d = scf.while (%i = %n, %x = %a) : (i32, DESC) -> (i32, DESC) {
            %more = arith.cmpi sgt, %i, %c0 : i32
            scf.condition(%more) %i, %x : i32, DESC
          } do {
          ^bb0(%i: i32, %x: DESC):
            %j = arith.subi %i, %c1 : i32
            scf.yield %j, %b : i32, DESC
          }""", "abb")

    def test_ragged_matmul_on_a_grid(self):
        kernel = Kernel()
        a = kernel.buffer([5, 7], "f32", None, [4, 4])
        b = kernel.buffer([7, 3], "f32", None, [4, 4])
        c = kernel.buffer([5, 3], "f32", None, [4, 4])
        row = kernel.scalar("muli", kernel.program_id(), 4)
        total = kernel.fold(
            0, 7, 4, kernel.full([4, 4], "f32", 0), lambda k, sum: kernel.dot(
                kernel.load(a, [row, k]), kernel.load(b, [k, 0]), sum))
        kernel.store(c, total, [row, 0])
        self.accept(rewrite(kernel), "--grid=2", ramp(5, 7), ramp(7, 3),
                    zeros(5, 3))
        self.assertOutput(2, ramp(5, 7) @ ramp(7, 3))


if __name__ == "__main__":
    unittest.main()
