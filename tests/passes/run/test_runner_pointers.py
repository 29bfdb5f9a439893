"""Checks stickler-run on Triton's pointer ops, without the rewrite to them."""

import unittest

import numpy as np

from runner import DTYPES, RunnerTest, ramp, zeros

ALL, ODD = np.ones(4, bool), np.array([False, True, False, True])


def lanes(op, element="f32", offset="i64"):
    """`op` gives %r from four pointers %q, a mask %m and values %v."""
    values = f"tensor<4x{element}>"
    pointers = f"tensor<4x!tt.ptr<{element}>>"
    return f"""
      tt.func @f(%p: !tt.ptr<{element}>, %k: tensor<4x{offset}>,
                 %m: tensor<4xi1>, %v: {values}) -> {values} {{
        %s = tt.splat %p : !tt.ptr<{element}> -> {pointers}
        %q = tt.addptr %s, %k : {pointers}, tensor<4x{offset}>
        {op.format(P=pointers, V=values)}
        tt.return {"%r" if "%r" in op else "%v"} : {values}
      }}"""


def atomic(kind, element):
    return lanes(f"%r = tt.atomic_rmw {kind}, acq_rel, gpu, %q, %v, %m "
                 ": ({P}, {V}, tensor<4xi1>) -> {V}", element)


class Pointers(RunnerTest):
    def test_masked_lanes_are_not_reached(self):
        offsets = np.int64([-1, 5, 2**60, 0])
        for element, dtype in DTYPES.items():
            data, other = ramp(6, dtype=dtype), -ramp(4, dtype=dtype)
            self.accept(lanes("%r = tt.load %q, %m, %v : {P}", element),
                        data, offsets, ODD, other)
            self.assertResults(dtype([-1, 6, -3, 1]))
            self.accept(lanes("tt.store %q, %v, %m : {P}", element),
                        data, offsets, ODD, other)
            self.assertOutput(0, dtype([-4, 2, 3, 4, 5, -2]))

    def test_masked_lanes_without_other_show(self):
        self.accept(lanes("%r = tt.load %q, %m : {P}"), ramp(4),
                    np.arange(4), ODD, zeros(4))
        self.assertResults(np.float32([np.nan, 2, np.nan, 4]))

    def test_outside_the_buffer(self):
        for kernel in [lanes("%r = tt.load %q : {P}", offset="i32"),
                       lanes("tt.store %q, %v, %m : {P}", offset="i32"),
                       atomic("fadd", "f32").replace("4xi64", "4xi32")]:
            for offset in [-1, 6]:
                self.refuse(
                    r"kernel.mlir:6:\d+: error: out of bounds: the pointer at "
                    rf"\[2\] is element {offset}, outside the buffer of "
                    "argument 0, which has 6 elements",
                    kernel, ramp(6), np.int32([0, 1, offset, 5]), ALL, ramp(4))

    def test_scalars_and_an_offset_that_reaches_the_next_buffer(self):
        kernel = """
          tt.func @f(%a: !tt.ptr<f32>, %b: !tt.ptr<f32>, %k: i64) {
            %p = tt.addptr %a, %k : !tt.ptr<f32>, i64
            %x = tt.load %p : !tt.ptr<f32>
            tt.store %b, %x : !tt.ptr<f32>
            tt.return
          }"""
        self.accept(kernel, ramp(3), zeros(2), 2)
        self.assertOutput(1, np.float32([3, 0]))
        self.refuse("the pointer is element 3", kernel, ramp(3), zeros(2), 3)
        self.refuse("moved too far", kernel, ramp(3), zeros(2), 2**48)
        self.assertIn("match: 7 ", self.accept(kernel, "--compare", 5))

    def test_atomics_apply_in_turn_and_give_the_old_value(self):
        def unsigned(choose):
            return lambda a, b: choose(a, b, key=lambda x: x % 2**32)
        offsets, values = np.int64([1, 1, 9, 0]), np.int32([-6, 3, 1, 12])
        for kind, combine in {
            "add": int.__add__, "and": int.__and__, "or": int.__or__,
            "xor": int.__xor__, "min": min, "max": max, "umin": unsigned(min),
            "umax": unsigned(max), "exch": lambda a, b: b,
        }.items():
            with self.subTest(kind):
                self.accept(atomic(kind, "i32"), np.int32([-10, 5]), offsets,
                            offsets < 2, values)
                between = combine(5, -6)
                self.assertResults(np.int32([5, between, -1, -10]))
                self.assertOutput(
                    0, np.int32([combine(-10, 12), combine(between, 3)]))

    def test_casts_of_pointers(self):
        def kernel(element):
            return f"""
              tt.func @f(%p: !tt.ptr<f32>) -> {element} {{
                %q = tt.bitcast %p : !tt.ptr<f32> -> !tt.ptr<{element}>
                %x = tt.load %q : !tt.ptr<{element}>
                tt.return %x : {element}
              }}"""
        self.accept(kernel("i32"), ramp(1))
        self.assertResults(ramp().view(np.int32))
        self.refuse("changes the size", kernel("i8"), ramp(1))

    def test_pointers_are_reshaped_and_carried(self):
        self.accept("""
          tt.func @f(%p: !tt.ptr<f32>, %n: i32) -> tensor<6xf32> {
            %c0 = arith.constant 0 : i32
            %c1 = arith.constant 1 : i32
            %k = tt.make_range {start = 2 : i32, end = 5 : i32} : tensor<3xi32>
            %s = tt.splat %p : !tt.ptr<f32> -> tensor<3x!tt.ptr<f32>>
            %q = scf.for %i = %c0 to %n step %c1 iter_args(%t = %s)
                -> tensor<3x!tt.ptr<f32>> : i32 {
              %u = tt.addptr %t, %k : tensor<3x!tt.ptr<f32>>, tensor<3xi32>
              scf.yield %u : tensor<3x!tt.ptr<f32>>
            }
            %e = tt.expand_dims %q {axis = 1 : i32}
                : tensor<3x!tt.ptr<f32>> -> tensor<3x1x!tt.ptr<f32>>
            %b = tt.broadcast %e
                : tensor<3x1x!tt.ptr<f32>> -> tensor<3x2x!tt.ptr<f32>>
            %r = tt.reshape %b
                : tensor<3x2x!tt.ptr<f32>> -> tensor<6x!tt.ptr<f32>>
            %x = tt.load %r : tensor<6x!tt.ptr<f32>>
            tt.return %x : tensor<6xf32>
          }""", ramp(13), 3)
        self.assertResults(ramp(13)[[6, 9, 12]].repeat(2))


if __name__ == "__main__":
    unittest.main()
