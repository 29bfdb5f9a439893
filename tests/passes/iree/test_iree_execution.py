"""Runs materialized matmuls and buffers against NumPy."""

import random
import re
import unittest

import numpy as np

import iree_ir as ir
import iree_oracle as oracle
from iree_ir import BATCH_MATMUL, MATERIALIZE, MATMUL, encoding, tensor
from iree_runner import (CASES, LHS, MULTIPLY_ADD, RESULT, RHS, SEED, X86,
                         Execution, random_layout)
from runner import DTYPES
from support import run

F32, I8, F16 = ("f32",) * 3, ("i8", "i8", "i32"), ("f16", "f16", "f32")
ARM = ir.cpu("aarch64", "+i8mm")


class Matmuls(Execution):
    def multiply(self, where, types, sizes, op="matmul", maps=MATMUL,
                 dynamic=False, passes=(MATERIALIZE,), unencoded=False):
        """Checks the encoded function, and the unencoded, against NumPy."""
        arrays = [self.values([sizes[loop] for loop in dims], dtype)
                  for dims, dtype in zip(maps, types)]
        wide = [array.astype(arrays[2].dtype) for array in arrays]
        expected = wide[2] + np.einsum("{},{}->{}".format(*maps), *wide[:2])
        for is_encoded in (False, True) if unencoded else (True,):
            function = ir.Function(where)
            plain = [self.argument(function, array, dynamic)
                     for array in arrays]
            problem = dict.fromkeys(sizes) if dynamic else sizes
            lhs, rhs, init = (
                function.set(value,
                             is_encoded and encoding(i, types, problem, maps))
                for i, value in enumerate(plain))
            product = (function.named(op, [lhs, rhs], init) if op else
                       function.generic(maps, [lhs, rhs], init,
                                        MULTIPLY_ADD.format("f", "f32")))
            text = self.check(
                function.returning(function.unset(product, plain[2])), arrays,
                expected, passes=passes if is_encoded else ())
        return text

    def test_ragged(self):
        sizes = {"m": 13, "n": 70, "k": 67}
        for where, op in [(X86, "mmt4d"), (ARM, "mmt4d"),
                          (ir.SPYRE, "generic")]:
            for types, dynamic in [(F32, False), (I8, False), (I8, True),
                                   (F16, True)]:
                with self.subTest(where=where, types=types, dynamic=dynamic):
                    text = self.multiply(where, types, sizes, dynamic=dynamic,
                                         unencoded=not dynamic)
                    self.assertEqual(text.count("linalg.pack"), 3)
                    self.assertIn(f"linalg.{op}", text)
                    self.assertNotIn("linalg.matmul", text)

    def test_riscv(self):
        for types, features, n in [(F32, "+v,+zvl256b", 70), (F32, "+v", 3),
                                   (I8, "+v,+zvl256b,+xsmtvdot", 3)]:
            self.assertIn("linalg.mmt4d", self.multiply(
                ir.cpu("riscv64", features), types, {"m": 13, "n": n, "k": 9}))

    def test_shapes_of_contraction(self):
        sizes = {"b": 2, "m": 19, "n": 3, "k": 5}
        for op, maps in [("matmul", MATMUL), ("batch_matmul", BATCH_MATMUL),
                         ("matvec", ("mk", "k", "m")),
                         ("vecmat", ("k", "kn", "n")),
                         ("batch_matvec", ("bmk", "bk", "bm")),
                         (None, ("km", "nk", "nm"))]:
            with self.subTest(maps):
                types = I8 if op else F32
                self.assertIn("mmt4d",
                              self.multiply(X86, types, sizes, op, maps))
                self.multiply(ir.SPYRE, F32, sizes, op, maps)

    def test_a_vector_that_is_not_narrow(self):
        for dynamic, shape in [(False, "2x1x1x8x1"), (True, "?x1x?x1x8")]:
            text = self.multiply(X86, F32, {"b": 2, "m": 1, "k": 5},
                                 "batch_matvec", ("bmk", "bk", "bm"), dynamic)
            self.assertRegex(text, rf"mmt4d .* -> tensor<{re.escape(shape)}x")

    def test_resolved_first(self):
        sizes = {"m": 19, "n": 3, "k": 37}
        for where, op in [(ARM, "mmt4d"), (ir.SPYRE, "generic")]:
            self.assertIn(f"linalg.{op}", self.multiply(
                where, I8, sizes, passes=("--resolve-encodings", MATERIALIZE)))

    def test_unsigned_inputs(self):
        arrays = [self.values((5, 7), "i8"), self.values((7, 3), "i8"),
                  self.values((5, 3), "i32")]
        function = ir.Function(X86)
        plain = [self.argument(function, array) for array in arrays]
        lhs, rhs, init = map(function.set, plain, (LHS, RHS, RESULT))
        product = function.generic(
            MATMUL, [lhs, rhs], init,
            "%x = arith.extsi %a : i8 to i32\n"
            "%y = arith.extui %b : i8 to i32\n"
            "%p = arith.muli %y, %x : i32\n%r = arith.addi %p, %out : i32")
        self.assertIn("mmt4d", self.check(
            function.returning(function.unset(product, plain[2])), arrays,
            arrays[2] + arrays[0].astype(np.int32) @ arrays[1].view(np.uint8)))

    def test_spyre_operands_that_arrive_in_sticks(self):
        # Nothing says how long K is, so the padding must do.
        arrays = [self.values(shape) for shape in ((3, 37), (37, 40), (3, 40))]
        infos = [oracle.spyre("f32", dims) for dims in MATMUL]
        function = ir.Function(ir.SPYRE)
        lhs, rhs, init = (
            function.parameter(tensor([None, None], "f32", encoding(i, F32)))
            for i in range(3))
        product = function.named("matmul", [lhs, rhs], init)
        self.check(function.returning(product),
                   map(np.ascontiguousarray, map(oracle.pack, arrays, infos)),
                   oracle.pack(arrays[2] + arrays[0] @ arrays[1], infos[2]))

    def test_spyre_generic_is_the_layout_pass_s(self):
        def shape_of_generic(text):
            return re.findall(r"linalg.generic (\{.*?\}) ins\(.*? : (.*?)\) "
                              r"outs\(.*? : (.*?)\)", text)[-1]

        shapes = [(8, 128), (128, 192), (8, 192)]
        lines = ["%zero = arith.constant 0 : i32",
                 "%one = arith.constant 1 : i64"]
        for i, (rows, columns) in enumerate(shapes):
            block = f"{rows}x{columns}xf16"
            lines += [
                f"%m{i} = arith.constant {rows} : i32",
                f"%n{i} = arith.constant {columns} : i32",
                f"%s{i} = arith.constant {columns} : i64",
                f"%d{i} = tt.make_tensor_descriptor %p, [%m{i}, %n{i}], "
                f"[%s{i}, %one] : <f16>, <{block}>",
                f"tts.tensor_layout %d{i} {{phys_src = array<i64: 1, 0, 1>, "
                "phys_op = array<i64: 1, 0, 2>, "
                f"phys_arg = array<i64: 64, 0, 64>}} : <{block}>",
                f"%t{i} = tt.descriptor_load %d{i}[%zero, %zero] "
                f": !tt.tensordesc<{block}> -> tensor<{block}>"]
        kinds = [tensor(shape, "f16") for shape in shapes]
        lines += [f"%r = tt.dot %t0, %t1, %t2 "
                  f": {kinds[0]} * {kinds[1]} -> {kinds[2]}",
                  "tt.descriptor_store %d2[%zero, %zero], %r "
                  f": !tt.tensordesc<8x192xf16>, {kinds[2]}", "tt.return"]
        kernel = "\n".join(["tt.func @kernel(%p: !tt.ptr<f16>) {", *lines,
                            "}"])

        function = ir.Function(ir.SPYRE)
        lhs, rhs, init = (
            function.parameter(tensor(shape, "f16", encoding(i, ["f16"] * 3)))
            for i, shape in enumerate(shapes))
        encoded = function.returning(
            function.named("matmul", [lhs, rhs], init))
        self.assertEqual(*(
            shape_of_generic(run("stickler-opt", "--mlir-print-local-scope",
                                 flag, input=text))
            for flag, text in [(MATERIALIZE, encoded),
                               ("--spyre-physicalize", kernel)]))


class Buffers(Execution):
    def round_trip(self, where, array, encoded, info, dynamic):
        function = ir.Function(where)
        plain = self.argument(function, array, dynamic)
        packed = function.set(plain, encoded)
        doubled = function.named("add", [packed, packed], packed)
        self.check(function.returning(packed, function.unset(doubled, plain)),
                   [array], oracle.pack(array, info), array + array)

    def test_gfx942(self):
        for name, operand, m, n in [
                ("MFMA_F32_16x16x4_F32", 0, 255, 513),
                ("MFMA_F32_16x16x4_F32", 1, None, None),
                ("MFMA_F32_16x16x4_F32", 2, None, 513),
                ("MFMA_I32_16x16x32_I8", 0, None, None),
                ("MFMA_F64_16x16x4_F64", 2, None, None)]:
            with self.subTest(name=name, operand=operand):
                types, _ = oracle.intrinsic(name)
                array = self.rng.integers(1, 60, (255, 513)).astype(
                    DTYPES[types[operand]])
                self.round_trip(
                    ir.NAMED_GPU, array,
                    encoding(operand, types, {"m": m, "n": n, "k": None}),
                    oracle.gpu([name], types, operand, MATMUL[operand], m, n),
                    dynamic=m is None)

    def test_random_layouts(self):
        rng = random.Random(SEED)
        for _ in range(CASES):
            shape = [rng.randint(1, 7) for _ in range(rng.randint(1, 3))]
            encoded, info = random_layout(rng, len(shape))
            with self.subTest(shape=shape, info=info):
                self.round_trip(X86, self.values(shape, low=1), encoded, info,
                                dynamic=rng.random() < 0.5)


if __name__ == "__main__":
    unittest.main()
