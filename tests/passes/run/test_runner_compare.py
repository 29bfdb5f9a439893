"""Checks the verdicts and the buffers of stickler-run --compare."""

import unittest

import numpy as np

from ktir import Body, SPLAT, SPLIT, binary, copy, gather, scatter
from runner import DTYPES, RunnerTest, ramp, zeros


class Comparing(RunnerTest):
    def against(self, logical, physical, *arguments):
        self.write("physical.mlir", str(physical))
        return self.invoke(logical, "--compare", "--physical=physical.mlir",
                           *arguments)

    def assertDiffers(self, result, pattern):
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertRegex(result.stdout, pattern)

    def test_packing(self):
        for element, poison in [("f16", np.nan), ("i32", 0x5b5b5b5b)]:
            report = self.accept(copy([3, 6], element, layout=SPLIT),
                                 "--compare")
            self.assertEqual(report, "match: 36 elements agree\n")
            data = self.output(0).reshape(3, 6)
            self.assertTrue(data.all())
            padded = np.pad(data, [(0, 0), (0, 2)], constant_values=poison)
            self.assertOutput(
                "0.physical", padded.reshape(3, 2, 4).swapaxes(0, 1).ravel())

    def test_a_layout_that_leaves_out_elements_is_declined(self):
        # The verifiers accept these: one drops dim 0, and one has no lanes.
        for layout, placed in [(([1, 1], [1, 2], [4, 4]), 4),
                               (([0, 1], [0, 1], [0, 2]), 8)]:
            kernel = copy([4, 4], layout=layout)
            result = self.against(kernel, copy([1, 4]))
            self.assertEqual(result.returncode, 2, result.stdout)
            self.assertIn("has 16 elements, but the formulas of its layout "
                          f"give only {placed} of them", result.stderr)

    def test_splat_lanes_hold_copies(self):
        self.accept(copy([3], layout=SPLAT), "--compare", ramp(3), "_")
        self.assertOutput("0.physical", ramp(3).repeat(4))

    def test_seed(self):
        def generate(*options):
            self.accept(copy([32]), "--compare", *options)
            return self.output(0).tolist()
        self.assertEqual(generate(), generate("--seed=0"))
        self.assertNotEqual(generate(), generate("--seed=1"))

    def test_dynamic_sizes(self):
        body = Body("%a: index, %m: index, %b: index")
        source, target = (body.tile(body.view(base, ["%m", 8], layout=SPLIT),
                                    [2, 8], [1, 0]) for base in ["%a", "%b"])
        body.store(body.load(source), target)
        self.assertIn("match: 80 ", self.accept(body, "--compare", 5))
        self.assertIn("match: 48 ",
                      self.accept(body, "--compare", "_", 3, "_"))

    def test_indices_are_chosen(self):
        self.accept(gather(40, layout=SPLIT), "--compare")
        self.assertEqual(set(self.output(1)), set(range(5)))
        self.accept(scatter(5), "--compare")
        self.assertEqual(sorted(self.output(1)), list(range(5)))

    def test_too_few_distinct_indices(self):
        self.refuse("only 5 distinct", scatter(6), "--compare")

    def test_right_physical_kernel(self):
        result = self.against(copy([3, 6], layout=SPLIT), copy([2, 3, 4]))
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_lost_stick(self):
        result = self.against(copy([3, 6], layout=SPLIT), copy([1, 3, 4]),
                              ramp(18), zeros(18))
        self.assertDiffers(result, "argument 1 differs in 6 of 18 elements")
        self.assertIn("logical [0, 4] (element 4): 5\n", result.stdout)
        self.assertIn("physical [1, 0, 0] (element 12): 0\n", result.stdout)

    def test_padding_that_leaks(self):
        physical = Body("%a: index, %b: index")
        tile = physical.tile(physical.view("%a", [4]), [3], [1])
        physical.write(physical.load(tile), "%b", [3])
        result = self.against(copy([3], layout=([0, 0], [1, 2], [4, 4])),
                              physical, np.ones(3, np.float32), "_")
        self.assertDiffers(result, r"physical \[0, 2\] \(element 2\): nan")

    def test_unfilled_splat_lane(self):
        result = self.against(copy([3], layout=SPLAT),
                              copy([3], strides=[4]), ramp(3), zeros(3))
        self.assertDiffers(result, r"physical \[0, 1\]")

    def test_unannotated_buffer_is_compared_whole(self):
        self.assertDiffers(
            self.against(copy([2, 3]), copy([5]), ramp(8), zeros(8)),
            r"logical \[1, 2\]")
        self.assertDiffers(
            self.against(copy([2, 3]), copy([7]), ramp(8), zeros(8)),
            r"\(element 6\): 7")

    def test_tolerance(self):
        def verdict(element, a, b, *options):
            a, b = (np.full(4, x, DTYPES[element]) for x in [a, b])
            add, sub = (binary(f"arith.{op}{element[0]}", element)
                        for op in ["add", "sub"])
            return self.against(add, sub, a, b, "_", *options).returncode
        self.assertEqual(verdict("f32", 1, 1e-5), 0)
        self.assertEqual(verdict("f32", 1, 1e-3), 1)
        self.assertEqual(verdict("f16", 1, 1e-3), 0)
        self.assertEqual(verdict("f32", 1, 1e-3, "--atol=1e-2"), 0)
        self.assertEqual(verdict("f32", 100, 0.1, "--rtol=1e-2"), 0)
        self.assertEqual(verdict("f32", 1, 1e-5, "--atol=0", "--rtol=0"), 1)
        self.assertEqual(verdict("f32", np.nan, 1), 0)
        self.assertEqual(verdict("f32", 1, np.inf), 1)
        self.assertEqual(verdict("i32", 1000, 1, "--atol=9"), 1)

    def test_trap_in_the_physical_run(self):
        self.write("physical.mlir", str(copy([7])))
        self.refuse("(?s)physical.mlir:.*out of bounds.*in the physical run",
                    copy([6]), "--compare", "--physical=physical.mlir")

    def test_two_layouts_are_declined(self):
        for other in [None, ([0, 1, 0], [1, 0, 2], [4, 0, 4]),
                      ([1, 0, 1], [1, 0, 2], [2, 0, 2])]:
            body = Body("%a: index")
            value = body.read("%a", [4, 8], layout=SPLIT)
            body.write(value, "%a", [4, 8], layout=other)
            self.refuse("argument 0 is viewed under two different layouts",
                        body, "--compare")

    def test_one_layout_twice_is_accepted(self):
        body = Body("%a: index")
        value = body.read("%a", [4, 8], layout=SPLIT)
        body.write(value, "%a", [4, 8], layout=SPLIT)
        self.assertIn("match: 32 ", self.accept(body, "--compare"))

    def test_aliased_stores_are_declined(self):
        self.refuse("argument 1 is written.*two logical coordinates",
                    copy([2, 4], strides=[2, 1], layout=SPLIT), "--compare")


if __name__ == "__main__":
    unittest.main()
