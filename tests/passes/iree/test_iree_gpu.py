"""Runs iree_codegen.inner_tiled against NumPy, as the pass makes it and as a
person might write it."""

import itertools
import random
import re
import unittest

import numpy as np

import iree_ir as ir
import iree_oracle as oracle
from iree_ir import BATCH_MATMUL, MATERIALIZE, MATMUL, encoding, tensor
from iree_runner import CASES, MULTIPLY_ADD, SEED, Execution
from runner import DTYPES
from support import RULES, run

F32, I8, F16 = ("f32",) * 3, ("i8", "i8", "i32"), ("f16", "f16", "f32")
F64, BF16 = ("f64",) * 3, ("bf16", "bf16", "f32")
INTRINSICS = re.findall(r"(?m)^def (MFMA_\w+)",
                        (RULES / "iree/Gpu.td").read_text())
RAGGED = {"b": 2, "m": 131, "n": 45, "k": 70}


def held(numbers, dtype):
    """Small integers as the runner takes them: some floats as their bits."""
    if dtype in DTYPES:
        return np.ascontiguousarray(numbers, DTYPES[dtype])
    words = np.ascontiguousarray(numbers, np.float32).view(np.uint32)
    if dtype == "bf16":
        return (words >> 16).astype(np.uint16)
    mantissa, bias = {"f8E4M3FNUZ": (3, 8), "f8E5M2FNUZ": (2, 16)}[dtype]
    size = ((words << 1 >> 24 - mantissa).astype(np.int64)
            - (127 - bias << mantissa))
    return np.where(numbers == 0, 0, size | words >> 31 << 7).astype(np.uint8)


class Materialized(Execution):
    def multiply(self, where, types, sizes=RAGGED, op="matmul", maps=MATMUL,
                 dynamic="", flags=(), body=None):
        """Returns the kind, or None for a generic. `dynamic` has the numbers
        of the operands whose sizes are, and any makes the encoding's so."""
        numbers = [self.rng.integers(-4, 5, [sizes[loop] for loop in dims])
                   for dims in maps]
        expected = numbers[2] + np.einsum("{},{}->{}".format(*maps),
                                          *numbers[:2])
        function = ir.Function(where)
        plain = [function.parameter(tensor(
            [None] * array.ndim if str(i) in dynamic else array.shape,
            types[i])) for i, array in enumerate(numbers)]
        problem = dict.fromkeys(sizes) if dynamic else sizes
        lhs, rhs, init = (
            function.set(value, encoding(i, types, problem, maps))
            for i, value in enumerate(plain))
        product = (function.generic(maps, [lhs, rhs], init, body) if body else
                   function.named(op, [lhs, rhs], init))
        text = run("stickler-opt", *flags, MATERIALIZE,
                   input=function.returning(function.unset(product, plain[2])))
        self.accept(text, *map(held, numbers, types))
        self.assertResults(held(expected, types[2]))
        kind = re.search(r"data_tiled_mma_layout<intrinsic = (.*?)>", text)
        self.assertEqual("linalg.generic" in text, not kind)
        return kind and kind[1]

    def test_every_intrinsic(self):
        self.assertGreaterEqual(len(INTRINSICS), 20)
        for name in INTRINSICS:
            with self.subTest(name):
                types, _ = oracle.intrinsic(name)
                kind = self.multiply(ir.gpu([name], load=256), types,
                                     dynamic="012")
                self.assertRegex(kind, f"^{name}, .*subgroups_n.*intrinsics_k")

    def test_named_gpus(self):
        for gpu, types, dynamic, name in [
                ("gfx942", F32, "", "MFMA_F32_16x16x4_F32"),
                ("gfx942", I8, "012", "MFMA_I32_16x16x32_I8"),
                ("gfx90a", BF16, "012", "MFMA_F32_16x16x8_BF16"),
                ("gfx90a", F64, "", "MFMA_F64_16x16x4_F64"),
                ("gfx908", I8, "", "MFMA_I32_16x16x16_I8"),
                ("gfx908", F16, "012", "MFMA_F32_16x16x16_F16")]:
            with self.subTest(gpu=gpu, types=types):
                self.assertRegex(self.multiply(
                    ir.NAMED_GPU, types, op="batch_matmul", maps=BATCH_MATMUL,
                    dynamic=dynamic, flags=[f"--iree-gpu-test-target={gpu}"]),
                    f"^{name},")

    def test_forms_of_matmul(self):
        where = ir.gpu(INTRINSICS, chip=1)
        body = MULTIPLY_ADD.format("f", "f32")
        for options in [{}, {"dynamic": "0"}, {"dynamic": "12"},
                        {"flags": ["--resolve-encodings"]},
                        {"maps": ("km", "nk", "nm"), "body": body},
                        {"maps": ("mbk", "knb", "bmn"), "body": body},
                        {"sizes": {"m": 1, "n": 300, "k": 1}},
                        {"sizes": {"m": 5, "n": 3, "k": 0}, "dynamic": "012"}]:
            with self.subTest(**options):
                self.assertIsNotNone(self.multiply(where, F32, **options))

    def test_a_vector_has_no_intrinsic(self):
        for op, maps in [("matvec", ("mk", "k", "m")),
                         ("vecmat", ("k", "kn", "n"))]:
            self.assertIsNone(
                self.multiply(ir.gpu(INTRINSICS), F16, op=op, maps=maps))

    def on_matrices(self, arrays, types, build, expected):
        function = ir.Function(ir.NAMED_GPU)
        plain = [self.argument(function, array) for array in arrays]
        product = build(function, *(
            function.set(value, encoding(i, types, {"m": 5, "n": 3, "k": 7}))
            for i, value in enumerate(plain)))
        return self.check(
            function.returning(function.unset(product, plain[2])), arrays,
            expected)

    def test_unsigned_inputs_have_no_intrinsic(self):
        a, b, c = arrays = [self.values((5, 7), "i8"),
                            self.values((7, 3), "i8"),
                            self.values((5, 3), "i32")]
        body = ("%x = arith.extsi %a : i8 to i32\n"
                "%y = arith.extui %b : i8 to i32\n"
                "%p = arith.muli %x, %y : i32\n%r = arith.addi %p, %out : i32")
        self.assertNotIn("inner_tiled", self.on_matrices(
            arrays, I8, lambda function, lhs, rhs, init:
            function.generic(MATMUL, [lhs, rhs], init, body),
            c + a.astype(np.int32) @ b.view(np.uint8)))

    def test_padding_along_k_is_cleared(self):
        def build(function, lhs, rhs, init):
            # The padding becomes 0 / 0.
            return function.named("matmul", [
                function.named("div", [value, value], value)
                for value in (lhs, rhs)], init)

        arrays = [self.values(shape, low=1)
                  for shape in ((5, 7), (7, 3), (5, 3))]
        self.assertIn("inner_tiled",
                      self.on_matrices(arrays, F32, build, arrays[2] + 7))


def inner_tiled(name, kind, shapes, maps=("mk", "nk", "mn")):
    types, _ = oracle.intrinsic(name)
    function = ir.Function(ir.NAMED_GPU)
    lhs, rhs, acc = map(function.parameter, map(tensor, shapes, types))
    loops = ir.loops_of(maps)
    iterators = ", ".join(
        f"#linalg.iterator_type<{'reduction' if loop == 'k' else 'parallel'}>"
        for loop in loops)
    entries = "".join(f", {key} = {value}" for key, value in kind.items())
    return function.returning(function.emit(
        f"iree_codegen.inner_tiled ins({lhs[0]}, {rhs[0]}) outs({acc[0]}) {{"
        f"indexing_maps = [{', '.join(ir.affine(loops, m) for m in maps)}], "
        f"iterator_types = [{iterators}], "
        f"kind = #iree_gpu.data_tiled_mma_layout<intrinsic = {name}{entries}>,"
        "semantics = #iree_gpu.mma_semantics<distributed = false, "
        f"opaque = false>}} : {lhs[1]}, {rhs[1]} into {acc[1]}", acc[1]))


class Written(Execution):
    def operands(self, name, kind, counts):
        """The stored operands and result, for these numbers of tiles."""
        types, _ = oracle.intrinsic(name)
        places = [oracle.places(name, kind, i) for i in range(3)]
        a, b, c = (
            self.rng.integers(-4, 5, [counts[loop] for loop in dims]
                              + [index.max() + 1 for index in place])
            for dims, place in zip(("mk", "nk", "mn"), places))
        d = c + np.einsum("mkxz,nkyz->mnxy", a, b, optimize=True)
        return [held(tiles[:, :, places[i][0], places[i][1]], types[i])
                for tiles, i in ((a, 0), (b, 1), (c, 2), (d, 2))]

    def test_random_kinds(self):
        rng = random.Random(SEED)
        for _ in range(CASES):
            name, kind = rng.choice(INTRINSICS), {}
            for loop in "mnk":
                kind[f"intrinsics_{loop}"] = rng.randint(1, 3)
                kind[f"subgroups_{loop}"] = rng.randint(1, 2)
                kind[f"operands_interleaving_intrinsics_{loop}"] = rng.sample(
                    range(3), rng.randint(1, 2))
            with self.subTest(name=name, **kind):
                *arrays, expected = self.operands(
                    name, kind, {loop: rng.randint(1, 2) for loop in "mnk"})
                self.accept(inner_tiled(name, kind, [a.shape for a in arrays]),
                            *arrays)
                self.assertResults(expected)

    def test_other_maps_and_unit_dims(self):
        name = "MFMA_F32_16x16x4_F32"
        a, b, c, d = self.operands(name, {}, {"m": 2, "n": 1, "k": 3})
        arrays = [np.ascontiguousarray(a.swapaxes(0, 1)[:, :, None]),
                  b[0, ..., None], np.ascontiguousarray(c[:, 0, :, None])]
        self.accept(inner_tiled(name, {}, [array.shape for array in arrays],
                                ("km", "k", "m")), *arrays)
        self.assertResults(d[:, 0, :, None])

    def test_a_wrong_swizzle_gives_wrong_numbers(self):
        """Any two dims of a tile that have one size are told apart."""
        name = "MFMA_F32_16x16x4_F32"
        kind = {"intrinsics_k": 4,
                "operands_interleaving_intrinsics_k": [0, 1]}
        *arrays, expected = self.operands(name, kind, dict.fromkeys("mnk", 1))
        text = inner_tiled(name, kind, [array.shape for array in arrays])
        self.accept(text, *arrays)
        self.assertResults(expected)
        for i, array in enumerate(arrays):
            (x, y), = (pair for pair in
                       itertools.combinations(range(2, array.ndim), 2)
                       if array.shape[pair[0]] == array.shape[pair[1]])
            wrong = list(arrays)
            wrong[i] = np.ascontiguousarray(array.swapaxes(x, y))
            self.accept(text, *wrong)
            result = np.load(self.folder / "out/result0.npy")
            # An accumulator is read back as it was stored.
            self.assertFalse(np.array_equal(
                result.swapaxes(x, y) if i == 2 else result, expected))

    def test_dynamic_extents_must_agree(self):
        name = "MFMA_F32_16x16x4_F32"
        a, b, c, _ = self.operands(name, {}, {"m": 1, "n": 1, "k": 2})
        self.refuse(
            "'iree_codegen.inner_tiled': incompatible shapes: dim 1 of "
            "operand 1 is 1, but dim 1 of operand 0 is 2",
            inner_tiled(name, {}, [(None, None, *array.shape[2:])
                                   for array in (a, b, c)]),
            a, b[:, :1], c)


if __name__ == "__main__":
    unittest.main()
