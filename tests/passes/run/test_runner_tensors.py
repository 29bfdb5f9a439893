"""Checks stickler-run on functions that take and return tensors."""

import random
import unittest

import numpy as np

from runner import DTYPES, RunnerTest, ramp, zeros

MATRIX = "tensor<?x?xf32>"
VECTOR = "tensor<?xf32>"


def tensor(shape, element="f32"):
    return f"tensor<{''.join(f'{n}x' for n in shape)}{element}>"


def function(types, result, body):
    """Takes %a, %b and so on, and returns what the last op in `body` gives."""
    arguments = ", ".join(f"%{name}: {type}"
                          for name, type in zip("abcde", types))
    *before, last = body.split(";")
    return (f"func.func @f({arguments}) -> {result} {{\n{''.join(before)}"
            f"%result = {last}\nreturn %result : {result}\n}}")


def structured(op, *types):
    """The last argument is the op's destination."""
    *inputs, output = types
    names = ["%a", "%b", "%c"][:len(types)]
    return function(types, output, (
        f"linalg.{op} ins({', '.join(names[:-1])} : {', '.join(inputs)}) "
        f"outs({names[-1]} : {output}) -> {output}"))


def pack(array, dims, tiles, order, padding=0):
    tile = dict(zip(dims, tiles))
    tile = [tile.get(dim, 1) for dim in range(array.ndim)]
    array = np.pad(array, [(0, -n % t) for n, t in zip(array.shape, tile)],
                   constant_values=padding)
    outer = [n // t for n, t in zip(array.shape, tile)]
    array = array.reshape([n for pair in zip(outer, tile) for n in pair])
    units = [dim for dim in range(len(tile)) if dim not in dims]
    array = array.transpose([2 * dim for dim in order]
                            + [2 * dim + 1 for dim in dims + units])
    return array.reshape([outer[dim] for dim in order] + tiles).copy()


class Passing(RunnerTest):
    def identity(self, *types):
        names = ", ".join(f"%v{n}" for n in range(len(types)))
        arguments = ", ".join(f"%v{n}: {t}" for n, t in enumerate(types))
        types = ", ".join(types)
        return (f"func.func @f({arguments}) -> ({types}) "
                f"{{ return {names} : {types} }}")

    def test_element_types(self):
        dtypes = {**DTYPES, "i1": bool, "bf16": np.uint16, "ui8": np.uint8,
                  "index": np.int64}
        arrays = [(ramp(2, 3) % 3).astype(each) for each in dtypes.values()]
        self.accept(self.identity(*(tensor([2, "?"], e) for e in dtypes)),
                    *arrays)
        self.assertResults(*arrays)
        self.assertEqual(list((self.folder / "out").glob("arg*")), [])

    def test_module_says_how_many_warps_a_layout_has(self):
        self.refuse("for Spyre, which has no GPU layouts", """
        module attributes {"ttg.num-warps" = 1 : i32} {
          tt.func @f() {
            %0 = tt.make_range {start = 0 : i32, end = 32 : i32}
              : tensor<32xi32, #ttg.blocked<{sizePerThread = [1], order = [0],
                  threadsPerWarp = [32], warpsPerCTA = [1]}>>
            tt.return
          }
        }""")

    def test_scalars_and_tensors_of_no_or_one_element(self):
        self.accept(self.identity("tensor<f32>", MATRIX, "i32", "f16", "i1"),
                    ramp(), zeros(3, 0), -5, 0.5, 1)
        self.assertResults(ramp(), zeros(3, 0), np.int32(-5), np.float16(0.5),
                           np.True_)

    def test_slice_with_a_dynamic_stride_as_a_result(self):
        self.accept("""
          func.func @f(%a: tensor<4x?xf32>, %n: index) -> tensor<4x?xf32> {
            %one = arith.constant 1 : index
            %m = tensor.dim %a, %one : tensor<4x?xf32>
            %e = tensor.empty(%m) : tensor<4x?xf32>
            %b = linalg.copy ins(%a : tensor<4x?xf32>)
                outs(%e : tensor<4x?xf32>) -> tensor<4x?xf32>
            %s = tensor.extract_slice %b[0, 0] [4, %n] [1, 1]
                : tensor<4x?xf32> to tensor<4x?xf32>
            return %s : tensor<4x?xf32>
          }""", ramp(4, 5), 2)
        self.assertResults(ramp(4, 5)[:, :2])

    def test_beside_a_buffer(self):
        self.accept("""
          tt.func @f(%t: tensor<4xf32>, %p: !tt.ptr<f32>, %i: i32)
              -> tensor<4xf32> {
            %n = arith.constant 6 : i32
            %one = arith.constant 1 : i64
            %d = tt.make_tensor_descriptor %p, [%n], [%one] : <f32>, <4xf32>
            %old = tt.descriptor_load %d[%i]
                : !tt.tensordesc<4xf32> -> tensor<4xf32>
            tt.descriptor_store %d[%i], %t
                : !tt.tensordesc<4xf32>, tensor<4xf32>
            tt.return %old : tensor<4xf32>
          }""", -ramp(4), ramp(6), 1)
        self.assertResults(ramp(6)[1:5])
        self.assertOutput(1, np.float32([1, -1, -2, -3, -4, 6]))

    def test_each_core_gets_the_argument_as_given(self):
        self.accept(structured("matmul", MATRIX, MATRIX, MATRIX),
                    ramp(2, 2), ramp(2, 2), ramp(2, 2), "--grid=3")
        self.assertResults(ramp(2, 2) @ ramp(2, 2) + ramp(2, 2))

    def test_arguments_that_do_not_fit(self):
        kernel = self.identity("tensor<2x?xf32>")
        for pattern, *arguments in [
            (r"kernel.mlir:1:\d+: error: argument 0 has type "
             r"'tensor<2x\?xf32>', but 'in0.npy' has shape \[3, 2\]",
             ramp(3, 2)),
            (r"has shape \[6\]", ramp(6)),
            (r"has shape \[\]", ramp()),
            ("needs dtype float32", ramp(2, 3, dtype=np.int32)),
            ("needs a .npy file", 5),
            ("missing arguments",),
            ("cannot compare a function that takes tensors", "--compare"),
        ]:
            self.refuse(pattern, kernel, *arguments)

    def test_types_that_cannot_run(self):
        for type in ["tensor<*xf32>", "tensor<2xi4>", "tensor<2xf4E2M1FN>"]:
            self.refuse("cannot run on values of type", self.identity(type),
                        ramp(2))
        self.refuse("kernel.mlir:1:.*has an encoding.*"
                    "--iree-codegen-materialize-device-encoding",
                    self.identity('tensor<2xf32, "tiled">'), ramp(1, 2))

    def test_ops_that_cannot_run_are_named(self):
        four = tensor([4])
        for name, rest in [
            ("linalg.softmax",
             f"dimension(0) ins(%a : {four}) outs(%a : {four}) -> {four}"),
            ("tensor.gather",
             f"%a[%b] gather_dims([0]) : ({four}, tensor<4x1xindex>) "
             f"-> {four}"),
        ]:
            self.refuse(rf"^kernel.mlir:2:\d+: error: cannot run '{name}'",
                        function([four, "tensor<4x1xindex>"], four,
                                 f"{name} {rest}"),
                        ramp(4), zeros(4, 1, dtype=np.int64))


class Packing(RunnerTest):
    def test_random_packs_and_unpacks(self):
        rng = random.Random(7)
        for _ in range(30):
            rank = rng.randint(1, 3)
            plain = ramp(*(rng.randint(1, 7) for _ in range(rank)))
            dims = rng.sample(range(rank), rng.randint(1, rank))
            tiles = [rng.randint(1, 4) for _ in dims]
            order = rng.sample(range(rank), rank)
            tiled = pack(plain, dims, tiles, order, -9)
            sizes = [rng.choice([t, t, f"%t{t}"]) for t in tiles]
            source = tensor(rng.choice([n, "?"]) for n in plain.shape)
            dest = tensor([rng.choice([n, "?"]) for n in tiled.shape[:rank]]
                          + [t if t in tiles else "?" for t in sizes])
            tiling = (f"outer_dims_perm = {order} inner_dims_pos = {dims} "
                      f"inner_tiles = [{', '.join(map(str, sizes))}]")
            text = f"""
              func.func @f(%plain: {source}, %tiled: {dest}, %pad: f32,
                           %t1: index, %t2: index, %t3: index, %t4: index)
                  -> ({dest}, {source}) {{
                %p = linalg.pack %plain padding_value(%pad : f32) {tiling}
                    into %tiled : {source} -> {dest}
                %u = linalg.unpack %tiled {tiling}
                    into %plain : {dest} -> {source}
                return %p, %u : {dest}, {source}
              }}"""
            with self.subTest(text):
                self.accept(text, plain, tiled * 2, -9, 1, 2, 3, 4)
                self.assertResults(tiled, plain * 2)

    def test_shapes_that_disagree(self):
        tiling = "inner_dims_pos = [0] inner_tiles = [%c]"
        packing = function([VECTOR, MATRIX, "index"], MATRIX, (
            f"linalg.pack %a {tiling} into %b : {VECTOR} -> {MATRIX}"))
        unpacking = function([VECTOR, MATRIX, "index"], VECTOR, (
            f"linalg.unpack %b {tiling} into %a : {MATRIX} -> {VECTOR}"))
        for kernel in [packing, unpacking]:
            for pattern, shape, tile in [
                ("is 1, but the number of tiles in dim 0 .* is 2", (1, 4), 4),
                ("is 3, but the number of tiles", (3, 4), 4),
                ("is 3, but its tile size is 4", (2, 3), 4),
                ("tile size is not positive", (2, 0), 0),
            ]:
                self.refuse(pattern, kernel, ramp(8), zeros(*shape), tile)
        self.refuse("no padding_value", packing, ramp(7), zeros(2, 4), 4)
        self.accept(packing, ramp(8), zeros(2, 4), 4)
        self.assertResults(ramp(2, 4))

    def test_swizzle(self):
        self.accept(function([MATRIX], "tensor<?x?x2x4x2xf32>", f"""
          %c0 = arith.constant 0 : index
          %c1 = arith.constant 1 : index
          %zero = arith.constant 0.0 : f32
          %rows = tensor.dim %a, %c0 : {MATRIX}
          %columns = tensor.dim %a, %c1 : {MATRIX}
          %m = affine.apply affine_map<()[n] -> (n ceildiv 4)>()[%rows]
          %n = affine.apply affine_map<()[n] -> (n ceildiv 4)>()[%columns]
          %e = tensor.empty(%m, %n) : tensor<?x?x4x4xf32>
          %p = linalg.pack %a padding_value(%zero : f32)
              inner_dims_pos = [0, 1] inner_tiles = [4, 4] into %e
              : {MATRIX} -> tensor<?x?x4x4xf32>
          %x = tensor.expand_shape %p [[0], [1], [2], [3, 4]]
              output_shape [%m, %n, 4, 2, 2]
              : tensor<?x?x4x4xf32> into tensor<?x?x4x2x2xf32>
          %f = tensor.empty(%m, %n) : tensor<?x?x2x4x2xf32>;
          linalg.transpose ins(%x : tensor<?x?x4x2x2xf32>)
              outs(%f : tensor<?x?x2x4x2xf32>) permutation = [0, 1, 4, 2, 3]
          """), ramp(5, 9))
        tiled = pack(ramp(5, 9), [0, 1], [4, 4], [0, 1])
        self.assertResults(
            tiled.reshape(2, 3, 4, 2, 2).transpose(0, 1, 4, 2, 3))


class Computing(RunnerTest):
    def test_contractions(self):
        for op, formula, shapes in [
            ("matmul", "mk,nk->mn", None),
            ("mmt4d", "MKmk,NKnk->MNmn", [(2, 3, 4, 1), (5, 3, 2, 1)]),
            ("batch_mmt4d", "bMKmk,bNKnk->bMNmn",
             [(2, 1, 3, 4, 2), (2, 2, 3, 2, 2)]),
        ]:
            a, b = (ramp(*shape, dtype=np.int8) - 9
                    for shape in shapes or [(2, 3), (4, 3)])
            product = np.einsum(formula, a, b, dtype=np.int32)
            types = [tensor("?" * a.ndim, e) for e in ["i8", "i8", "i32"]]
            self.accept(structured(op, *types), a,
                        b if shapes else b.T.copy(), np.ones_like(product))
            self.assertResults(product + 1)

    def test_operands_that_disagree(self):
        kernel = structured("matmul", MATRIX, MATRIX, MATRIX)
        self.refuse(r"kernel.mlir:2:\d+: error: 'linalg.matmul': incompatible "
                    "shapes: dim 0 of operand 1 is 4, but dim 1 of operand 0 "
                    "is 3", kernel, ramp(2, 3), ramp(4, 5), zeros(2, 5))
        for shapes in [[(2, 3), (3, 5), (2, 4)], [(2, 3), (3, 5), (3, 5)],
                       [(2, 0), (0, 5), (1, 1)]]:
            self.refuse("incompatible", kernel, *(ramp(*s) for s in shapes))
        self.accept(kernel, ramp(2, 0), ramp(0, 5), ramp(2, 5))
        self.assertResults(ramp(2, 5))

    def test_computed_subscripts(self):
        def kernel(source, result):
            return function([source, result], result, f"""linalg.generic {{
              indexing_maps = [affine_map<(i) -> (i mod 4)>,
                               affine_map<(i) -> (i)>],
              iterator_types = ["parallel"]}}
              ins(%a : {source}) outs(%b : {result}) {{
              ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }} -> {result}""")
        for text in [kernel(VECTOR, VECTOR), kernel(tensor([3]), tensor([6]))]:
            self.refuse("kernel.mlir:2:.*out-of-bounds", text, ramp(3),
                        zeros(6))
        self.accept(kernel(VECTOR, VECTOR), ramp(4), zeros(6))
        self.assertResults(np.resize(ramp(4), 6))

    def test_unwritten_elements_show(self):
        for element, poison in [("f32", np.nan), ("i32", -1)]:
            type = tensor("?", element)
            kernel = function([element, "index"], type, f"""
              %e = tensor.empty(%b) : {type}
              %two = tensor.empty() : tensor<2x{element}>
              %f = linalg.fill ins(%a : {element})
                  outs(%two : tensor<2x{element}>) -> tensor<2x{element}>;
              tensor.insert_slice %f into %e[0] [2] [1]
                  : tensor<2x{element}> into {type}""")
            self.accept(kernel, 7, 3)
            self.assertResults(DTYPES[element]([7, 7, poison]))
        self.refuse("negative or too large", kernel, 7, 2**40)
        self.refuse("out of memory.*4 GiB", kernel, 7, 2**31)

    def test_init_that_is_written_in_part(self):
        square = tensor([4, 4])
        self.accept(function([tensor([4])], square, f"""
            %zeros = arith.constant dense<0.0> : {square};
            linalg.generic {{iterator_types = ["parallel"], indexing_maps =
                [affine_map<(i) -> (i)>, affine_map<(i) -> (i, i)>]}}
                ins(%a : tensor<4xf32>) outs(%zeros : {square}) {{
              ^bb0(%x: f32, %y: f32): linalg.yield %x : f32
            }} -> {square}"""), ramp(4))
        self.assertResults(np.diag(ramp(4)))

    def test_one_tensor_as_two_results(self):
        kind = tensor([4])
        both, twice = f"{kind}, {kind}", f"%v = arith.negf %a : {kind}"
        for op in [
                f"scf.for %i = %c0 to %c1 step %c1 iter_args(%p = %a, %q = %a)"
                f" -> ({both}) {{ {twice} scf.yield %v, %v : {both} }}",
                f"scf.while (%p = %a) : ({kind}) -> ({both}) {{ {twice} "
                f"scf.condition(%no) %v, %v : {both} }} do {{ "
                f"^bb0(%p: {kind}, %q: {kind}): scf.yield %p : {kind} }}",
                f"scf.if %no -> ({both}) {{ scf.yield %a, %a : {both} }} "
                f"else {{ {twice} scf.yield %v, %v : {both} }}",
                f"func.call @g(%a) : ({kind}) -> ({both})"]:
            self.accept(function([kind], kind, f"""
                %c0 = arith.constant 0 : index; %c1 = arith.constant 1 : index;
                %no = arith.constant false; %r:2 = {op};
                %square = arith.mulf %r#1, %r#1 : {kind};
                arith.subf %r#0, %square : {kind}""") + f"""
                func.func @g(%a: {kind}) -> ({both}) {{
                  {twice} return %v, %v : {both} }}""", ramp(4), "--entry=f")
            self.assertResults(np.float32([-2, -6, -12, -20]))

    def test_fp8(self):
        codes = np.arange(256, dtype=np.uint8)
        self.accept(function(
            [tensor([256], "f8E5M2")], tensor([256], "f16"),
            "arith.extf %a : tensor<256xf8E5M2> to tensor<256xf16>"), codes)
        self.assertResults((codes.astype(np.uint16) << 8).view(np.float16))
        self.accept(function([], tensor([2], "f8E4M3FN"),
                             "arith.constant dense<[1.0, -448.0]> : "
                             "tensor<2xf8E4M3FN>"))
        self.assertResults(np.uint8([0x38, 0xfe]))

    def test_large_splats(self):
        def kernel(size):
            return function([], tensor([size]),
                            f"arith.constant dense<1.5> : {tensor([size])}")
        self.refuse("out of memory.*4 GiB", kernel(2**31))
        self.accept(kernel(5000))
        self.assertResults(np.full(5000, 1.5, np.float32))


class Reshaping(RunnerTest):
    def test_cast(self):
        kernel = function([VECTOR], tensor([4]),
                          f"tensor.cast %a : {VECTOR} to {tensor([4])}")
        self.refuse("is 3, but dim 0 of the result is 4", kernel, ramp(3))
        self.accept(kernel, ramp(4))
        self.assertResults(ramp(4))

    def test_dim(self):
        kernel = function([MATRIX, "index"], "index",
                          f"tensor.dim %a, %b : {MATRIX}")
        self.refuse("'tensor.dim': index is out of bounds", kernel,
                    ramp(2, 3), 2)
        self.accept(kernel, ramp(2, 3), 1)
        self.assertResults(np.int64(3))

    def test_expansion(self):
        kernel = function([VECTOR, "index", "index"], MATRIX, (
            "tensor.expand_shape %a [[0, 1]] output_shape [%b, %c] "
            f": {VECTOR} into {MATRIX}"))
        self.refuse("is 6, but the product of its parts is 8", kernel,
                    ramp(6), 2, 4)
        for sizes in [(-2, -3), (2**63 + 3, 2)]:
            self.refuse("negative or too large", kernel, ramp(6), *sizes)
        self.accept(kernel, ramp(6), 2, 3)
        self.assertResults(ramp(2, 3))

    def test_slice_then_collapse(self):
        kernel = function([MATRIX] + ["index"] * 3, VECTOR, f"""
          %s = tensor.extract_slice %a[1, %b] [2, %c] [1, %d]
              : {MATRIX} to tensor<2x?xf32>;
          tensor.collapse_shape %s [[0, 1]] : tensor<2x?xf32> into {VECTOR}""")
        for start, size, step in [(1, 2, 3), (4, 3, -2), (0, 0, 1)]:
            self.accept(kernel, ramp(3, 5), start, size, step)
            self.assertResults(ramp(3, 5)[1:, start::step][:, :size].ravel())
        for slice in [(5, 1, 1), (-1, 2, 1), (1, 3, 2), (3, -1, 1),
                      (0, 5, 2**62)]:
            self.refuse("error: 'tensor.extract_slice'", kernel, ramp(3, 5),
                        *slice)
        self.refuse("out-of-bounds", kernel, ramp(2, 5), 0, 1, 1)

    def test_slice_is_returned(self):
        self.accept(function([MATRIX], tensor([2]), (
            "tensor.extract_slice %a[1, 2] [2, 1] [1, 1] "
            f": {MATRIX} to {tensor([2])}")), ramp(3, 4))
        self.assertResults(ramp(3, 4)[1:, 2])

    def test_insertion(self):
        kernel = function([VECTOR, MATRIX, "index"], MATRIX, (
            "tensor.insert_slice %a into %b[1, 0] [1, %c] [1, 1] "
            f": {VECTOR} into {MATRIX}"))
        self.refuse("is 9, but the size of the slice is 2", kernel, ramp(9),
                    zeros(2, 3), 2)
        self.accept(kernel, ramp(2), zeros(2, 3), 2)
        self.assertResults(np.float32([[0, 0, 0], [1, 2, 0]]))

    def test_padding(self):
        kernel = function([VECTOR, "index", "f32"], tensor([6]), f"""
          tensor.pad %a low[1] high[%b] {{
          ^bb0(%i: index): tensor.yield %c : f32
          }} : {VECTOR} to {tensor([6])}""")
        self.refuse("padded extent is 5, but dim 0 of the result is 6", kernel,
                    ramp(3), 1, 9)
        self.accept(kernel, ramp(3), 2, 9)
        self.assertResults(np.pad(ramp(3), (1, 2), constant_values=9))

    def test_concatenation(self):
        kernel = function([MATRIX, MATRIX], MATRIX, (
            f"tensor.concat dim(0) %a, %b : ({MATRIX}, {MATRIX}) -> {MATRIX}"))
        self.refuse("incompatible", kernel, ramp(1, 3), ramp(2, 2))
        self.accept(kernel, ramp(1, 3), ramp(2, 3))
        self.assertResults(np.vstack([ramp(1, 3), ramp(2, 3)]))

    def test_empty_part_at_the_end(self):
        for empty in [tensor([0]), VECTOR]:
            self.accept(function([tensor([3]), empty], tensor([3]), (
                f"tensor.concat dim(0) %a, %b : ({tensor([3])}, {empty}) "
                f"-> {tensor([3])}")), ramp(3), zeros(0))
            self.assertResults(ramp(3))
            padding = function([empty, "f32"], tensor([2]), f"""
              tensor.pad %a low[2] high[0] {{
              ^bb0(%i: index): tensor.yield %b : f32
              }} : {empty} to {tensor([2])}""")
            self.accept(padding, zeros(0), 9)
            self.assertResults(np.float32([9, 9]))
        self.refuse("padded extent is 3", padding, ramp(1), 9)


if __name__ == "__main__":
    unittest.main()
