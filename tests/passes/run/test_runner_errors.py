"""Checks what stickler-run traps on, and what it refuses."""

import subprocess
import unittest

import numpy as np

from ktir import Body, binary, copy, gather, window
from runner import RunnerTest, ramp, zeros


class Traps(RunnerTest):
    def test_outside_the_view(self):
        for i, j, where in [(0, 4, "0, 6"), (3, 0, "4, 0"), (-1, 0, "-1, 0"),
                            (2**63 - 1, 0, f"{2**63 - 1}, 0")]:
            self.refuse(rf"kernel.mlir:4:\d+: error: out of bounds: "
                        rf"coordinate \[{where}\] is outside the view",
                        window(), ramp(40), zeros(6), i, j)

    def test_outside_the_buffer(self):
        self.refuse("element 5, outside the buffer of argument 1",
                    copy([2, 3]), ramp(6), zeros(5))
        self.refuse("which has 0 elements", copy([2]), zeros(0), zeros(2))

    def test_bad_index(self):
        for index in [5, -1]:
            self.refuse(rf"coordinate \[{index}, 0\] is outside the view",
                        gather(), ramp(20), np.int32([0, index, 1]), zeros(12))

    def test_division(self):
        a = np.int32([7, -7, -2**31, 0])
        for op in ["divsi", "remsi", "divui", "ceildivsi", "floordivsi"]:
            self.refuse("kernel.mlir:8:.*integer division by zero",
                        binary(f"arith.{op}", "i32"), a,
                        np.int32([1, 0, 1, 1]), a)
        self.refuse("integer division overflows",
                    binary("arith.divsi", "i32"), a, np.int32([-1] * 4), a)
        b = np.int32([-1, 2, 2, 5])
        self.accept(binary("arith.floordivsi", "i32"), a, b, a)
        self.assertOutput(2, a // b)

    def test_loop_step(self):
        body = Body("%a: index, %n: index, %step: index")
        body.add("%c0 = arith.constant 0 : index")
        body.add("scf.for %i = %c0 to %n step %step {")
        body.read("%a", [1])
        body.add("}")
        self.refuse("step of this loop is not positive", body, ramp(1), 4, 0)

    def test_parallel_loop_step(self):
        for loop in ["scf.parallel", "scf.forall"]:
            body = Body("%a: index, %n: index, %step: index")
            body.add("%c0 = arith.constant 0 : index")
            body.add(f"{loop} (%i) = (%c0) to (%n) step (%step) {{")
            body.read("%a", [1])
            body.add("}")
            self.refuse("kernel.mlir:3:.*step of this loop is not positive",
                        body, ramp(1), 4, 0)

    def test_negative_power_of_zero(self):
        kernel, a = binary("math.ipowi", "i32"), np.int32([0, 0, -1, 3])
        self.refuse("kernel.mlir:8:.*integer division by zero", kernel, a,
                    np.int32([1, -1, 1, 1]), a)
        self.accept(kernel, a, np.int32([0, 2, -3, 4]), a)
        self.assertOutput(2, np.int32([1, 0, -1, 81]))

    def test_tensor_extract(self):
        body = Body("%a: index, %i: index")
        x = body.let(f"tensor.extract {body.read('%a', [4])}[%i] "
                     ": tensor<4xf32>")
        body.write(body.let(f"tensor.splat {x} : tensor<4xf32>"), "%a", [4])
        self.refuse("'tensor.extract': out-of-bounds", body, ramp(4), 10**12)
        self.accept(body, ramp(4), 3)
        self.assertOutput(0, np.float32([4] * 4))

    def test_dynamic_shapes_that_disagree(self):
        body = Body("%a: index, %m: index, %n: index")
        x, y = body.read("%a", ["%m"]), body.read("%a", ["%n"])
        total = body.let(f"arith.addf {x}, {y} : tensor<?xf32>")
        body.write(total, "%a", ["%m"])
        self.refuse("incompatible", body, ramp(4), 4, 1)
        self.refuse("negative", body, ramp(4), -1, -1)
        self.accept(body, ramp(4), 2, 2)
        self.assertOutput(0, np.float32([2, 4, 3, 4]))

    def test_dynamic_expansion(self):
        body = Body("%a: index, %b: index, %m: index, %n: index")
        x = body.let(f"tensor.expand_shape {body.read('%a', ['%m'])} [[0, 1]] "
                     "output_shape [%n, 2] : tensor<?xf32> "
                     "into tensor<?x2xf32>")
        body.write(x, "%b", ["%n", 2])
        self.refuse("is 4, but the product of its parts is 8",
                    body, ramp(4), zeros(8), 4, 4)
        self.accept(body, ramp(4), zeros(2, 2), 4, 2)
        self.assertOutput(1, ramp(2, 2))

    def test_tensor_that_does_not_fill_its_tile(self):
        body = Body("%a: index, %m: index, %n: index")
        body.write(body.read("%a", ["%m"]), "%a", ["%n"])
        self.refuse(r"has 2 elements, but the tile's shape is \[4\]",
                    body, ramp(4), 2, 4)

    def test_negative_padding(self):
        body = Body("%a: index, %b: index, %low: index, %n: index")
        body.add(f"""
          %z = arith.constant 0.0 : f32
          %p = tensor.pad {body.read("%a", [4])} low[%low] high[0] {{
          ^bb0(%i: index):
            tensor.yield %z : f32
          }} : tensor<4xf32> to tensor<?xf32>""")
        body.write("%p", "%b", ["%n"])
        self.refuse("padding is negative", body, ramp(4), zeros(1), -3, 1)
        self.refuse("negative or too large", body, ramp(4), zeros(1), -30, 1)
        self.accept(body, ramp(4), zeros(6), 2, 6)
        self.assertOutput(1, np.pad(ramp(4), (2, 0)))

    def test_huge_tensor(self):
        self.refuse("out of memory", copy([2**20, 2**20]), ramp(1), ramp(1))

    def test_base_from_no_argument(self):
        body = Body("")
        body.read(body.let("arith.constant 64 : index"), [1])
        self.refuse("does not come from a buffer argument", body)

    def test_grid_point_is_named(self):
        body = Body("%a: index")
        x = body.let("ktdp.get_compute_tile_id : index")
        body.load(body.tile(body.view("%a", [2]), [1], [x]))
        self.refuse(r"at grid point \[2\]", body, ramp(2), "--grid=3")


class BadInput(RunnerTest):
    def test_files(self):
        for array, pattern in [
            (ramp(6, dtype=np.float16), "dtype float16.*needs dtype float32"),
            (ramp(6, dtype=np.int32), "dtype int32.*needs dtype float32"),
            (ramp(6, dtype=">f4"), "big-endian"),
            (np.asfortranarray(ramp(2, 3)), "Fortran-order"),
            (ramp(6, dtype=np.complex64), "dtype '<c8' is not supported"),
            (zeros(6, dtype=[("x", "f4")]), "not describe a plain array"),
            ("absent.npy", "cannot read 'absent.npy'"),
            ("kernel.mlir", "not a .npy file"),
        ]:
            self.refuse(pattern, copy([2, 3]), array, zeros(6))

    def test_truncated_file(self):
        np.save(self.folder / "whole.npy", ramp(6))
        whole = (self.folder / "whole.npy").read_bytes()
        for length in [0, 3, 6, 7, 9, 40, 128, len(whole) - 1]:
            (self.folder / "cut.npy").write_bytes(whole[:length])
            self.refuse("truncated", copy([6]), "cut.npy", zeros(6))

    def test_header_that_claims_too_much(self):
        for shape, pattern in [((2**50,), "truncated"),
                               ((2**32, 2**32), "does not fit in 64 bits")]:
            with open(self.folder / "huge.npy", "wb") as file:
                np.lib.format.write_array_header_1_0(file, {
                    "descr": "<f4", "fortran_order": False, "shape": shape})
            self.refuse(pattern, copy([6]), "huge.npy", zeros(6))

    def test_later_file_versions_are_read(self):
        for version in [2, 3]:
            with open(self.folder / "new.npy", "wb") as file:
                np.lib.format.write_array(file, ramp(6), (version, 0))
            self.accept(copy([6]), "new.npy", zeros(6))
            self.assertOutput(1, ramp(6))

    def test_command_line(self):
        a, b = ramp(24), zeros(6)
        for pattern, *arguments in [
            (r"missing arguments.*\(buffer, buffer, 'index', 'index'\)", a, b),
            ("too many arguments", a, b, 0, 0, 0),
            ("argument 0 is a base address", 1, b, 0, 0),
            ("argument 3 needs a number", a, b, 0, 1.5),
            ("argument 3 needs a number", a, b, 0, 2**64),
            ("only --compare takes '_'", "_", b, 0, 0),
            ("argument 2 is a scalar", "--compare", a, b, "_", 0),
            ("or 2 for its scalars alone", "--compare", 0),
            ("unknown option '--gird=2'", "--gird=2"),
            ("--grid takes positive", "--grid=2,0"),
            ("--seed needs --compare", "--seed=1"),
            ("not negative", "--compare", "--atol=-1"),
            ("no function is named 'other'.*has kernel", "--entry=other"),
        ]:
            self.refuse(pattern, window(), *arguments)

    def test_unwritable_output(self):
        self.write("out", "")
        result = self.invoke(copy([2]), ramp(2), zeros(2))
        self.assertEqual(result.returncode, 2)
        self.assertIn("cannot write 'out/arg0.npy'", result.stderr)

    def test_failed_write_leaves_every_old_file(self):
        self.accept(copy([2]), ramp(2), zeros(5000))
        np.save(self.folder / "in0.npy", -ramp(2))
        result = subprocess.run(
            "ulimit -f 8; "
            "stickler-run kernel.mlir --out-dir=out in0.npy in1.npy",
            shell=True, cwd=self.folder, text=True, capture_output=True)
        self.assertEqual(result.returncode, 2, result.stderr)
        self.assertIn("cannot write 'out/arg1.npy'", result.stderr)
        self.assertOutput(0, ramp(2))
        self.assertOutput(1, np.pad(ramp(2), (0, 4998)))
        self.assertEqual(len(list((self.folder / "out").iterdir())), 2)

    def test_folder_with_a_percent_sign(self):
        self.accept(copy([2]), ramp(2), zeros(2), "--out-dir=100%")
        np.testing.assert_array_equal(np.load(self.folder / "100%/arg1.npy"),
                                      ramp(2))

    def test_kernels(self):
        swapped = Body("%a: index")
        swapped.tile(swapped.view("%a", [2, 2]), [2, 2], dims=[1, 0])
        self.refuse("order is not the identity", swapped, ramp(4))
        for pattern, text in [
            ("no function to run", ""),
            ("kernel.mlir:1:.*error", "func.func"),
            ("choose a function with --entry; the file has f, g",
             "func.func @f() { return } func.func @g() { return }"),
            ("recursive call",
             "func.func @f() { call @f() : () -> () return }"),
            ("without a body", "func.func private @g() "
             "func.func @f() { call @g() : () -> () return }"),
            ("cannot run 'memref.alloc'",
             "func.func @f() { memref.alloc() : memref<f32> return }"),
            ("'grid' must be",
             "func.func @f() attributes {grid = [0]} { return }"),
        ]:
            self.refuse(pattern, text)


if __name__ == "__main__":
    unittest.main()
