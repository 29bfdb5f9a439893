"""Layouts that the shipped rules refuse. test_build.py runs each class here on
tools that it has built from other rules."""

import unittest

import numpy as np

from device import Buffer, REVERSED
from judge import JudgedTest
from support import ROOT
from test_random_kernels import RandomKernel, WIDTHS, draw

CASES = 60


class Scrambled(RandomKernel):
    """Any dims are split or splat, and the entries are in any order."""

    lanes, splats = [2], 0

    def layout(self, rank, whole_rows=False):
        rng, entries = self.rng, []
        for dim in range(rank):
            width = rng.choice(WIDTHS[:-1])
            if dim >= whole_rows and self.sometimes(0.5):
                entries += [(dim, 1, width),
                            (dim, rng.choice(self.lanes), width)]
                continue
            entries.append((dim, 0, 0))
            if dim >= whole_rows and self.sometimes(self.splats):
                entries.append((dim, 3, width))
        rng.shuffle(entries)
        return entries


class WithAllOps(Scrambled):
    lanes, splats = [2, 2, REVERSED], 0.3


class WithReversedLanes(RandomKernel):
    def layout(self, rank, whole_rows=False):
        layout = super().layout(rank, whole_rows)
        if layout and layout[-1][1] == 2 and self.sometimes(0.7):
            layout[-1] = (layout[-1][0], REVERSED, layout[-1][2])
        return layout


class Other(JudgedTest):
    def assertAllRight(self, kind):
        for seed in range(CASES):
            with self.subTest(seed=seed):
                self.assertRight(draw(seed, kind))


class Reversed(Other):
    def test_copy_sum_and_product(self):
        rng = np.random.default_rng(0)
        a, b = (rng.integers(-3, 4, shape).astype(np.float32)
                for shape in [(8, 40), (40, 32)])
        expected = [a, a.sum(1), a @ b]
        rows = [(1, 1, 32), (0, 0, 0), (1, REVERSED, 32)]
        layouts = [rows, [(0, 1, 32), (0, REVERSED, 32)], rows]
        outputs = self.execute(
            (ROOT / "docs/examples/reversed.mlir").read_text(),
            [Buffer(a, rows), Buffer(b, rows),
             *map(Buffer, map(np.zeros_like, expected), layouts)])
        for arguments in zip(outputs[2:], expected, layouts, strict=True):
            self.assertHolds(*arguments)

    def test_random_kernels(self):
        self.assertAllRight(WithReversedLanes)


class Loosened(Other):
    def test_random_kernels(self):
        self.assertAllRight(WithAllOps)

    def test_an_op_that_loses_elements_is_refused(self):
        class Halved(RandomKernel):
            def layout(self, rank, whole_rows=False):
                return [(d, 5, 2) for d in range(rank)]

        self.assertSays(Halved(0), "error", "lose index 1 of logical dim")


class ThreeOp(Other):
    def test_random_kernels(self):
        self.assertAllRight(Scrambled)

    def test_two_widths_are_refused(self):
        class Lossy(RandomKernel):
            def layout(self, rank, whole_rows=False):
                return [(0, 1, 8), *((d, 0, 0) for d in range(1, rank)),
                        (0, 2, 4)]

        self.assertSays(Lossy(0), "error", "a floordiv and a mod entry of one")


if __name__ == "__main__":
    unittest.main()
