"""Runs materialized functions against the unencoded ones and against NumPy.

Elements are small integers, so every order of summation gives the same result.
"""

import os
import random
import re
import unittest

import numpy as np

import iree_ir as ir
import iree_oracle as oracle
from iree_ir import BATCH_MATMUL, MATERIALIZE, MATMUL, encoding, tensor
from runner import DTYPES, RunnerTest
from support import run

SEED = int(os.environ.get("STICKLER_SEED", 0))
CASES = int(os.environ.get("STICKLER_CASES", 10))
F32, I8, F16 = ("f32",) * 3, ("i8", "i8", "i32"), ("f16", "f16", "f32")
X86, ARM = ir.cpu("x86_64", "+avx2,+avx"), ir.cpu("aarch64", "+i8mm")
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


class Padding(Execution):
    """Each case would be wrong if padding were taken for data, or for zero."""

    def test_generics_before_a_matmul(self):
        for body, apply in [
            ("%c = arith.constant 3.0 : f32\n%r = arith.addf %a, %c : f32",
             lambda x: x + 3),
            ("%r = arith.divf %a, %a : f32", lambda x: x / x),
            ("%i = linalg.index 1 : index\n"
             "%j = arith.index_cast %i : index to i32\n"
             "%r = arith.sitofp %j : i32 to f32",
             lambda x: 0 * x + np.arange(x.shape[1], dtype=x.dtype)),
            ("%r = arith.mulf %a, %a : f32", lambda x: x * x),
        ]:
            for dynamic in (False, True):
                with self.subTest(body, dynamic=dynamic):
                    arrays = [self.values(shape, low=1)
                              for shape in ((5, 7), (7, 3), (5, 3))]
                    function = ir.Function(X86)
                    plain = [self.argument(function, array, dynamic)
                             for array in arrays]
                    lhs, rhs, init = map(function.set, plain,
                                         (LHS, RHS, RESULT))
                    lhs, rhs = (function.generic(("mk", "mk"), [x], x, body)
                                for x in (lhs, rhs))
                    product = function.named("matmul", [lhs, rhs], init)
                    text = self.check(
                        function.returning(function.unset(product, plain[2])),
                        arrays,
                        arrays[2] + apply(arrays[0]) @ apply(arrays[1]))
                    self.assertIn("mmt4d", text)
                    self.assertEqual(text.count("arith.select"),
                                     0 if "mulf" in body else 2)

    def test_bodies_that_are_sound_only_on_elements(self):
        """Each is the identity on ones, and gives NaN or traps on zero."""
        as_index = ("%i = arith.fptosi %a : f32 to i32\n"
                    "%n = arith.index_cast %i : i32 to index\n{}\n"
                    "%j = arith.index_cast %m : index to i32\n"
                    "%r = arith.sitofp %j : i32 to f32")
        for body in [
            "%q = math.rsqrt %a : f32\n"
            "%r = arith.mulf %q, %a fastmath<fast> : f32",
            "%q = arith.divf %a, %a : f32\n"
            "%r = arith.mulf %q, %a fastmath<nnan, nsz> : f32",
            "%z = arith.constant 0.0 : f32\n"
            "%p = arith.cmpf ogt, %a, %z : f32\n"
            "%r = arith.select %p, %a, %out : f32",
            as_index.format("%m = affine.apply "
                            "affine_map<()[s] -> (1 floordiv s)>()[%n]"),
        ]:
            with self.subTest(body):
                arrays = [np.ones((5, 7), np.float32), self.values((7, 3)),
                          self.values((5, 3))]
                function = ir.Function(X86)
                plain = [self.argument(function, array) for array in arrays]
                lhs, rhs, init = map(function.set, plain, (LHS, RHS, RESULT))
                empty = function.emit(f"tensor.empty() : {lhs[1]}", lhs[1])
                lhs = function.generic(("mk", "mk"), [lhs], empty, body)
                product = function.named("matmul", [lhs, rhs], init)
                self.check(
                    function.returning(function.unset(product, plain[2])),
                    arrays, arrays[2] + arrays[0] @ arrays[1])

    def test_a_matmul_of_a_matmul_of_infinity(self):
        # The first product has 0 * inf in its padding.
        square, _ = stored([0, 1], [4, 4], [0, 1])
        transposed, _ = stored([1, 0], [4, 4], [1, 0])
        a, b, zero = (self.values((3, 3), low=1), self.values((3, 3), low=1),
                      np.zeros((3, 3), np.float32))
        a[0, 0] = np.inf
        function = ir.Function(X86)
        plain = [self.argument(function, array) for array in (a, b, zero)]
        value, rhs, init = map(function.set, plain,
                               (square, transposed, square))
        for _ in range(2):
            value = function.named("matmul", [value, rhs], init)
        expected = np.einsum("mk,kj,jn->mn", a, b, b)
        self.check(function.returning(function.unset(value, plain[2])),
                   [a, b, zero], expected)

    def test_a_result_has_zero_padding(self):
        array = self.values((5, 7))
        function = ir.Function(X86)
        packed = function.set(self.argument(function, array), LHS)
        one = function.emit("arith.constant 1.0 : f32", "f32")
        self.check(function.returning(function.named("fill", [one], packed)),
                   [array], oracle.pack(np.ones_like(array),
                                        stored([0, 1], [4, 4], [0, 1])[1]))

    def test_loops_and_calls(self):
        lhs, rhs, result = (tensor(shape, "f32", layout) for shape, layout in
                            [((5, 7), LHS), ((7, 3), RHS), ((5, 3), RESULT)])
        text = f"""
          func.func private @multiply(%a: {lhs}, %b: {rhs}, %c: {result})
              -> {result} {{
            %r = linalg.matmul ins(%a, %b : {lhs}, {rhs})
                outs(%c : {result}) -> {result}
            return %r : {result}
          }}
          func.func @main(%x: tensor<5x7xf32>, %n: index) -> tensor<5x3xf32> {{
            %c0 = arith.constant 0 : index
            %c1 = arith.constant 1 : index
            %one = arith.constant 1.0 : f32
            %a = iree_encoding.set_encoding %x : tensor<5x7xf32> -> {lhs}
            %ones = linalg.fill ins(%one : f32) outs(%a : {lhs}) -> {lhs}
            %empty = tensor.empty() : {rhs}
            %b = linalg.fill ins(%one : f32) outs(%empty : {rhs}) -> {rhs}
            %c = arith.constant dense<2.0> : {result}
            %sum = scf.for %i = %c0 to %n step %c1
                iter_args(%t = %a) -> {lhs} {{
              %u = linalg.add ins(%t, %ones : {lhs}, {lhs})
                  outs(%t : {lhs}) -> {lhs}
              scf.yield %u : {lhs}
            }}
            %r = call @multiply(%sum, %b, %c)
                : ({lhs}, {rhs}, {result}) -> {result}
            %y = iree_encoding.unset_encoding %r : {result} -> tensor<5x3xf32>
            return %y : tensor<5x3xf32>
          }}"""
        array = self.values((5, 7))
        self.check(text, [array, 3],
                   (array + 3) @ np.ones((7, 3), np.float32) + 2)

    def test_two_results_with_other_tiles(self):
        first, second = (tensor((5, None), "i32", layout)
                         for layout in (LHS, RHS))
        plain, same = "tensor<5x?xi32>", ir.affine("mk", "mk")
        text = f"""
          func.func @main(%x: {plain}) -> ({first}, {second}, {plain}) {{
            %a = iree_encoding.set_encoding %x : {plain} -> {first}
            %b = iree_encoding.set_encoding %x : {plain} -> {second}
            %r:3 = linalg.generic {{indexing_maps = [{same}, {same}, {same}],
                                    iterator_types = ["parallel", "parallel"]}}
                outs(%a, %b, %x : {first}, {second}, {plain}) {{
            ^bb0(%p: i32, %q: i32, %s: i32):
              %one = arith.constant 1 : i32
              %t = arith.addi %p, %one : i32
              %u = arith.muli %q, %t : i32
              linalg.yield %u, %t, %t : i32, i32, i32
            }} -> ({first}, {second}, {plain})
            %sum = linalg.add ins(%r#2, %x : {plain}, {plain})
                outs(%x : {plain}) -> {plain}
            return %r#0, %r#1, %sum : {first}, {second}, {plain}
          }}"""
        x = self.values((5, 9), "i32")
        self.check(text, [x],
                   oracle.pack(x * (x + 1), stored([0, 1], [4, 4], [0, 1])[1]),
                   oracle.pack(x + 1, stored([1, 0], [2, 4], [1, 0])[1]),
                   2 * x + 1)

    def test_a_body_that_reads_an_encoded_tensor(self):
        # In padding, the index would be out of bounds.
        array = self.values((5, 7))
        function = ir.Function(X86)
        plain = self.argument(function, array)
        packed = function.set(plain, LHS)
        result = function.generic(
            ("mk", "mk"), [packed], packed,
            f"%u = iree_encoding.unset_encoding {packed[0]} "
            f": {packed[1]} -> {plain[1]}\n"
            "%i = linalg.index 0 : index\n%j = linalg.index 1 : index\n"
            f"%e = tensor.extract %u[%i, %j] : {plain[1]}\n"
            "%r = arith.addf %a, %e : f32")
        self.check(function.returning(function.unset(result, plain)), [array],
                   array + array)

    def test_random_generics(self):
        """Each operand has a layout of its own, or none."""
        bodies = [
            MULTIPLY_ADD.format("i", "i32"),
            "%p = arith.divsi %a, %b : i32\n%r = arith.addi %out, %p : i32",
            "%p = arith.addi %a, %b : i32\n%r = arith.minsi %out, %p : i32",
            "%i = linalg.index 0 : index\n"
            "%j = arith.index_cast %i : index to i32\n"
            "%p = arith.subi %j, %b : i32\n%r = arith.addi %out, %p : i32",
        ]
        rng = random.Random(SEED)
        for _ in range(CASES):
            maps = rng.choice([MATMUL, ("mk", "k", "m"), ("mk", "km", "mk"),
                               ("mk", "m", ""), ("m", "n", "nm"),
                               ("bmk", "bk", "mb")])
            sizes = {loop: rng.randint(1, 7) for loop in "bmnk"}
            arrays = [self.values([sizes[loop] for loop in dims], "i32", low=1)
                      for dims in maps]
            layouts = [random_layout(rng, len(dims))[0]
                       if rng.random() < 0.8 else "" for dims in maps]
            dynamic = [rng.random() < 0.5 for _ in maps]
            body, dirties_padding = rng.choice(bodies), rng.random() < 0.5
            texts = []
            for chosen in ([""] * 3, layouts):
                function = ir.Function(X86)
                plain = list(
                    map(self.argument, [function] * 3, arrays, dynamic))
                a, b, init = map(function.set, plain, chosen)
                if dirties_padding:
                    b = function.generic([maps[1]] * 2, [b], b,
                                         "%c = arith.constant 9 : i32\n"
                                         "%r = arith.subi %c, %a : i32")
                result = function.generic(maps, [a, b], init, body)
                texts.append(
                    function.returning(function.unset(result, plain[2])))
            with self.subTest(texts[1]):
                self.accept(texts[0], *arrays)
                self.check(texts[1], arrays,
                           np.load(self.folder / "out/result0.npy"))


if __name__ == "__main__":
    unittest.main()
