"""Runs functions that would be wrong if padding passed for data or zero."""

import random
import unittest

import numpy as np

import iree_ir as ir
import iree_oracle as oracle
from iree_ir import MATMUL, tensor
from iree_runner import (CASES, LHS, MULTIPLY_ADD, RESULT, RHS, SEED, X86,
                         Execution, random_layout, stored)


class Padding(Execution):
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

    def test_no_elements_by_one_operand_s_type(self):
        array = self.values((3, 0))
        function = ir.Function(X86)
        plain = [self.argument(function, array, dynamic)
                 for dynamic in (True, False)]
        source, init = map(function.set, plain, (LHS, RESULT))
        copy = function.named("copy", [source], init)
        self.check(function.returning(function.unset(copy, plain[1])),
                   [array, array], array)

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
