"""The resolvers, against IREE's known tiles and against an oracle."""

import os
import random
import re
import unittest

import iree_ir as ir
import iree_oracle as oracle
from iree_ir import (BATCH_MATMUL, MATERIALIZE, MATMUL, encoding, operands,
                     sizes, tensor, tile_of)
from support import TestCase, run

SEED = int(os.environ.get("STICKLER_SEED", 0))
F32, I8, BF16 = ("f32",) * 3, ("i8", "i8", "i32"), ("bf16", "bf16", "f32")
F16, F64, I4 = ("f16", "f16", "f32"), ("f64",) * 3, ("i8", "i4", "i32")
I16, UI4 = ("i16", "i16", "i32"), ("i16", "ui4", "i32")
F8 = [(lhs, rhs, "f32") for lhs in ("f8E4M3FNUZ", "f8E5M2FNUZ")
      for rhs in ("f8E4M3FNUZ", "f8E5M2FNUZ")]
MMA = ["MFMA_F32_16x16x4_F32", "MFMA_F32_16x16x16_F16", "MFMA_F64_16x16x4_F64",
       "MFMA_F32_16x16x8_BF16", "MFMA_F32_16x16x16_BF16",
       "MFMA_I32_16x16x16_I8", "MFMA_I32_16x16x32_I8",
       "MFMA_F32_16x16x32_F8E4M3FNUZ", "MFMA_F32_16x16x32_F8E5M2FNUZ",
       "MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ",
       "MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ"]
CONTRACTIONS = [MATMUL, BATCH_MATMUL, ("km", "nk", "nm"), ("mk", "k", "m"),
                ("k", "kn", "n"), ("mbk", "knb", "bmn"), ("bmk", "bk", "bm")]


def materialized(where, shape, dtype, encoded, *flags, undo=False):
    """The IR that sets an encoding, or that takes it off."""
    function = ir.Function(where)
    value = plain = function.parameter(tensor(shape, dtype))
    if undo:
        value = function.unset(
            function.parameter(tensor(shape, dtype, encoded)), plain)
    else:
        value = function.set(value, encoded)
    return run("stickler-opt", MATERIALIZE, *flags,
               input=function.returning(value))


def result_shape(text):
    return re.search(r"-> tensor<([?\dx]*)x\w+> attributes", text)[1]


class KnownTiles(TestCase):
    def test_cpu_rows(self):
        for arch, types, features, tile in [
            ("x86_64", ("bf16",) * 3, "+avx512bf16", (16, 16, 2)),
            ("x86_64", BF16, "+avx512f,+avx512bf16", (16, 16, 2)),
            ("x86_64", BF16, "+avx512f", (16, 16, 1)),
            ("x86_64", F32, "+avx,+avx512f,+avx512bf16", (16, 16, 1)),
            ("x86_64", F16, "+avx", (8, 8, 1)),
            ("x86_64", F32, "+avx2,-avx,+avx512", (8, 4, 1)),
            ("x86_64", I8, "+avx512vnni", (16, 16, 2)),
            ("x86_64", I16, "+avx2,+avx512bw", (16, 16, 2)),
            ("x86_64", I8, "+avx2", (8, 8, 2)),
            ("x86_64", I16, "", (8, 4, 2)),
            ("x86_64", UI4, "+avx512vnni", (1, 32, 8)),
            ("x86_64", UI4, "+avx512bw", None),
            ("x86_64", F64, "+avx512f", None),
            ("aarch64", ("bf16",) * 3, "+bf16", (8, 8, 4)),
            ("arm64", BF16, "+bf16", (8, 8, 4)),
            ("aarch64", BF16, "", (8, 8, 1)),
            ("aarch64", F32, "+bf16", (8, 8, 1)),
            ("aarch64", I8, "+dotprod,+i8mm", (8, 8, 8)),
            ("aarch64", I8, "+dotprod", (8, 8, 4)),
            ("aarch64", I8, "", None),
            ("aarch64", I4, "+dotprod,+i8mm", (4, 8, 16)),
            ("aarch64", I4, "+dotprod", (8, 8, 8)),
            ("aarch64", I4, "", (4, 16, 2)),
            ("riscv64", F32, "+v", (7, 16, 1)),
            ("riscv64", F32, "+zvl512b", None),
            ("riscv64", F16, "+v,+zvfhmin,+zvl65536b", (6, 8192, 1)),
            ("riscv64", I8, "+v,+zvl256b,+xsmtvdot", (12, 16, 8)),
            ("riscv64", I8, "+v,+zvl256b,+zvl512b,+xsmtvdot", (7, 64, 1)),
            ("riscv32", F32, "+v", None),
        ]:
            with self.subTest(arch=arch, types=types, features=features):
                self.assertEqual(tile_of(ir.cpu(arch, features), types), tile)

    def test_riscv32_needs_ukernels(self):
        for ukernels, tile in [("all", (8, 8, 4)), ("mmt4d", (8, 8, 4)),
                               ("none", None), ("default", None)]:
            where = ir.target(
                "#iree_cpu.cpu_encoding_resolver<>",
                f'target_triple = "riscv32", ukernels = "{ukernels}", ')
            self.assertEqual(tile_of(where, I8), tile, ukernels)

    def test_cpu_shapes(self):
        for features, operand, shape, dtype, problem, expected in [
            ("+avx", 0, [7, 7], "f32", sizes(7, 7, 7), "1x7x8x1"),
            ("+avx", 0, [128, 80, 32], "f32", sizes(80, 320, 32, 128),
             "128x10x32x8x1"),
            ("+avx", 1, [128, 32, 320], "f32", sizes(80, 320, 32, 128),
             "128x40x32x8x1"),
            ("+avx512f", 0, [1, 1000], "bf16", sizes(1, 1000, 1000),
             "1x1000x1x1"),
            ("+avx512f", 0, [None] * 2, "f32", sizes(), "?x?x16x1"),
            ("+avx512f", 1, [None] * 2, "f32", sizes(), "?x?x16x1"),
            ("+avx512f", 2, [None] * 2, "f32", sizes(), "?x?x16x16"),
        ]:
            encoded = encoding(operand, [dtype] * 3, problem,
                               BATCH_MATMUL if len(shape) == 3 else MATMUL)
            self.assertEqual(result_shape(materialized(
                ir.cpu("x86_64", features), shape, dtype, encoded)), expected)

    def test_intrinsics_of_each_gpu(self):
        # The K of a tile is that of its intrinsic times the unrolling.
        for name, types, groups in [
            ("gfx942", F32, [4, 4]), ("gfx942", F16, [2, 4, 4]),
            ("gfx942", BF16, [2, 4, 4]), ("gfx942", I8, [2, 4, 8]),
            *(("gfx942", types, [2, 4, 8]) for types in F8),
            ("gfx942", F64, [2, 4]), ("gfx942", I16, None),
            ("gfx90a", F32, [4, 4]), ("gfx90a", F16, [2, 4, 4]),
            ("gfx90a", I8, [4, 4, 4]), ("gfx90a", F64, [2, 4]),
            ("gfx90a", BF16, [4, 4, 2]), ("gfx90a", F8[0], None),
            ("gfx908", F32, [4, 4]), ("gfx908", F16, [2, 4, 4]),
            ("gfx908", I8, [4, 4, 4]), ("gfx908", F64, None),
        ]:
            lhs, _, _ = ir.resolve(operands(ir.NAMED_GPU, types),
                                   f"--iree-gpu-test-target={name}")
            found = lhs.get("swizzle") and [
                factor[1] for factor in lhs["swizzle"]["expandShape"][1]]
            self.assertEqual(found, groups, (name, types))

    def test_gfx942_unrolling(self):
        def unrolled(info):
            """The intrinsics and the subgroups along an input's first dim."""
            outer = {factor[0]: factor[1]
                     for factor in info["swizzle"]["expandShape"][0][:-1]}
            return outer.get("CrossIntrinsic", 1), outer.get("CrossThread", 1)

        for types, problem, figures, factors, tile in [
            (F32, sizes(), {}, (4, 2, 4, 2, 4), (128, 128, 16)),
            (F32, sizes(255, 513), {}, (1, 1, 1, 1, 4), (16, 16, 16)),
            (F32, sizes(32, 524288), {}, (2, 1, 8, 4, 4), (32, 512, 16)),
            (I8, sizes(), {}, (4, 2, 4, 2, 2), (128, 128, 64)),
            (BF16, sizes(), {}, (4, 2, 4, 2, 2), (128, 128, 32)),
            (F8[0], sizes(), {}, (4, 2, 4, 2, 2), (128, 128, 64)),
            (I8, sizes(), {"load": 64}, (4, 2, 4, 2, 1), (128, 128, 32)),
            (I8, sizes(), {"load": 256}, (4, 2, 4, 2, 4), (128, 128, 128)),
            (I8, sizes(), {"simds": 1}, (8, 1, 8, 1, 2), (128, 128, 64)),
            (I8, sizes(), {"registers": 4096}, (2, 2, 2, 2, 2), (64, 64, 64)),
            (I8, sizes(), {"registers": 8192}, (4, 1, 2, 4, 2), (64, 128, 64)),
            (I8, sizes(), {"registers": 32768}, (8, 1, 4, 4, 2),
             (128, 256, 64)),
        ]:
            with self.subTest(types=types, problem=problem, **figures):
                where = ir.gpu(MMA, **figures) if figures else ir.NAMED_GPU
                lhs, rhs, _ = ir.resolve(operands(where, types, problem),
                                         "--iree-gpu-test-target=gfx942")
                steps = [factor[1]
                         for factor in lhs["swizzle"]["expandShape"][1]
                         if factor[0] == "CrossIntrinsic"] or [1]
                self.assertEqual((*unrolled(lhs), *unrolled(rhs), *steps),
                                 factors)
                self.assertEqual(
                    (lhs["innerTileSizes"][0], *rhs["innerTileSizes"]), tile)

    def test_gfx942_materialization(self):
        def steps(shape, dtype, encoded, **options):
            text = materialized(ir.NAMED_GPU, shape, dtype, encoded,
                                "--iree-gpu-test-target=gfx942", **options)
            found = [re.search(pattern, text) for pattern in (
                r"linalg.pack.* -> tensor<(.*)x\w+>",
                r"expand_shape.* into tensor<(.*)x\w+>",
                r"permutation = \[(.*)\]")]
            return [match and match[1].replace(" ", "") for match in found] + [
                result_shape(text)]

        static = sizes(255, 513)
        for operand, shape, types, problem, expected in [
            (0, [255, 513], F32, static,
             "16x33x16x16 16x33x16x4x4 0,1,4,2,3 16x33x4x16x4"),
            (1, [255, 513], F32, static,
             "33x16x16x16 33x16x16x4x4 0,1,4,2,3 33x16x4x16x4"),
            (2, [255, 513], F32, static,
             "16x33x16x16 16x33x4x4x16 0,1,2,4,3 16x33x4x16x4"),
            (0, [None, None], F32, sizes(),
             "?x?x128x16 ?x?x2x4x16x4x4 0,1,2,3,6,4,5 ?x?x2x4x4x16x4"),
            (2, [None, 513], F32, sizes(n=513),
             "?x5x128x128 ?x5x2x4x4x4x2x4x16 0,1,2,6,3,7,4,8,5 "
             "?x5x2x2x4x4x4x16x4"),
            (0, [255, 513], I8, static,
             "16x9x16x64 16x9x16x2x4x8 0,1,4,2,3,5 16x9x4x16x2x8"),
        ]:
            self.assertEqual(steps(shape, types[operand],
                                   encoding(operand, types, problem)),
                             expected.split())
        stored = ("#iree_encoding.layout<[#iree_gpu.gpu_encoding_resolver<"
                  "configuration = {encoding_info = {innerDimsPos = [0, 1], "
                  "innerTileSizes = [128, 16], outerDimsPerm = [0, 1]}}>]>")
        self.assertEqual(steps([255, 513], "f32", stored),
                         ["2x33x128x16", None, None, "2x33x128x16"])
        self.assertEqual(steps([None, 513], "f32",
                               encoding(2, F32, sizes(n=513)), undo=True)[2],
                         "0,1,2,4,6,8,3,5,7")

    def test_original_element_type(self):
        kind = tensor([None, None], "f32",
                      encoding(1, F16, sizes(), original="f16"))
        info, = ir.resolve([(ir.gpu(MMA), kind)])
        self.assertEqual(info["innerTileSizes"], [128, 16])
        self.assertEqual(info["swizzle"]["expandShape"][1][-1][1], 2)

    def test_deepest_intrinsic_wins_and_then_the_last(self):
        small, large = "MFMA_I32_16x16x16_I8", "MFMA_I32_32x32x16_I8"
        for mma, side in [([small, large], 32), ([large, small], 16),
                          (["MFMA_I32_16x16x32_I8", large], 16),
                          ([small, "MFMA_I32_4x4x4x16B_I8"], 16)]:
            self.assertEqual(
                tile_of(ir.gpu(mma), I8, problem=sizes(1, 1))[0], side)


class RandomTargets(TestCase):
    def compare(self, choose):
        """`choose` gives a target, its types, and its oracle."""
        rng = random.Random(SEED)
        requests, expected = [], []
        for _ in range(600):
            where, types, answer = choose(rng)
            maps, operand = rng.choice(CONTRACTIONS), rng.randrange(3)
            dims, kept = maps[operand], None
            if rng.random() < 0.3:
                dims = kept = "".join(
                    rng.sample(dims, rng.randint(1, len(dims))))
            problem = sizes(*(
                rng.choice([None, rng.randint(0, 20), rng.randint(1, 3000),
                            2**rng.randint(0, 40)]) for _ in range(4)))
            m, n = (problem[loop] if loop in "".join(maps) else 1
                    for loop in "mn")
            if rng.random() < 0.1:
                problem = m = n = None
            requests.append((where, tensor(
                [None] * len(dims), types[operand].lstrip("u"),
                encoding(operand, types, problem, maps, kept))))
            expected.append(answer(types, operand, dims, m, n))
        self.assertGreater(len(set(map(str, expected))), 30)
        self.assertAnswers(requests, ir.resolve(requests), expected)

    def test_cpu(self):
        def choose(rng):
            arch = rng.choice(["x86_64"] * 3 + ["aarch64"] * 3 + ["wasm32"])
            features = ",".join(rng.sample(
                ["+avx", "+avx2", "+avx512f", "+avx512bw", "+avx512vnni",
                 "+avx512bf16", "+bf16", "+i8mm", "+dotprod", "+sve", "-avx"],
                rng.randint(0, 5)))
            types = rng.choice([F32, F16, BF16, F64, I8, I16, I4, UI4, F8[1],
                                ("bf16", "bf16", "f16"), ("i8", "f32", "f32")])
            return (ir.cpu(arch, features), types,
                    lambda *matmul: oracle.cpu(arch, features, *matmul))
        self.compare(choose)

    def test_riscv(self):
        def choose(rng):
            features = ",".join(["+v"] * (rng.random() < 0.9) + rng.sample(
                ["+zvfh", "+zvfhmin", "+zvfbfwma", "+xsmtvdot", "+zvl64b",
                 "+zvl256b", "+zvl512b", "+zvl1024b", "+zvl4096b"],
                rng.randint(0, 5)))
            return (ir.cpu("riscv64", features),
                    rng.choice([F32, F16, BF16, F64, I8, I8, I16]),
                    lambda *matmul: oracle.cpu("riscv64", features, *matmul))
        self.compare(choose)

    def test_gpu(self):
        def choose(rng):
            mma = rng.sample(MMA, rng.randint(6, len(MMA)))
            figures = {"load": rng.choice([16, 64, 96, 128, 256]),
                       "simds": rng.randint(1, 8),
                       "registers": rng.randint(100, 70000),
                       "memory": rng.choice([100, 512, 65536]),
                       "chip": rng.choice([None, 1, 304])}
            return (ir.gpu(mma, **figures),
                    rng.choice([F32, F16, BF16, F64, I8, I16, *F8]),
                    lambda *matmul: oracle.gpu(mma, *matmul, **figures))
        self.compare(choose)

    def test_spyre(self):
        self.compare(lambda rng: (
            ir.SPYRE, rng.choice([F32, F16, BF16, F64, I8, I4, *F8]),
            lambda types, operand, dims, m, n: oracle.spyre(types[operand],
                                                            dims)))

    def test_storage_size(self):
        rng = random.Random(SEED)
        text, expected = "", []
        for i in range(200):
            shape = [rng.randint(0, 40) for _ in range(rng.randint(0, 3))]
            dtype = rng.choice(["i1", "i2", "i4", "i8", "f16", "f32", "f64"])
            layouts, most = [], 0
            for kind in rng.sample(["cpu", "gpu"], rng.randint(1, 2)):
                dims = rng.sample(range(len(shape)),
                                  rng.randint(0, len(shape)))
                info = {"innerDimsPos": dims, "outerDimsPerm": [],
                        "innerTileSizes": [rng.randint(1, 9) for _ in dims]}
                entries = ", ".join(f"{key} = {value}"
                                    for key, value in info.items())
                layouts.append(f"#iree_{kind}.{kind}_encoding_resolver<"
                               "configuration = {encoding_info = "
                               f"{{{entries}}}}}>")
                ones = oracle.np.ones(shape or [1])
                most = max(most, oracle.pack(ones, info).size)
            expected.append(-(-most * oracle.bits(dtype) // 8))
            function = ir.Function(ir.SPYRE)
            static = [rng.choice([size, None]) for size in shape]
            values = ", ".join(
                function.emit(f"arith.constant {size} : index", "index")[0]
                for size, known in zip(shape, static) if known is None)
            kind = tensor(static, dtype,
                          f"#iree_encoding.layout<[{', '.join(layouts)}]>")
            text += function.returning(function.emit(
                f"iree_encoding.sizeof {kind}"
                f"{values and '{' + values + '}'} : index",
                "index")).replace("@main", f"@f{i}")
        output = run("stickler-opt", MATERIALIZE, input=text)
        self.assertEqual(
            list(map(int, re.findall(r"arith.constant (\d+)", output))),
            expected)


if __name__ == "__main__":
    unittest.main()
